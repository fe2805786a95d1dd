package skiplist

import (
	"bytes"

	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// Order is what a search compares.
type Order uint8

// The orders. All four agree with the list's own, ByMember only while all scores are equal.
const (
	ByScoreAndMember Order = iota
	ByScore
	ByMember
	ByRank
)

// Target is a place in the list. A search stops on the last node before it.
type Target struct {
	Order   Order
	Score   float64
	Member  []byte
	Rank    int
	Through bool       // a node equal to the target counts as before it
	Goal    trace.Goal // what the search is for; only the trace cares
}

// Path is where a search left each level: the node, and that node's rank.
// They are the nodes whose links an insert or a delete must mend.
type Path struct {
	Update [MaxLevel]node.Ref
	Rank   [MaxLevel]int32
}

// Search goes right while the next node is before the target, and down when it is not.
// It returns the node where it stopped, which may be the header, and that node's rank.
// Without a path to fill in, it stops as soon as it stands on the very node that was asked for.
func (l *List) Search(target *Target, path *Path) (node.Ref, int) {
	return l.searchFrom(l.header, 0, target, path)
}

// searchFrom is Search from a node of the top level, whose rank is passed.
func (l *List) searchFrom(at node.Ref, passed int32, target *Target, path *Path) (node.Ref, int) {
	l.recordSearching(target, at, passed)
	here := l.at(at)
levels:
	for level := l.level - 1; level >= 0; level-- {
		for {
			link := *here.Level(level)
			order, next := after, here
			if link.Forward != node.None {
				next = l.at(link.Forward)
				if level > 0 {
					l.nodes.Prefetch(here.Level(level - 1).Forward) // in case we go down
				}
				if order = target.compare(next, int(passed+link.Span)); order == tied {
					order = target.breakTie(next)
				}
			}
			if l.watch != nil {
				l.recordCompared(target, level, link.Forward, order)
			}
			if order == after {
				break
			}
			at, here, passed = link.Forward, next, passed+link.Span
			if order == same && path == nil {
				break levels
			}
		}
		if path != nil {
			path.Update[level], path.Rank[level] = at, passed
		}
	}
	l.recordSearched(at, int(passed))
	return at, int(passed)
}

// placing is where a node lies in relation to a target.
type placing uint8

const (
	before placing = iota
	same           // the one node that the target names
	after
	tied
)

// compare settles nearly every comparison, and is small enough to be inlined.
// A search by rank needs only spans, so it does not even read the node.
func (t *Target) compare(n *node.Node, rank int) placing {
	have, want := 0.0, 0.0
	if t.Order <= ByScore {
		have, want = n.Score, t.Score
	} else if t.Order == ByRank {
		have, want = float64(rank), float64(t.Rank)
	}
	if have < want {
		return before
	} else if have > want {
		return after
	}
	return tied
}

func (t *Target) breakTie(n *node.Node) placing {
	difference := 0
	if t.Order == ByMember || t.Order == ByScoreAndMember {
		difference = bytes.Compare(n.Member(), t.Member)
	}
	switch {
	case difference < 0:
		return before
	case difference > 0 || !t.Through:
		return after
	case t.Order == ByScore:
		return before // more nodes may have this score
	}
	return same
}

// pathTo finds the nodes that link to where a node is, or belongs.
func (l *List) pathTo(score float64, member []byte) *Path {
	l.Search(&Target{Score: score, Member: member, Goal: trace.ToPlace}, &l.path)
	return &l.path
}
