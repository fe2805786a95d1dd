// Package indextest tries an index against a sorted slice.
package indextest

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/zset/index"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// Run makes seeded random operations on an empty index, which grows and empties by turns.
// After each it compares the index with the slice and calls check, which tests the index's own invariants.
// Every other seed is recorded, and its facts are returned.
func Run(t *testing.T, seed uint64, nodes *node.Store, order index.Index, check func()) []trace.Fact {
	d := driver{Rand: rand.New(rand.NewPCG(seed, 0)), t: t, nodes: nodes, order: order}
	recorder := &trace.Recorder{}
	const operations, phase = 1200, 300
	for i := range operations {
		if seed%2 == 1 {
			order.Record(recorder)
		}
		d.step(i/phase%2 == 0)
		order.Record(nil)
		d.compare()
		check()
	}
	return recorder.Facts
}

type driver struct {
	*rand.Rand
	t      *testing.T
	nodes  *node.Store
	order  index.Index
	sorted []node.Ref
	named  int
}

func (d *driver) member() []byte {
	d.named++
	return []byte(strconv.Itoa(d.IntN(100)) + ":" + strconv.Itoa(d.named))
}

// score gives ties, new extremes, infinities, and numbers that differ only beyond a float32.
func (d *driver) score() float64 {
	scores := []float64{float64(d.IntN(5)), d.NormFloat64() * 100, 1.7e12 + float64(d.IntN(50)), 1e13 * float64(d.named), -1e13 * float64(d.named)}
	if d.IntN(200) == 0 {
		return math.Inf(d.IntN(2) - 1)
	}
	return scores[d.IntN(len(scores))]
}

func (d *driver) step(growing bool) {
	roll := d.IntN(100)
	if len(d.sorted) == 0 || growing && roll < 65 || roll < 10 {
		d.sorted = append(d.sorted, d.order.Insert(d.member(), d.score()))
		return
	}
	at := d.IntN(len(d.sorted))
	ref := d.sorted[at]
	switch d.IntN(8) {
	case 0:
		d.order.SetScore(ref, d.score())
	case 1:
		require.Equal(d.t, at+1, d.order.Rank(ref))
		require.Equal(d.t, ref, d.order.AtRank(at+1).Node)
	case 2:
		d.seek(index.Target{Order: index.ByScore, Score: d.nodes.At(ref).Score, Through: d.IntN(2) == 0})
		d.seek(index.Target{Order: index.ByScore, Score: d.score()})
	case 3:
		d.cut(at, min(d.IntN(9), len(d.sorted)-at))
	default:
		d.order.Delete(ref)
		d.free(at)
	}
}

func (d *driver) free(at int) {
	d.nodes.Free(d.sorted[at])
	d.sorted = slices.Delete(d.sorted, at, at+1)
}

func (d *driver) refAt(at int) node.Ref {
	if at < 0 || at >= len(d.sorted) {
		return node.None
	}
	return d.sorted[at]
}

func (d *driver) seek(target index.Target) {
	want := 0
	for _, ref := range d.sorted {
		if score := d.nodes.At(ref).Score; score < target.Score || score == target.Score && target.Through {
			want++
		}
	}
	at, passed := d.order.Seek(target)
	require.Equal(d.t, []any{want, d.refAt(want - 1), d.refAt(want)}, []any{passed, at.Node, d.order.Step(at, false).Node})
}

func (d *driver) cut(from, count int) {
	before, passed := d.order.Seek(index.Target{Order: index.ByRank, Rank: from + 1, Goal: trace.ToMin})
	require.Equal(d.t, from, passed)
	at := d.order.Step(before, false)
	for range count {
		require.Equal(d.t, d.sorted[from], at.Node)
		at = d.order.Cut(at)
		d.free(from)
	}
	require.Equal(d.t, d.refAt(from), at.Node)
}

func (d *driver) compare() {
	slices.SortFunc(d.sorted, func(a, b node.Ref) int {
		x, y := d.nodes.At(a), d.nodes.At(b)
		return cmp.Or(cmp.Compare(x.Score, y.Score), slices.Compare(x.Member(), y.Member()))
	})
	require.Equal(d.t, len(d.sorted), d.order.Len())
	for _, backward := range []bool{false, true} {
		var walked []node.Ref
		for at := d.order.Step(index.Position{}, backward); at.Node != node.None; at = d.order.Step(at, backward) {
			walked = append(walked, at.Node)
		}
		if backward {
			slices.Reverse(walked)
		}
		Must(d.t, slices.Equal(d.sorted, walked), "a walk meets the members in order")
	}
}

// Must is require.True, but cheap enough to call for every node after every operation.
func Must(t *testing.T, holds bool, invariant string) {
	if !holds {
		t.Helper()
		require.Fail(t, "broken: "+invariant)
	}
}
