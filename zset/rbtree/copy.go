package rbtree

import (
	"zset-playground/zset/index"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

const (
	wholeTree  = 48 // a tree with no more nodes is copied whole
	neighbours = 8  // on each side of a centre
)

// Copy is a trace.RBTree of the way to some nodes and to their neighbours.
func (t *Tree) Copy(centres ...node.Ref) trace.Fact {
	var wanted []node.Ref
	if t.watch != nil {
		wanted = append(wanted, t.watch.touched...)
	}
	scout := Tree{nodes: t.nodes, root: t.root} // steps without being recorded
	for _, centre := range centres {
		wanted = append(wanted, centre)
		for _, backward := range [...]bool{false, true} {
			at := index.Position{Node: centre}
			for range neighbours {
				if at = scout.Step(at, backward); at.Node == node.None {
					break
				}
				wanted = append(wanted, at.Node)
			}
		}
	}
	return t.copy(wanted)
}

// copy takes the wanted nodes, all above them, and the children and grandchildren of those:
// a repair looks no further than a nephew.
func (t *Tree) copy(wanted []node.Ref) trace.RBTree {
	onTheWay := map[node.Ref]bool{node.None: true}
	for _, ref := range wanted {
		for ; !onTheWay[ref]; ref = t.parent(ref) {
			onTheWay[ref] = true
		}
	}
	copied := trace.RBTree{Length: t.length}
	var take func(ref node.Ref, offTheWay int)
	take = func(ref node.Ref, offTheWay int) {
		if offTheWay++; onTheWay[ref] {
			offTheWay = 0
		}
		if ref == node.None || offTheWay > 2 && t.length > wholeTree {
			return
		}
		copied.Nodes = append(copied.Nodes, t.copyNode(ref))
		take(t.child(ref, left), offTheWay)
		take(t.child(ref, right), offTheWay)
	}
	take(t.root, 0)
	return copied
}

func (t *Tree) copyNode(ref node.Ref) trace.RBTreeNode {
	n, branch := t.nodes.At(ref), t.at(ref)
	copied := trace.RBTreeNode{
		ID: trace.NodeID(ref), Member: trace.Text(n.Member()), Score: index.ScoreText(n.Score), Red: branch.Red, Size: int(branch.Size),
	}
	for s, child := range branch.Child {
		copied.Children[s] = trace.Subtree{Root: trace.NodeID(child), Size: int(t.size(child))}
	}
	return copied
}
