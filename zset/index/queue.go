package index

import "zset-playground/zset/node"

// MaxRuns is how many runs Warm takes at once.
const MaxRuns = 16

// Runs are some runs of ranks, all of one length. They may reach past either end of an index.
// They are passed by value, since a slice that goes through an interface has to be allocated.
type Runs struct {
	Starts        [MaxRuns]int32
	Count, Length int32
}

// Stretch is a part of an index that Warm has yet to read: what lies under a node, between two ranks.
type Stretch struct {
	Node        node.Ref
	Level, Rank int32 // where the node stands, as its index sees fit
	First, Last int32
}

// Queue holds the stretches whose nodes are on their way from memory. A full one ignores more,
// which costs only time. The zero value is empty.
type Queue struct {
	ring       [64]Stretch
	head, tail uint
}

func (q *Queue) Empty() bool { return q.head == q.tail }

func (q *Queue) Push(s Stretch) {
	if q.tail-q.head < uint(len(q.ring)) {
		q.ring[q.tail%uint(len(q.ring))] = s
		q.tail++
	}
}

func (q *Queue) Pop() Stretch {
	q.head++
	return q.ring[(q.head-1)%uint(len(q.ring))]
}
