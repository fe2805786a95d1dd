// Package skiplist is the ordered half of a sorted set, in the classic form of Redis 7.
//
// Nodes are ordered by score, then by member. Each has a tower of links, and one level in four has
// another above it. A link's span is how many nodes it passes, so the spans along a path add up to a rank:
//
//	level 3  header ------------ 3 ------------> zoe ------------ 2 ------------> NULL
//	level 2  header -1-> ivy -------- 2 -------> zoe ------- 2 ------> ken --0--> NULL
//	level 1  header -1-> ivy --1--> omar --1---> zoe --1--> li ---1--> ken --0--> NULL
//	rank        0         1          2            3         4           5
//
// A search for li goes right to zoe on level 3, cannot go on there or on level 2, and goes right
// on level 1: its rank is 3 + 1. The screen counts levels from 1, and the code from 0.
//
// These hold between calls:
//
//   - A node's rank counts from 1. The header is rank 0 and holds no member.
//   - A link's span is the rank it reaches less the rank it leaves. NULL counts as the last rank.
//   - Backward is the previous node, and None on the first.
//
// As in Redis since 8.6, a node keeps its height when its score changes.
// Start with search.go, then insert.go, delete.go and rank.go. The calls of record methods only
// tell the stage what happened, and can be passed over.
package skiplist

import (
	"cmp"
	"unsafe"

	"zset-playground/zset/index"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// MaxLevel is the height of the header, and the most that any tower can have.
const MaxLevel = 32

// List is a skiplist, and an index.Index.
type List struct {
	nodes  *node.Store
	header node.Ref
	tail   node.Ref
	length int
	level  int  // levels in use, at least 1
	path   path // of the latest search

	dice   *Dice
	chance *trace.Chance
	towers [MaxLevel]int32 // how many there are of each height
	watch  *watch          // nil unless recording
}

// New makes an empty list whose towers grow by the dice, with a chance that may change.
// The zero chance is Redis's 1/4.
func New(nodes *node.Store, dice *Dice, chance *trace.Chance) *List {
	l := &List{nodes: nodes, dice: dice, chance: chance, header: nodes.New(nil, 0, MaxLevel), level: 1}
	*l.at(l.header).Level(0) = node.Link{}
	return l
}

// Len is the number of nodes.
func (l *List) Len() int { return l.length }

// Neighbour follows a node's link on the lowest level, or its backward link.
func (l *List) Neighbour(n *node.Node, backward bool) node.Ref {
	ref := n.Level(0).Forward
	if backward {
		ref = n.Backward
	}
	l.recordVisit(ref)
	return ref
}

// Step is Neighbour, and from outside leads to the first node or the tail.
func (l *List) Step(from index.Position, backward bool) index.Position {
	if from.Node == node.None && backward {
		l.recordVisit(l.tail)
		return index.Position{Node: l.tail}
	}
	return index.Position{Node: l.Neighbour(l.at(cmp.Or(from.Node, l.header)), backward)}
}

// Bytes counts each node's backward link and tower. The header's unused levels are left out.
func (l *List) Bytes() int {
	links := l.level
	for level, towers := range l.towers[:l.level] {
		links += (level + 1) * int(towers)
	}
	return links*int(unsafe.Sizeof(node.Link{})) + l.length*int(unsafe.Sizeof(l.tail))
}

// Footprint is small, since the links are inside the nodes. It is about the size of a List, and must not
// change: it decides which lines of a saved script fit its maxmemory.
func (l *List) Footprint() int { return 440 }

func (l *List) at(ref node.Ref) *node.Node { return l.nodes.At(ref) }

func (l *List) next(ref node.Ref) node.Ref { return l.at(ref).Level(0).Forward }

// setLink and addToSpans are the only writers of forward links.
func (l *List) setLink(from node.Ref, level int, to node.Ref, span int32) {
	*l.at(from).Level(level) = node.Link{Forward: to, Span: span}
	l.recordLink(from, level)
}

// addToSpans changes the count in the links of the path that pass over a tower of some height.
func (l *List) addToSpans(height int, change int32) {
	for above, ref := range l.path.update[min(height, l.level):l.level] {
		l.at(ref).Level(height + above).Span += change
	}
	l.recordSpans(height)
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
