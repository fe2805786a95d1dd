package engine

import (
	"zset-playground/zset"
	"zset-playground/zset/score"
)

func init() { register(FamilySortedSet, sortedAlgebraCommands) }

const (
	weighedKeys = "numkeys key [key ...] [WEIGHTS weight [weight ...]] [AGGREGATE SUM|MIN|MAX|COUNT]"
	zunionCost  = "O(N + M log M) for N members in all and M in the result"
	zinterCost  = "O(N K + M log M) for N members in the smallest of K inputs and M in the result"
	zdiffCost   = zunionCost
)

var sortedAlgebraCommands = []Command{
	{Name: "zunion", Arity: -3, keys: countedKeys, run: zunion, Syntax: weighedKeys + " [WITHSCORES]", Complexity: zunionCost},
	{Name: "zinter", Arity: -3, keys: countedKeys, run: zinter, Syntax: weighedKeys + " [WITHSCORES]", Complexity: zinterCost},
	{Name: "zdiff", Arity: -3, keys: countedKeys, run: zdiff, Syntax: "numkeys key [key ...] [WITHSCORES]", Complexity: zdiffCost},
	{Name: "zunionstore", Arity: -4, flags: writes | grows, keys: storeCountedKeys, run: zunionstore, Syntax: "destination " + weighedKeys, Complexity: zunionCost},
	{Name: "zinterstore", Arity: -4, flags: writes | grows, keys: storeCountedKeys, run: zinterstore, Syntax: "destination " + weighedKeys, Complexity: zinterCost},
	{Name: "zdiffstore", Arity: -4, flags: writes | grows, keys: storeCountedKeys, run: zdiffstore, Syntax: "destination numkeys key [key ...]", Complexity: zdiffCost},
	{Name: "zintercard", Arity: -3, keys: countedKeys, run: zintercard, Syntax: "numkeys key [key ...] [LIMIT limit]", Complexity: "O(N K) for N members in the smallest of K inputs"},
}

func zunion(c *Client, args [][]byte)      { c.replyCombination(args, zset.Union) }
func zinter(c *Client, args [][]byte)      { c.replyCombination(args, zset.Inter) }
func zdiff(c *Client, args [][]byte)       { c.replyCombination(args, zset.Diff) }
func zunionstore(c *Client, args [][]byte) { c.storeCombination(args, zset.Union) }
func zinterstore(c *Client, args [][]byte) { c.storeCombination(args, zset.Inter) }
func zdiffstore(c *Client, args [][]byte)  { c.storeCombination(args, zset.Diff) }

func (c *Client) replyCombination(args [][]byte, op zset.Operation) {
	if pairs, withScores, ok := c.combination(args[1:], op, true); ok {
		l := c.layoutFor(withScores)
		c.out.Array(l.elements(len(pairs)))
		for _, pair := range pairs {
			c.replyMember(l, pair.Member, pair.Score)
		}
	}
}

func (c *Client) storeCombination(args [][]byte, op zset.Operation) {
	if pairs, _, ok := c.combination(args[2:], op, false); ok {
		c.storePairs(args[1], pairs)
	}
}

var aggregateNames = [...]string{zset.Sum: "sum", zset.Min: "min", zset.Max: "max", zset.Count: "count"}

// combination reads everything from numkeys on and computes the result.
func (c *Client) combination(args [][]byte, op zset.Operation, mayScore bool) (pairs []zset.Pair, withScores, ok bool) {
	inputs, options, ok := c.inputArgs(args)
	aggregate := zset.Sum
	for ; ok && len(options) > 0; options = options[1:] {
		switch {
		case op != zset.Diff && len(options) > len(inputs) && is(options[0], "weights"):
			for i := 0; i < len(inputs) && ok; i++ {
				options = options[1:]
				inputs[i].Weight, ok = score.Parse(options[0])
			}
			c.check(ok, "ERR weight value is not a float")
		case op != zset.Diff && len(options) > 1 && is(options[0], "aggregate"):
			options = options[1:]
			for aggregate = 0; int(aggregate) < len(aggregateNames) && !is(options[0], aggregateNames[aggregate]); {
				aggregate++
			}
			ok = c.check(int(aggregate) < len(aggregateNames), errSyntax)
		default:
			ok, withScores = c.check(mayScore && is(options[0], "withscores"), errSyntax), true
		}
	}
	if !ok || !c.borrow(workingBytes(op, inputs)) {
		return nil, false, false
	}
	return zset.Combine(c.e.env, op, aggregate, inputs), withScores, true
}

// inputArgs reads "numkeys key [key ...]". A key may be missing, a sorted set or a plain set.
func (c *Client) inputArgs(args [][]byte) (inputs []zset.Input, rest [][]byte, ok bool) {
	count, ok := c.intArg(args[0])
	if ok && count < 1 {
		ok = c.check(false, "ERR at least 1 input key is needed for '"+c.command.Name+"' command")
	}
	if !ok || !c.check(count < len(args), errSyntax) || !c.borrow(count*waitedKeyBytes) {
		return nil, nil, false
	}
	inputs = make([]zset.Input, count)
	for i, key := range args[1 : count+1] {
		inputs[i] = zset.Input{Name: string(key), Weight: 1}
		if o := c.find(key); o != nil {
			if set, sorted := o.value.(sortedSet); sorted {
				inputs[i].Source = set.Set
			} else if inputs[i].Source, ok = o.value.(zset.Source); !c.check(ok, errWrongType) {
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
	case value:
		return source.footprint() + memberFootprint*source.length()
	}
	return 0
}

func zintercard(c *Client, args [][]byte) {
	inputs, options, ok := c.inputArgs(args[1:])
	limit := 0
	for ; ok && len(options) > 0; options = options[2:] {
		if !c.check(len(options) > 1 && is(options[0], "limit"), errSyntax) {
			return
		}
		limit, ok = c.intArgAtLeast(options[1], 0, "ERR LIMIT can't be negative")
	}
	if ok {
		c.out.Int(zset.InterCard(c.e.env, inputs, limit))
	}
}
