package sortedsets

import (
	"zset-playground/zset"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/score"
)

var memberCommands = []core.Command{
	{Name: "zadd", Arity: -4, Flags: core.Writes | core.Grows | core.Fast, KeysAt: core.FirstKey, Run: Add, Syntax: "key [NX|XX] [GT|LT] [CH] [INCR] score member [score member ...]", Complexity: core.Complexity{O: "log N", Note: core.PerMember}},
	{Name: "zincrby", Arity: 4, Flags: core.Writes | core.Grows | core.Fast, KeysAt: core.FirstKey, Run: zincrby, Syntax: "key increment member", Complexity: core.Complexity{O: "log N"}},
	{Name: "zrem", Arity: -3, Flags: core.Writes | core.Fast, KeysAt: core.FirstKey, Run: zrem, Syntax: "key member [member ...]", Complexity: core.Complexity{O: "log N", Note: core.PerMember}},
	{Name: "zcard", Arity: 2, Flags: core.Fast, KeysAt: core.FirstKey, Run: zcard, Syntax: "key", Complexity: core.Complexity{O: "1"}},
	{Name: "zscore", Arity: 3, Flags: core.Fast, KeysAt: core.FirstKey, Run: zscore, Syntax: "key member", Complexity: core.Complexity{O: "1"}},
	{Name: "zmscore", Arity: -3, Flags: core.Fast, KeysAt: core.FirstKey, Run: zmscore, Syntax: "key member [member ...]", Complexity: core.Complexity{O: "1", Note: core.PerMember}},
	{Name: "zrank", Arity: -3, Flags: core.Fast, KeysAt: core.FirstKey, Run: zrank, Syntax: "key member [WITHSCORE]", Complexity: core.Complexity{O: "log N"}},
	{Name: "zrevrank", Arity: -3, Flags: core.Fast, KeysAt: core.FirstKey, Run: zrevrank, Syntax: "key member [WITHSCORE]", Complexity: core.Complexity{O: "log N"}},
	{Name: "zscan", Arity: -3, KeysAt: core.FirstKey, Run: zscan, Syntax: "key cursor [MATCH pattern] [COUNT count]", Complexity: core.Complexity{O: "1", Note: core.PerScanCall}},
}

// Add is ZADD.
func Add(c *core.Client, args [][]byte) { addMembers(c, args, 0) }

// zincrby looks for ZADD's options too, as Redis does, so an increment of "NX" is a syntax error.
func zincrby(c *core.Client, args [][]byte) { addMembers(c, args, zset.Incr) }

func addMembers(c *core.Client, args [][]byte, flags zset.Flags) {
	pairs, countUpdates := args[2:], false
	if len(pairs[0]) > 0 && pairs[0][0] > '9' { // a digit or a sign starts no option
		pairs, flags, countUpdates = addOptions(pairs, flags)
	}
	if !c.Check(len(pairs) > 0 && len(pairs)%2 == 0, core.ErrSyntax) || flags != 0 && !checkAddFlags(c, flags, len(pairs)/2) {
		return
	}
	scores := make([]float64, 0, 4)
	for i := 0; i < len(pairs); i += 2 {
		value, ok := score.Parse(pairs[i])
		if !c.Check(ok, core.ErrNotFloat) {
			return
		}
		scores = append(scores, value)
	}
	set, o, ok := Lookup(c, args[1])
	if !ok {
		return
	}
	if o == nil && flags&zset.XX == 0 {
		created := newSortedSet(c.Engine, args[1])
		set, o = created.Set, c.Store(args[1], created)
	}

	var tally [zset.NotANumber + 1]int
	last, outcome := 0.0, zset.Refused
	if o != nil {
		set.Expect(len(scores), len(pairs[1]))
		for i, value := range scores {
			last, outcome = set.Add(pairs[2*i+1], value, flags)
			tally[outcome]++
		}
		if tally[zset.Added]+tally[zset.Updated] > 0 {
			c.Updated(o)
		} else {
			c.Rearranged(o) // Expect may have changed the encoding
		}
	}

	switch {
	case flags&zset.Incr == 0 && countUpdates:
		c.Out.Int(tally[zset.Added] + tally[zset.Updated])
	case flags&zset.Incr == 0:
		c.Out.Int(tally[zset.Added])
	case outcome == zset.NotANumber:
		c.Out.Error("ERR resulting score is not a number (NaN)")
	case outcome == zset.Refused:
		c.Out.Null()
	default:
		c.Out.Double(last)
	}
}

func addOptions(args [][]byte, flags zset.Flags) (pairs [][]byte, _ zset.Flags, countUpdates bool) {
	for ; len(args) > 0; args = args[1:] {
		switch option := args[0]; {
		case core.Is(option, "nx"):
			flags |= zset.NX
		case core.Is(option, "xx"):
			flags |= zset.XX
		case core.Is(option, "gt"):
			flags |= zset.GT
		case core.Is(option, "lt"):
			flags |= zset.LT
		case core.Is(option, "incr"):
			flags |= zset.Incr
		case core.Is(option, "ch"):
			countUpdates = true
		default:
			return args, flags, countUpdates
		}
	}
	return nil, flags, countUpdates
}

func checkAddFlags(c *core.Client, flags zset.Flags, pairs int) bool {
	exclusive := flags & (zset.NX | zset.GT | zset.LT)
	return c.Check(flags&zset.NX == 0 || flags&zset.XX == 0, "ERR XX and NX options at the same time are not compatible") &&
		c.Check(exclusive&(exclusive-1) == 0, "ERR GT, LT, and/or NX options at the same time are not compatible") &&
		c.Check(flags&zset.Incr == 0 || pairs == 1, "ERR INCR option supports a single increment-element pair")
}

func zrem(c *core.Client, args [][]byte) {
	set, o, ok := Lookup(c, args[1])
	if !ok {
		return
	}
	removed := 0
	for i := 2; i < len(args) && set != nil; i++ {
		if set.Remove(args[i]) {
			removed++
		}
	}
	replyRemoved(c, o, removed)
}

func replyRemoved(c *core.Client, o *core.Object, removed int) {
	if removed > 0 {
		c.Changed(o)
	}
	c.Out.Int(removed)
}

func zcard(c *core.Client, args [][]byte) {
	if set, _, ok := Lookup(c, args[1]); set != nil {
		c.Out.Int(set.Len())
	} else if ok {
		c.Out.Int(0)
	}
}

func zscore(c *core.Client, args [][]byte) {
	if set, _, ok := Lookup(c, args[1]); ok {
		replyScore(c, set, args[2])
	}
}

func zmscore(c *core.Client, args [][]byte) {
	if set, _, ok := Lookup(c, args[1]); ok {
		c.Out.Array(len(args) - 2)
		for _, member := range args[2:] {
			replyScore(c, set, member)
		}
	}
}

func replyScore(c *core.Client, set *zset.Set, member []byte) {
	if set != nil {
		if value, found := set.Score(member); found {
			c.Out.Double(value)
			return
		}
	}
	c.Out.Null()
}

func zrank(c *core.Client, args [][]byte)    { replyRank(c, args, false) }
func zrevrank(c *core.Client, args [][]byte) { replyRank(c, args, true) }

func replyRank(c *core.Client, args [][]byte, reverse bool) {
	if len(args) > 4 {
		c.ArityError()
		return
	}
	withScore := len(args) == 4
	if withScore && !c.Check(core.Is(args[3], "withscore"), core.ErrSyntax) {
		return
	}
	set, _, ok := Lookup(c, args[1])
	rank, value, found := 0, 0.0, false
	if set != nil {
		rank, value, found = set.Rank(args[2], reverse)
	}
	switch {
	case !ok:
	case found && withScore:
		c.Out.Array(2)
		c.Out.Int(rank)
		c.Out.Double(value)
	case found:
		c.Out.Int(rank)
	case withScore:
		c.Out.NullArray()
	default:
		c.Out.Null()
	}
}

func zscan(c *core.Client, args [][]byte) {
	s, o, ok := c.BeginScan(args, Type, false)
	if !ok {
		return
	}
	set, format := o.Value.(sortedSet), score.Append
	if set.Listpack() == nil {
		format = score.Append17
	}
	var text []byte
	c.EndScan(s, set.Scan(s.Cursor, s.Count, func(member []byte, value float64) {
		if s.Matches(member) {
			text = format(text[:0], value)
			s.Add(member)
			s.Add(text)
		}
	}))
}
