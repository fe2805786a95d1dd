package zset

import (
	"math"
	"slices"

	"zset-playground/zset/dict"
	"zset-playground/zset/node"
)

// Operation is a way to combine sets.
type Operation uint8

// The operations.
const (
	Union Operation = iota
	Inter
	Diff // the first input less all the others
)

// Aggregate is how a member's weighted scores become one.
type Aggregate uint8

// The aggregates. Count adds the weights and ignores the scores.
const (
	Sum Aggregate = iota
	Min
	Max
	Count
)

// combination is one Combine in progress.
type combination struct {
	aggregate Aggregate
	inputs    []Input
	watch     *combineWatch
}

// Combine gives the result's pairs in order. As in Redis, a union or an intersection takes
// its inputs smallest first, which decides how sums round and what infinity times zero does.
func Combine(env *Env, op Operation, aggregate Aggregate, inputs []Input) []Pair {
	c := newCombination(env, op, aggregate, inputs, false)
	var result gathering
	if op == Union {
		c.union(&result)
	} else {
		c.filter(op, func(member []byte, score float64) bool {
			result.add(member, score)
			return true
		})
	}
	pairs := result.sorted()
	c.watch.done(pairs, len(pairs))
	return pairs
}

// InterCard is the size of an intersection, counted up to limit unless that is 0.
func InterCard(env *Env, inputs []Input, limit int) (count int) {
	c := newCombination(env, Inter, Sum, inputs, true)
	c.filter(Inter, func([]byte, float64) bool {
		count++
		return count != limit
	})
	c.watch.done(nil, count)
	return count
}

func newCombination(env *Env, op Operation, aggregate Aggregate, inputs []Input, countOnly bool) *combination {
	c := &combination{aggregate: aggregate}
	if op == Diff {
		c.inputs = slices.Clone(inputs)
	} else {
		c.inputs = smallestFirst(inputs)
	}
	if env.Recorder != nil {
		c.watch = watchCombination(env.Recorder, c, op, countOnly)
	}
	return c
}

// smallestFirst keeps inputs of one size in the order given.
func smallestFirst(inputs []Input) []Input {
	order := make([]int, len(inputs))
	for i := range inputs {
		order[i] = inputs[i].length()<<31 | i
	}
	slices.Sort(order)
	sorted := make([]Input, len(inputs))
	for i, key := range order {
		sorted[i] = inputs[key%(1<<31)]
	}
	return sorted
}

func (c *combination) union(all *gathering) {
	last := len(c.inputs) - 1
	all.order = make([]gathered, 0, c.inputs[last].length())
	seen := dict.New(&all.nodes, 0, c.inputs[max(last-1, 0)].length())
	for i := range c.inputs {
		for member, score := range c.inputs[i].each {
			score = orZero(c.weigh(i, score))
			hash := seen.Hash(member)
			if ref := seen.Find(member, hash); ref != node.None {
				n := all.nodes.At(ref)
				score = c.merge(n.Score, score)
				n.Score = score
			} else if ref = all.add(member, score); i < last { // nothing will look up what only the last input has
				seen.Insert(ref, hash)
			}
			c.watch.merged(member, i, score, false)
		}
	}
}

// filter yields the members of the first input that are in all the others, or for Diff in none.
func (c *combination) filter(op Operation, yield func([]byte, float64) bool) {
	spared := c.subtractSmallInputs(op)
	for member, score := range c.inputs[0].each {
		if op == Inter {
			score = orZero(c.weigh(0, score))
		}
		c.watch.merged(member, 0, score, false)
		out := false
		for i := 1; i < len(c.inputs) && !out; i++ {
			if i < inputsIndexed {
				c.inputs[i].indexIfOften()
			}
			other, found := c.inputs[i].peek(member)
			if out = found == (op == Diff); found && !out {
				score = c.merge(score, c.weigh(i, other))
			}
			c.watch.merged(member, i, score, out)
		}
		if !out && spared != nil {
			_, kept := spared.Peek(member)
			out = !kept
		}
		if !out && !yield(member, score) {
			return
		}
	}
}

// subtractSmallInputs keeps a difference with many inputs linear in their total size. Those that are
// cheaper to read than to ask are dropped from c.inputs, and the members that they spare are returned.
func (c *combination) subtractSmallInputs(op Operation) *dict.Map[int32] {
	if op != Diff || len(c.inputs) <= inputsTracked {
		return nil
	}
	spared := dict.NewMap[int32](0)
	for member := range c.inputs[0].each {
		spared.Set(member, 0)
	}
	large := slices.Clone(c.inputs[:inputsTracked])
	for _, in := range c.inputs[inputsTracked:] {
		if in.length() > c.inputs[0].length() {
			large = append(large, in)
			continue
		}
		for member := range in.each {
			spared.Delete(member)
		}
	}
	c.inputs = large
	return spared
}

func (c *combination) weigh(input int, score float64) float64 {
	if c.aggregate == Count {
		return c.inputs[input].Weight
	}
	return float64(score * c.inputs[input].Weight) // the conversion forbids a fused multiply-add
}

func (c *combination) merge(running, next float64) float64 {
	switch {
	case c.aggregate == Sum || c.aggregate == Count:
		return orZero(running + next)
	case c.aggregate == Min && next < running, c.aggregate == Max && next > running:
		return next
	}
	return running
}

func orZero(score float64) float64 {
	if math.IsNaN(score) {
		return 0
	}
	return score
}
