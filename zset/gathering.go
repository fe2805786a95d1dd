package zset

import (
	"bytes"
	"slices"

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

// Sorted gives pairs in a set's order.
func Sorted(pairs []Pair) []Pair {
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
