package btree

import (
	"slices"

	"zset-playground/zset/trace"
)

// mirror is the latest copy of a tree, with each node's place worked out.
type mirror struct {
	trace.BTree
	root   *block
	blocks map[trace.NodeID]*block
	levels [][]*block // from the leaves up, each from left to right
}

// block is a node of the tree.
type block struct {
	trace.BTreeNode
	parent spot
	ranks  []int // of the first member in or below each slot, from 1, and last of the member after them all
}

// spot is a slot of a node.
type spot struct {
	block *block
	slot  int
}

func (s spot) held() *trace.Slot { return &s.block.Slots[s.slot] }

func newMirror(copied trace.BTree) *mirror {
	m := &mirror{BTree: copied, blocks: map[trace.NodeID]*block{}, levels: make([][]*block, copied.Nodes[0].Level+1)}
	for _, node := range copied.Nodes {
		m.blocks[node.ID] = &block{BTreeNode: node}
	}
	m.root = m.blocks[copied.Nodes[0].ID]
	m.place(m.root, 1)
	return m
}

// place gives the rank after a node's last. A count is believed only where its child is not copied,
// since those on the path of a change are mended a step later.
func (m *mirror) place(b *block, rank int) int {
	m.levels[b.Level] = append(m.levels[b.Level], b)
	for i, slot := range b.Slots {
		b.ranks = append(b.ranks, rank)
		if child := m.blocks[slot.Child]; child != nil {
			child.parent = spot{b, i}
			rank = m.place(child, rank)
		} else {
			rank += slot.Count
		}
	}
	b.ranks = append(b.ranks, rank)
	return rank
}

// nearest is the slot closest to a rank, on the lowest level that is copied. An empty node has none, and gives slot -1.
func (m *mirror) nearest(rank int) spot {
	var found *block
	lowest := slices.IndexFunc(m.levels, func(level []*block) bool { return len(level) > 0 })
	for _, leaf := range m.levels[lowest] {
		if found == nil || leaf.ranks[0]-rank <= max(rank-found.ranks[len(found.Slots)], 0) {
			found = leaf
		}
	}
	at := spot{found, len(found.Slots) - 1}
	for at.slot > 0 && found.ranks[at.slot] > rank {
		at.slot--
	}
	return at
}

// find is the leaf's slot that holds an item, if that is copied.
func (m *mirror) find(item trace.NodeID) (spot, bool) {
	for _, leaf := range m.levels[0] {
		for i := range leaf.Slots {
			if leaf.Slots[i].Item == item {
				return spot{leaf, i}, true
			}
		}
	}
	return spot{}, false
}
