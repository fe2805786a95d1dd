// Package skiplist is the ordered half of a sorted set, in the classic form of Redis 7.
//
// Nodes are ordered by score, then by member. Each has a tower of links, and one level in four has
// another above it. A link's span is how many nodes it passes, so the spans along a path add up to
// a rank. These hold between calls:
//
//   - A node's rank counts from 1. The header is rank 0 and holds no member.
//   - A link's span is the rank it reaches less the rank it leaves. NULL counts as the last rank.
//   - Backward is the previous node, and None on the first.
//
// As in Redis 8.8, a node keeps its height when its score changes.
// Start with search.go, then insert.go, delete.go and rank.go.
package skiplist

import (
	"zset-playground/zset/node"
)

// MaxLevel is the height of the header, and the most that any tower can have.
const MaxLevel = 32

// List is a skiplist. It does not look members up: that is the dict's job.
type List struct {
	nodes  *node.Store
	header node.Ref
	tail   node.Ref
	length int
	level  int // levels in use, at least 1

	path   Path // of the latest insert or delete; kept here so that none has to clear a new one
	dice   *Dice
	towers [MaxLevel]int32 // how many there are of each height
	watch  *watch          // nil unless recording
}

// New makes an empty list whose heights come from dice.
func New(nodes *node.Store, dice *Dice) *List {
	l := &List{nodes: nodes, dice: dice, header: nodes.New(nil, 0, MaxLevel), level: 1}
	*l.at(l.header).Level(0) = node.Link{}
	return l
}

// Len is the number of nodes.
func (l *List) Len() int { return l.length }

// Header is the node before the first.
func (l *List) Header() node.Ref { return l.header }

// Tail is the last node, or None.
func (l *List) Tail() node.Ref { return l.tail }

// Next is the node after a node or the header, or None.
func (l *List) Next(ref node.Ref) node.Ref { return l.at(ref).Level(0).Forward }

// Towers is how many nodes have exactly the given height.
func (l *List) Towers(height int) int { return int(l.towers[height-1]) }

func (l *List) at(ref node.Ref) *node.Node { return l.nodes.At(ref) }

// setLink and addToSpans are the only writers of forward links.
func (l *List) setLink(from node.Ref, level int, to node.Ref, span int32) {
	*l.at(from).Level(level) = node.Link{Forward: to, Span: span}
	if l.watch != nil {
		l.recordLink(from, level)
	}
}

// addToSpans changes the count in the links of a path that pass over a tower of some height.
func (l *List) addToSpans(path *Path, height int, change int32) {
	for level := height; level < l.level; level++ {
		l.at(path.Update[level]).Level(level).Span += change
	}
	for level := height; l.watch != nil && level < l.level; level++ {
		l.recordLink(path.Update[level], level)
	}
}

// setBackward is the only writer of backward links. The tail is NULL's backward link.
func (l *List) setBackward(from, to node.Ref) {
	if to == l.header {
		to = node.None
	}
	if from == node.None {
		l.tail = to
	} else {
		l.at(from).Backward = to
	}
	l.recordBackward(from, to)
}
