package zset

import (
	"bytes"
	"slices"

	"zset-playground/zset/dict"
	"zset-playground/zset/node"
)

// gathering is a result whose members come in any order. It holds no pointer to any of them,
// so sorting a million costs the collector nothing.
type gathering struct {
	nodes node.Store
	order []gathered
}

type gathered struct {
	score float64 // the node's, so that most comparisons need not visit it
	ref   node.Ref
}

func (g *gathering) add(member []byte, score float64) node.Ref {
	if len(g.order) == cap(g.order) { // append's smaller steps would copy a long list five times over
		g.order = append(make([]gathered, 0, 2*len(g.order)+8), g.order...)
	}
	ref := g.nodes.New(member, score, 0)
	g.order = append(g.order, gathered{ref: ref})
	return ref
}

func (g *gathering) sorted() []Pair {
	for i := range g.order {
		g.order[i].score = g.nodes.At(g.order[i].ref).Score
	}
	return inOrder(g.order, func(ref node.Ref) []byte { return g.nodes.At(ref).Member() })
}

// InOrder says whether pairs are in a set's order.
func InOrder(pairs []Pair) bool {
	for i := 1; i < len(pairs); i++ {
		if a, b := &pairs[i-1], &pairs[i]; a.Score > b.Score || a.Score == b.Score && bytes.Compare(a.Member, b.Member) > 0 {
			return false
		}
	}
	return true
}

// Distinct says whether no member comes twice.
func Distinct(pairs []Pair) bool {
	var nodes node.Store
	var hashes [dict.WarmBatch]uint32
	seen := dict.New(&nodes, 0, len(pairs))
	for i, pair := range pairs {
		if i%len(hashes) == 0 {
			hashAhead(seen, pairs[i:], &hashes)
		}
		hash := hashes[i%len(hashes)]
		if seen.Peek(pair.Member, hash) != node.None {
			return false
		}
		seen.Insert(nodes.New(pair.Member, 0, 0), hash)
	}
	return true
}

// Sorted gives pairs in a set's order.
func Sorted(pairs []Pair) []Pair {
	if InOrder(pairs) {
		return pairs
	}
	order := make([]gathered, len(pairs))
	for i := range pairs {
		order[i] = gathered{pairs[i].Score, node.Ref(i)}
	}
	return inOrder(order, func(i node.Ref) []byte { return pairs[i].Member })
}

func inOrder(order []gathered, member func(node.Ref) []byte) []Pair {
	slices.SortFunc(order, func(a, b gathered) int {
		switch {
		case a.score < b.score:
			return -1
		case a.score > b.score:
			return 1
		}
		return bytes.Compare(member(a.ref), member(b.ref))
	})
	pairs := make([]Pair, len(order))
	for i, entry := range order {
		pairs[i] = Pair{member(entry.ref), entry.score}
	}
	return pairs
}
