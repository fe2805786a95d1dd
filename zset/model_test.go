package zset

import (
	"bytes"
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/zset/index/indextest"
	"zset-playground/zset/listpack"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// model is a sorted set as a sorted slice.
type model []Pair

func (m model) index(member []byte) int {
	return slices.IndexFunc(m, func(p Pair) bool { return bytes.Equal(p.Member, member) })
}

func (m model) put(member []byte, score float64) model {
	if at := m.index(member); at >= 0 {
		m = slices.Delete(m, at, at+1)
	}
	at, _ := slices.BinarySearchFunc(m, Pair{member, score}, comparePairs)
	return slices.Insert(m, at, Pair{member, score})
}

func (m model) add(member []byte, score float64, flags Flags) (model, Outcome) {
	at := m.index(member)
	if at < 0 {
		if flags&XX != 0 {
			return m, Refused
		}
		return m.put(member, score), Added
	}
	old := m[at].Score
	if flags&Incr != 0 {
		score += old
	}
	switch {
	case flags&NX != 0:
		return m, Refused
	case math.IsNaN(score):
		return m, NotANumber
	case flags&GT != 0 && score <= old, flags&LT != 0 && score >= old:
		return m, Refused
	case score == old:
		return m, Unchanged
	}
	return m.put(member, score), Updated
}

func (m model) selected(q Query) (pairs []Pair) {
	ordered := slices.Clone(m)
	if q.Reverse {
		slices.Reverse(ordered)
	}
	position := func(index int) int {
		if index < 0 {
			return index + len(m)
		}
		return index
	}
	side := func(p Pair, b Bound) int {
		if q.By == ByScore {
			return comparePairs(Pair{Score: p.Score}, Pair{Score: b.Score})
		} else if b.Infinite != 0 {
			return -int(b.Infinite)
		}
		return bytes.Compare(p.Member, b.Member)
	}
	for i, p := range ordered {
		low, high := side(p, q.Min), side(p, q.Max)
		within := (low > 0 || low == 0 && !q.Min.Open) && (high < 0 || high == 0 && !q.Max.Open)
		if q.By == ByRank {
			within = position(q.Start) <= i && i <= position(q.Stop)
		}
		if within {
			pairs = append(pairs, p)
		}
	}
	if q.Limited && q.By != ByRank {
		if q.Offset < 0 {
			return nil
		}
		if pairs = pairs[min(q.Offset, len(pairs)):]; q.Count >= 0 {
			pairs = pairs[:min(q.Count, len(pairs))]
		}
	}
	return pairs
}

func (m model) without(gone []Pair) model {
	return slices.DeleteFunc(m, func(p Pair) bool { return model(gone).index(p.Member) >= 0 })
}

func text(pairs []Pair) string {
	var out strings.Builder
	for _, p := range pairs {
		out.WriteString(string(p.Member) + "=" + scoreText(p.Score) + " ")
	}
	return out.String()
}

func collect(into *[]Pair) Visit {
	return func(member []byte, score float64) { *into = append(*into, Pair{bytes.Clone(member), score}) }
}

// driver makes random operations on a set and on its model.
type driver struct {
	*rand.Rand
	t     *testing.T
	set   *Set
	model model
	level bool // all scores are equal, so lex ranges mean something
}

func (d *driver) member() []byte {
	n := strconv.Itoa(d.IntN(120) - 20)
	return []byte([]string{n, "m" + n, "李" + n, strings.Repeat("x", d.IntN(4)*20)}[d.IntN(4)])
}

func (d *driver) score() float64 {
	if d.level {
		return 0
	}
	return []float64{float64(d.IntN(9)), float64(d.IntN(9000) - 4500), d.Float64(), math.Inf(d.IntN(2) - 1)}[d.IntN(25)/8]
}

func (d *driver) query() Query {
	bound := func() Bound {
		return Bound{Score: d.score(), Member: d.member(), Open: d.IntN(2) == 0, Infinite: int8(d.IntN(5)-2) / 2}
	}
	q := Query{By: By(d.IntN(2)), Start: d.IntN(80) - 40, Stop: d.IntN(80) - 40, Min: bound(), Max: bound()}
	if d.level && d.IntN(2) == 0 {
		q.By = ByLex
	}
	return q
}

func (d *driver) step() {
	t, member := d.t, d.member()
	at := d.model.index(member)
	var got []Pair
	switch roll := d.IntN(100); {
	case roll < 55:
		score, flags := d.score(), []Flags{0, 0, 0, 0, NX, XX, GT, LT, Incr, Incr | GT, XX | LT}[d.IntN(11)]
		var want Outcome
		d.model, want = d.model.add(member, score, flags)
		_, outcome := d.set.Add(member, score, flags)
		require.Equal(t, want, outcome)
	case roll < 65:
		require.Equal(t, at >= 0, d.set.Remove(member))
		d.model = d.model.without([]Pair{{Member: member}})
	case roll < 77:
		d.set.env.RankFromNode = d.IntN(2) == 0
		rank, score, found := d.set.Rank(member, false)
		require.Equal(t, at >= 0, found)
		if reverse, _, _ := d.set.Rank(member, true); found {
			require.Equal(t, []any{at, len(d.model) - 1 - at, d.model[at].Score}, []any{rank, reverse, score})
			picked, _ := d.set.At(at)
			require.Equal(t, string(member), string(picked))
		}
	case roll < 92:
		q := d.query()
		q.Reverse, q.Limited, q.Offset, q.Count = d.IntN(2) == 0, d.IntN(2) == 0, d.IntN(30)-1, d.IntN(12)-1
		count := d.set.Range(&q, collect(&got))
		require.Equal(t, text(d.model.selected(q)), text(got), "%+v", q)
		require.Len(t, got, count)
	case roll < 97:
		if q := d.query(); q.By != ByRank {
			require.Equal(t, len(d.model.selected(q)), d.set.Count(&q), "%+v", q)
		}
	case roll < 99:
		count, highest := d.IntN(4)+1, d.IntN(2) == 0
		d.set.Pop(count, highest, collect(&got))
		require.Equal(t, text(d.model.selected(Query{Stop: count - 1, Reverse: highest})), text(got))
		d.model = d.model.without(got)
	default:
		q := d.query()
		gone := d.model.selected(q)
		require.Equal(t, len(gone), d.set.RemoveRange(&q), "%+v", q)
		d.model = d.model.without(gone)
	}
}

func pairsOf(s *Set) (pairs []Pair) {
	for member, score := range s.All() {
		collect(&pairs)(member, score)
	}
	return pairs
}

// check compares the set and its twin with the model. Each index's own invariants are tested in its package.
func (d *driver) check() {
	for s := d.set; s != nil; s = s.twin {
		if got := pairsOf(s); !slices.EqualFunc(d.model, got, func(a, b Pair) bool { return comparePairs(a, b) == 0 }) {
			require.Equal(d.t, text(d.model), text(got))
		}
		require.Equal(d.t, len(d.model), s.Len())
		if s.packed() {
			_, valid := listpack.Parse(s.pack)
			require.True(d.t, valid)
			continue
		}
		x := s.indexed
		require.Equal(d.t, s.Len(), x.order.Len())
		for at := x.end(false); at.Node != node.None; at = x.order.Step(at, false) {
			indextest.Must(d.t, x.peek(x.nodes.At(at.Node).Member()).ref == at.Node, "the dict has the index's nodes")
		}
	}
}

var indexes = []Index{Skiplist, BTree, RBTree}

func newDriver(t *testing.T, seed uint64, maxEntries int) *driver {
	env := &Env{MaxListpackEntries: maxEntries, MaxListpackValue: 64}
	return &driver{Rand: rand.New(rand.NewPCG(seed, 0)), t: t, set: New(env, "k", seed), level: seed%3 == 0}
}

func TestAgainstModel(t *testing.T) {
	for name, maxEntries := range map[string]int{"listpack": 1000, "indexed": 0, "converting": 20} {
		for seed := range uint64(9) {
			t.Run(name+"/seed="+strconv.Itoa(int(seed)), func(t *testing.T) {
				d := newDriver(t, seed, maxEntries)
				d.set.env.Index, d.set.env.Fanout = indexes[seed/3], 3+int(seed%3)
				for range 1500 {
					d.step()
					d.check()
				}
				require.Equal(t, name == "listpack", d.set.Encoding() == "listpack")
			})
		}
	}
}

func TestRecordingChangesNothing(t *testing.T) {
	for seed := range uint64(6) {
		quiet, recorded := newDriver(t, seed, 20), newDriver(t, seed, 20)
		quiet.set.env.Index, recorded.set.env.Index = indexes[seed/2], indexes[seed/2]
		for range 600 {
			recorded.set.env.Recorder = &trace.Recorder{}
			quiet.step()
			recorded.step()
		}
		var want, got trace.Recorder
		quiet.set.Show(&want, 0, nil)
		recorded.set.Show(&got, 0, nil)
		require.Equal(t, want.Facts, got.Facts)
	}
}

func comparePairs(a, b Pair) int {
	return cmp.Or(cmp.Compare(a.Score, b.Score), bytes.Compare(a.Member, b.Member))
}
