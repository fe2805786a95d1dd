package skiplist

import (
	"slices"

	"zset-playground/zset/trace"
)

// mirror is the part of a skiplist that the trace has shown. Its links and spans come only from
// windows and reported writes. Ranks are kept here just to know what stands left of what.
type mirror struct {
	header *tower
	tail   trace.NodeID
	length int
	level  int
	towers map[trace.NodeID]*tower
	ranked map[int]*tower // the copied towers that are in the list
}

type tower struct {
	trace.Node
	copied  bool // otherwise only its rank is known, from a link to it
	outside bool // not in the list; it stands before the node that has its rank
}

func newMirror(window *trace.Window) *mirror {
	m := &mirror{towers: map[trace.NodeID]*tower{}, ranked: map[int]*tower{}}
	m.learn(window)
	return m
}

func (m *mirror) learn(window *trace.Window) {
	m.length, m.level, m.tail = window.Length, window.Level, window.Tail
	for _, node := range window.Nodes {
		t := m.at(node.ID, node.Rank)
		t.Node, t.copied = node, true
		t.Links = slices.Clone(node.Links)
		m.ranked[node.Rank] = t
		for _, link := range node.Links {
			m.at(link.To, node.Rank+link.Span)
		}
		m.at(node.Backward, node.Rank-1)
	}
	m.header = m.ranked[0]
}

// at finds a tower, first noting it at a rank if it is new. NULL has none.
func (m *mirror) at(id trace.NodeID, rank int) *tower {
	if id != 0 && m.towers[id] == nil {
		m.towers[id] = &tower{Node: trace.Node{ID: id, Rank: rank}}
	}
	return m.towers[id]
}

// setOutside moves a tower out of the list or into it, and renumbers those after it.
func (m *mirror) setOutside(moved *tower, outside bool) {
	step := 1
	if outside {
		step = -1
	}
	moved.outside = outside
	m.length += step
	clear(m.ranked)
	for _, t := range m.towers {
		if t != moved && t.Rank >= moved.Rank {
			t.Rank += step
		}
		if t.copied && !t.outside {
			m.ranked[t.Rank] = t
		}
	}
}

// lookAhead learns the windows up to the next write. They were copied when a search ended,
// but the list was the same when it began, and its frames need those nodes.
func (p *Picture) lookAhead() {
	for _, fact := range p.op.Ahead() {
		switch f := fact.(type) {
		case trace.Window:
			p.list.learn(&f)
		case trace.Linking, trace.Unlinking, trace.Rescoring, trace.Ended:
			return
		}
	}
}
