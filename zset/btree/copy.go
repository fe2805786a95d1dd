package btree

import (
	"maps"
	"slices"

	"zset-playground/zset/index"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

const (
	wholeTree  = 48 // a tree with no more items is copied whole
	neighbours = 8  // items on each side of a centre
)

// Copy is a trace.BTree of the nodes that lead to some items and to their neighbours.
func (t *Tree) Copy(centres ...node.Ref) trace.Fact {
	wanted := map[node.Ref]bool{}
	if t.watch != nil {
		maps.Copy(wanted, t.watch.touched)
	}
	scout := *t // searches without disturbing the path or the trace
	scout.path, scout.watch = slices.Clone(t.path), nil
	for _, centre := range centres {
		rank := 1
		if centre != node.None {
			rank = scout.Rank(centre)
		}
		for near := max(rank-neighbours, 1); near <= min(rank+neighbours, t.length); near++ {
			scout.AtRank(near)
			for _, at := range scout.path {
				wanted[at.node] = true
			}
		}
	}
	return t.copy(wanted)
}

// copy takes the root, each wanted child of a node that it takes, and the children next to that one.
func (t *Tree) copy(wanted map[node.Ref]bool) trace.BTree {
	copied := trace.BTree{Length: t.length, Fanout: t.fanout, Nodes: []trace.BTreeNode{{ID: trace.NodeID(t.root), Level: t.top()}}}
	for i := 0; i < len(copied.Nodes); i++ {
		ref, level := node.Ref(copied.Nodes[i].ID), copied.Nodes[i].Level
		var slots []trace.Slot
		if level == 0 {
			for _, item := range t.leaf(ref) {
				slots = append(slots, t.copySlot(child{largest: item, count: 1}))
			}
		} else {
			children := t.inner(ref)
			for slot, c := range children {
				slots = append(slots, t.copySlot(c))
				near := children[max(slot-1, 0):min(slot+2, len(children))]
				if t.length <= wholeTree || slices.ContainsFunc(near, func(c child) bool { return wanted[c.node] }) {
					copied.Nodes = append(copied.Nodes, trace.BTreeNode{ID: trace.NodeID(c.node), Level: level - 1})
				}
			}
		}
		copied.Nodes[i].Slots, copied.Nodes[i].Next = slots, trace.NodeID(t.head(ref).next)
	}
	return copied
}

func (t *Tree) copySlot(c child) trace.Slot {
	n := t.items.At(c.largest)
	return trace.Slot{
		Item: trace.NodeID(c.largest), Member: trace.Text(n.Member()), Score: index.ScoreText(n.Score),
		Child: trace.NodeID(c.node), Count: int(c.count),
	}
}
