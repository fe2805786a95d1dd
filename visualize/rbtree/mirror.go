package rbtree

import "zset-playground/zset/trace"

// mirror is the latest copy of a tree, with each node's place worked out.
type mirror struct {
	length int
	nodes  map[trace.NodeID]*node
	order  []*node
}

type node struct {
	trace.RBTreeNode
	parent *node
	depth  int
	rank   int // from 1
}

func newMirror(copied trace.RBTree) *mirror {
	m := &mirror{length: copied.Length, nodes: map[trace.NodeID]*node{}}
	for _, n := range copied.Nodes {
		m.nodes[n.ID] = &node{RBTreeNode: n}
	}
	if len(copied.Nodes) > 0 {
		m.place(trace.Subtree{Root: copied.Nodes[0].ID}, nil, 0)
	}
	return m
}

// place gives the members up to a subtree's last. A size is believed only where its node is not copied,
// since those on the path of a change are mended a step later.
func (m *mirror) place(subtree trace.Subtree, parent *node, before int) int {
	n := m.nodes[subtree.Root]
	if n == nil {
		return before + subtree.Size
	}
	if n.parent = parent; parent != nil {
		n.depth = parent.depth + 1
	}
	n.rank = m.place(n.Children[0], n, before) + 1
	m.order = append(m.order, n)
	return m.place(n.Children[1], n, n.rank)
}

// nearest is the copied node whose rank is closest to one, or nil in an empty tree.
func (m *mirror) nearest(rank int) (found *node) {
	for _, n := range m.order {
		if found == nil || n.rank-rank < rank-found.rank {
			found = n
		}
	}
	return found
}
