package index

import (
	"bytes"

	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// Order is what a search compares.
type Order uint8

// The orders. All four agree with the index's own, ByMember only while all scores are equal.
const (
	ByScoreAndMember Order = iota
	ByScore
	ByMember
	ByRank
)

// Target is a place between two nodes.
type Target struct {
	Order   Order
	Through bool       // a node equal to the target counts as before it; not ByRank
	Goal    trace.Goal // what the search is for; only the trace cares
	Score   float64
	Member  []byte
	Rank    int
}

// Place is where a score and a member belong.
func Place(score float64, member []byte) Target {
	return Target{Score: score, Member: member, Goal: trace.ToPlace}
}

// Passes says whether a node is before the target, so that a search goes past it. It is not for ByRank.
func (t *Target) Passes(n *node.Node) bool {
	if t.Order == ByMember || n.Score == t.Score {
		return t.passesTie(n)
	}
	return n.Score < t.Score
}

func (t *Target) passesTie(n *node.Node) bool {
	order := 0
	if t.Order != ByScore {
		order = bytes.Compare(n.Member(), t.Member)
	}
	return order < 0 || order == 0 && t.Through
}

// Ties says that another member has the target's score, so that the members' bytes decide.
func (t *Target) Ties(n *node.Node) bool {
	return t.Order == ByScoreAndMember && n.Score == t.Score && !bytes.Equal(n.Member(), t.Member)
}

// Searching is the fact with which a search for the target starts.
func (t *Target) Searching() trace.Searching {
	return trace.Searching{Goal: t.Goal, Rank: t.Rank, Score: ScoreText(t.Score)}
}
