package rbtree

import (
	"zset-playground/zset/index"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// descent is where a search ended.
type descent struct {
	last   node.Ref // the last node that it came to
	side   side     // by which it left that node
	before node.Ref // the last node that it passed
	passed int      // how many nodes are before the target
}

// search goes right from a node that is before the target, which passes that node and its left subtree,
// and left from any other. It ends at a missing child, or on the node that the target names.
func (t *Tree) search(target *index.Target, wanted node.Ref) (d descent) {
	t.recordSearching(target)
	for at := t.root; at != node.None; at = t.child(at, d.side) {
		d.last, d.side = at, left
		t.warm(at)
		rank := d.passed + int(t.size(t.child(at, left))) + 1
		if at == wanted || target.Goal == trace.ToRank && rank == target.Rank {
			d.passed = rank - 1
			t.recordTurn(at, trace.Arrived, d.passed)
			break
		}
		if t.passes(target, at, rank) {
			d.side, d.before, d.passed = right, at, rank
		}
		t.recordTurn(at, trace.Turn(d.side), d.passed)
	}
	t.recordSearched(d.last, d.passed)
	return d
}

func (t *Tree) passes(target *index.Target, at node.Ref, rank int) bool {
	if target.Order == index.ByRank {
		return rank < target.Rank
	}
	return target.Passes(t.nodes.At(at))
}

// Rank counts what a search for the node passes.
func (t *Tree) Rank(ref node.Ref) int {
	n := t.nodes.At(ref)
	return t.search(&index.Target{Score: n.Score, Member: n.Member(), Goal: trace.ToMember}, ref).passed + 1
}

// AtRank finds the node of a rank from 1 to Len.
func (t *Tree) AtRank(rank int) index.Position {
	return index.Position{Node: t.search(&index.Target{Order: index.ByRank, Rank: rank, Goal: trace.ToRank}, node.None).last}
}

// Seek finds the last node before a target.
func (t *Tree) Seek(target index.Target) (at index.Position, passed int) {
	d := t.search(&target, node.None)
	return index.Position{Node: d.before}, d.passed
}
