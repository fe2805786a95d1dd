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
	Level, Rank int32 // where the node stands, as its index sees fit; the level is below its height
	First, Last int32
}

// Queue holds the stretches that wait to be read. A full one ignores more, which costs only time.
// The zero value is empty.
type Queue struct {
	ring             [64]Stretch
	head, sent, tail uint
}

func (q *Queue) Empty() bool { return q.head == q.tail }

func (q *Queue) Push(s Stretch) {
	if q.tail-q.head < uint(len(q.ring)) {
		*q.at(q.tail) = s
		q.tail++
	}
}

// Pop sends for all the waiting nodes when it comes to the first that has not been sent for. A processor looks only
// so far past a read that it waits for, so the reads overlap best in a loop that does nothing else.
func (q *Queue) Pop(nodes *node.Store) Stretch {
	if q.head == q.sent {
		for i, tail := q.sent, q.tail; i < tail; i++ {
			nodes.PrefetchLevel(q.at(i).Node, int(q.at(i).Level))
		}
		q.sent = q.tail
	}
	q.head++
	return *q.at(q.head - 1)
}

func (q *Queue) at(i uint) *Stretch { return &q.ring[i%uint(len(q.ring))] }
