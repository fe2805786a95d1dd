package sortedsets

import (
	"zset-playground/zset"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/score"
)

const weighedKeys = "numkeys key [key ...] [WEIGHTS weight [weight ...]] [AGGREGATE SUM|MIN|MAX|COUNT]"

var (
	zunionCost = core.Complexity{O: "N + M log M", Note: core.ForInputsAndResult}
	zinterCost = core.Complexity{O: "N K + M log M", Note: core.ForSmallestAndResult}
	zdiffCost  = zunionCost
)

var algebraCommands = []core.Command{
	{Name: "zunion", Arity: -3, KeysAt: core.CountedKeys, Run: zunion, Syntax: weighedKeys + " [WITHSCORES]", Complexity: zunionCost},
	{Name: "zinter", Arity: -3, KeysAt: core.CountedKeys, Run: zinter, Syntax: weighedKeys + " [WITHSCORES]", Complexity: zinterCost},
	{Name: "zdiff", Arity: -3, KeysAt: core.CountedKeys, Run: zdiff, Syntax: "numkeys key [key ...] [WITHSCORES]", Complexity: zdiffCost},
	{Name: "zunionstore", Arity: -4, Flags: core.Writes | core.Grows, KeysAt: core.StoreCountedKeys, Run: zunionstore, Syntax: "destination " + weighedKeys, Complexity: zunionCost},
	{Name: "zinterstore", Arity: -4, Flags: core.Writes | core.Grows, KeysAt: core.StoreCountedKeys, Run: zinterstore, Syntax: "destination " + weighedKeys, Complexity: zinterCost},
	{Name: "zdiffstore", Arity: -4, Flags: core.Writes | core.Grows, KeysAt: core.StoreCountedKeys, Run: zdiffstore, Syntax: "destination numkeys key [key ...]", Complexity: zdiffCost},
	{Name: "zintercard", Arity: -3, KeysAt: core.CountedKeys, Run: zintercard, Syntax: "numkeys key [key ...] [LIMIT limit]", Complexity: core.Complexity{O: "N K", Note: core.ForSmallestInput}},
}

func zunion(c *core.Client, args [][]byte)      { replyCombination(c, args, zset.Union) }
func zinter(c *core.Client, args [][]byte)      { replyCombination(c, args, zset.Inter) }
func zdiff(c *core.Client, args [][]byte)       { replyCombination(c, args, zset.Diff) }
func zunionstore(c *core.Client, args [][]byte) { storeCombination(c, args, zset.Union) }
func zinterstore(c *core.Client, args [][]byte) { storeCombination(c, args, zset.Inter) }
func zdiffstore(c *core.Client, args [][]byte)  { storeCombination(c, args, zset.Diff) }

func replyCombination(c *core.Client, args [][]byte, op zset.Operation) {
	if pairs, withScores, ok := combination(c, args[1:], op, true); ok {
		l := layoutFor(c, withScores)
		c.Out.Array(l.elements(len(pairs)))
		for _, pair := range pairs {
			replyMember(c, l, pair.Member, pair.Score)
		}
	}
}

func storeCombination(c *core.Client, args [][]byte, op zset.Operation) {
	if pairs, _, ok := combination(c, args[2:], op, false); ok {
		Store(c, args[1], pairs)
	}
}

var aggregateNames = [...]string{zset.Sum: "sum", zset.Min: "min", zset.Max: "max", zset.Count: "count"}

// combination reads everything from numkeys on and computes the result.
func combination(c *core.Client, args [][]byte, op zset.Operation, mayScore bool) (pairs []zset.Pair, withScores, ok bool) {
	inputs, options, ok := inputArgs(c, args)
	aggregate := zset.Sum
	for ; ok && len(options) > 0; options = options[1:] {
		switch {
		case op != zset.Diff && len(options) > len(inputs) && core.Is(options[0], "weights"):
			for i := 0; i < len(inputs) && ok; i++ {
				options = options[1:]
				inputs[i].Weight, ok = score.Parse(options[0])
			}
			c.Check(ok, "ERR weight value is not a float")
		case op != zset.Diff && len(options) > 1 && core.Is(options[0], "aggregate"):
			options = options[1:]
			for aggregate = 0; int(aggregate) < len(aggregateNames) && !core.Is(options[0], aggregateNames[aggregate]); {
				aggregate++
			}
			ok = c.Check(int(aggregate) < len(aggregateNames), core.ErrSyntax)
		default:
			ok, withScores = c.Check(mayScore && core.Is(options[0], "withscores"), core.ErrSyntax), true
		}
	}
	if !ok || !c.Borrow(workingBytes(op, inputs)) {
		return nil, false, false
	}
	return zset.Combine(c.Engine.Env(), op, aggregate, inputs), withScores, true
}

// inputArgs reads "numkeys key [key ...]". A key may be missing, a sorted set or a plain set.
func inputArgs(c *core.Client, args [][]byte) (inputs []zset.Input, rest [][]byte, ok bool) {
	count, ok := c.IntArg(args[0])
	if ok && count < 1 {
		ok = c.Check(false, "ERR at least 1 input key is needed for '"+c.Command.Name+"' command")
	}
	if !ok || !c.Check(count < len(args), core.ErrSyntax) || !c.Borrow(count*core.WaitedKeyBytes) {
		return nil, nil, false
	}
	inputs = make([]zset.Input, count)
	for i, key := range args[1 : count+1] {
		inputs[i] = zset.Input{Name: string(key), Weight: 1}
		if o := c.Find(key); o != nil {
			if set, sorted := o.Value.(sortedSet); sorted {
				inputs[i].Source = set.Set
			} else if inputs[i].Source, ok = o.Value.(zset.Source); !c.Check(ok, core.ErrWrongType) {
				return nil, nil, false
			}
		}
	}
	return inputs, args[count+1:], true
}

// workingBytes bounds the memory that combining takes, by the inputs that the result can draw on.
func workingBytes(op zset.Operation, inputs []zset.Input) int {
	switch op {
	case zset.Diff:
		return 2 * copyBytes(inputs[0].Source)
	case zset.Inter:
		smallest := copyBytes(inputs[0].Source)
		for _, input := range inputs[1:] {
			smallest = min(smallest, copyBytes(input.Source))
		}
		return smallest
	}
	total, counted := 0, map[string]bool{}
	for _, input := range inputs {
		if !counted[input.Name] {
			counted[input.Name] = true
			total += copyBytes(input.Source)
		}
	}
	return total
}

func copyBytes(source zset.Source) int {
	switch source := source.(type) {
	case *zset.Set:
		return source.Footprint() + memberFootprint*source.Len()
	case core.Value:
		return source.Footprint() + memberFootprint*source.Len()
	}
	return 0
}

func zintercard(c *core.Client, args [][]byte) {
	inputs, options, ok := inputArgs(c, args[1:])
	limit := 0
	for ; ok && len(options) > 0; options = options[2:] {
		if !c.Check(len(options) > 1 && core.Is(options[0], "limit"), core.ErrSyntax) {
			return
		}
		limit, ok = c.IntArgAtLeast(options[1], 0, "ERR LIMIT can't be negative")
	}
	if ok {
		c.Out.Int(zset.InterCard(c.Engine.Env(), inputs, limit))
	}
}
