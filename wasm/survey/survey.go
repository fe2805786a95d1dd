// Package survey measures what operations cost an index, on a set of its own that it builds and drops.
package survey

import (
	"math"
	"strconv"

	"zset-playground/visualize/story"
	"zset-playground/zset"
	"zset-playground/zset/splitmix"
	"zset-playground/zset/trace"
)

const (
	maxMembers  = 1_000_000
	samples     = 500
	rangeLength = 10
)

func (p *IndexPlan) valid() bool {
	index := zset.Index(p.Index)
	return (index == zset.Skiplist || index == zset.BTree || index == zset.RBTree) && 0 < p.Members && p.Members <= maxMembers &&
		(0 < p.ChanceIn && p.ChanceIn < p.ChanceOf || p.ChanceIn == 0 && p.ChanceOf == 0)
}

// Run adds members with random scores, and then tries each operation. Every index gets the same members and
// operations from a seed. It gives nil for a plan that is out of bounds.
func Run(plan IndexPlan) *IndexFindings {
	if !plan.valid() {
		return nil
	}
	env := &zset.Env{Index: zset.Index(plan.Index), Fanout: plan.Fanout, Chance: trace.Chance{In: plan.ChanceIn, Of: plan.ChanceOf}}
	set, dice := zset.New(env, "survey", uint64(plan.Seed)), splitmix.Source(plan.Seed)
	var text []byte
	member := func(number int) []byte {
		text = strconv.AppendInt(text[:0], int64(number), 10)
		return text
	}
	score := func() float64 { return float64(dice.Next() >> 32) }
	for number := range plan.Members {
		set.Add(member(number), score(), 0)
	}

	findings := &IndexFindings{Samples: samples}
	measure := func(total *story.Meter, operation func()) {
		cost := set.Measure(operation)
		*total = story.Meter{
			Visited: total.Visited + cost.Visited, Comparisons: total.Comparisons + cost.Comparisons, Writes: total.Writes + cost.Writes, Bytes: cost.Bytes,
		}
	}
	for range samples {
		measure(&findings.Rank, func() { set.Rank(member(int(dice.Next()%uint64(plan.Members))), false) })
		from := zset.Query{By: zset.ByScore, Min: zset.Bound{Score: score()}, Max: zset.Bound{Score: math.Inf(1)}, Limited: true, Count: rangeLength}
		measure(&findings.Range, func() { set.Range(&from, func([]byte, float64) {}) })
	}
	for range samples {
		measure(&findings.Insert, func() { set.Add(member(plan.Members), score(), 0) })
		measure(&findings.Remove, func() { set.Remove(member(plan.Members)) })
	}
	return findings
}
