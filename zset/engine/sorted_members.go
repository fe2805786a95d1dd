package engine

import (
	"zset-playground/zset"
	"zset-playground/zset/score"
)

func init() { register(FamilySortedSet, sortedMemberCommands) }

var sortedMemberCommands = []Command{
	{Name: "zadd", Arity: -4, flags: writes | grows | fast, keys: firstKey, run: zadd, Syntax: "key [NX|XX] [GT|LT] [CH] [INCR] score member [score member ...]", Complexity: "O(log N) per member"},
	{Name: "zincrby", Arity: 4, flags: writes | grows | fast, keys: firstKey, run: zincrby, Syntax: "key increment member", Complexity: "O(log N)"},
	{Name: "zrem", Arity: -3, flags: writes | fast, keys: firstKey, run: zrem, Syntax: "key member [member ...]", Complexity: "O(log N) per member"},
	{Name: "zcard", Arity: 2, flags: fast, keys: firstKey, run: zcard, Syntax: "key", Complexity: "O(1)"},
	{Name: "zscore", Arity: 3, flags: fast, keys: firstKey, run: zscore, Syntax: "key member", Complexity: "O(1)"},
	{Name: "zmscore", Arity: -3, flags: fast, keys: firstKey, run: zmscore, Syntax: "key member [member ...]", Complexity: "O(1) per member"},
	{Name: "zrank", Arity: -3, flags: fast, keys: firstKey, run: zrank, Syntax: "key member [WITHSCORE]", Complexity: "O(log N)"},
	{Name: "zrevrank", Arity: -3, flags: fast, keys: firstKey, run: zrevrank, Syntax: "key member [WITHSCORE]", Complexity: "O(log N)"},
	{Name: "zscan", Arity: -3, keys: firstKey, run: zscan, Syntax: "key cursor [MATCH pattern] [COUNT count]", Complexity: "O(1) per call, O(N) for a full pass"},
}

func zadd(c *Client, args [][]byte) { c.addMembers(args, 0) }

// zincrby looks for ZADD's options too, as Redis does, so an increment of "NX" is a syntax error.
func zincrby(c *Client, args [][]byte) { c.addMembers(args, zset.Incr) }

func (c *Client) addMembers(args [][]byte, flags zset.Flags) {
	pairs, countUpdates := args[2:], false
	if len(pairs[0]) > 0 && pairs[0][0] > '9' { // a digit or a sign starts no option
		pairs, flags, countUpdates = addOptions(pairs, flags)
	}
	if !c.check(len(pairs) > 0 && len(pairs)%2 == 0, errSyntax) || flags != 0 && !c.checkAddFlags(flags, len(pairs)/2) {
		return
	}
	scores := make([]float64, 0, 4)
	for i := 0; i < len(pairs); i += 2 {
		value, ok := score.Parse(pairs[i])
		if !c.check(ok, errNotFloat) {
			return
		}
		scores = append(scores, value)
	}
	set, o, ok := c.lookupSorted(args[1])
	if !ok {
		return
	}
	if o == nil && flags&zset.XX == 0 {
		created := c.e.newSortedSet(args[1])
		set, o = created.Set, c.store(args[1], created)
	}

	var tally [zset.NotANumber + 1]int
	last, outcome := 0.0, zset.Refused
	if o != nil {
		set.Expect(len(scores), len(pairs[1]))
		for i, value := range scores {
			last, outcome = set.Add(pairs[2*i+1], value, flags)
			tally[outcome]++
		}
		c.e.charge(o)
		if tally[zset.Added]+tally[zset.Updated] > 0 {
			c.e.announce(o)
		} else {
			c.e.changes++ // Expect may have changed the encoding, which no watcher minds
		}
	}

	switch {
	case flags&zset.Incr == 0 && countUpdates:
		c.out.Int(tally[zset.Added] + tally[zset.Updated])
	case flags&zset.Incr == 0:
		c.out.Int(tally[zset.Added])
	case outcome == zset.NotANumber:
		c.out.Error("ERR resulting score is not a number (NaN)")
	case outcome == zset.Refused:
		c.out.Null()
	default:
		c.out.Double(last)
	}
}

func addOptions(args [][]byte, flags zset.Flags) (pairs [][]byte, _ zset.Flags, countUpdates bool) {
	for ; len(args) > 0; args = args[1:] {
		switch option := args[0]; {
		case is(option, "nx"):
			flags |= zset.NX
		case is(option, "xx"):
			flags |= zset.XX
		case is(option, "gt"):
			flags |= zset.GT
		case is(option, "lt"):
			flags |= zset.LT
		case is(option, "incr"):
			flags |= zset.Incr
		case is(option, "ch"):
			countUpdates = true
		default:
			return args, flags, countUpdates
		}
	}
	return nil, flags, countUpdates
}

func (c *Client) checkAddFlags(flags zset.Flags, pairs int) bool {
	exclusive := flags & (zset.NX | zset.GT | zset.LT)
	return c.check(flags&zset.NX == 0 || flags&zset.XX == 0, "ERR XX and NX options at the same time are not compatible") &&
		c.check(exclusive&(exclusive-1) == 0, "ERR GT, LT, and/or NX options at the same time are not compatible") &&
		c.check(flags&zset.Incr == 0 || pairs == 1, "ERR INCR option supports a single increment-element pair")
}

func zrem(c *Client, args [][]byte) {
	set, o, ok := c.lookupSorted(args[1])
	if !ok {
		return
	}
	removed := 0
	for i := 2; i < len(args) && set != nil; i++ {
		if set.Remove(args[i]) {
			removed++
		}
	}
	c.replyRemoved(o, removed)
}

func (c *Client) replyRemoved(o *object, removed int) {
	if removed > 0 {
		c.changed(o)
	}
	c.out.Int(removed)
}

func zcard(c *Client, args [][]byte) {
	if set, _, ok := c.lookupSorted(args[1]); set != nil {
		c.out.Int(set.Len())
	} else if ok {
		c.out.Int(0)
	}
}

func zscore(c *Client, args [][]byte) {
	if set, _, ok := c.lookupSorted(args[1]); ok {
		c.replyScore(set, args[2])
	}
}

func zmscore(c *Client, args [][]byte) {
	if set, _, ok := c.lookupSorted(args[1]); ok {
		c.out.Array(len(args) - 2)
		for _, member := range args[2:] {
			c.replyScore(set, member)
		}
	}
}

func (c *Client) replyScore(set *zset.Set, member []byte) {
	if set != nil {
		if value, found := set.Score(member); found {
			c.out.Double(value)
			return
		}
	}
	c.out.Null()
}

func zrank(c *Client, args [][]byte)    { c.replyRank(args, false) }
func zrevrank(c *Client, args [][]byte) { c.replyRank(args, true) }

func (c *Client) replyRank(args [][]byte, reverse bool) {
	if len(args) > 4 {
		c.arityError()
		return
	}
	withScore := len(args) == 4
	if withScore && !c.check(is(args[3], "withscore"), errSyntax) {
		return
	}
	set, _, ok := c.lookupSorted(args[1])
	rank, value, found := 0, 0.0, false
	if set != nil {
		rank, value, found = set.Rank(args[2], reverse)
	}
	switch {
	case !ok:
	case found && withScore:
		c.out.Array(2)
		c.out.Int(rank)
		c.out.Double(value)
	case found:
		c.out.Int(rank)
	case withScore:
		c.out.NullArray()
	default:
		c.out.Null()
	}
}

func zscan(c *Client, args [][]byte) {
	s, o, ok := c.beginScan(args, TypeSortedSet)
	if !ok {
		return
	}
	set, format := o.value.(sortedSet), score.Append
	if set.Listpack() == nil {
		format = score.Append17
	}
	var text []byte
	c.endScan(s, set.Scan(s.cursor, s.count, func(member []byte, value float64) {
		if s.matches(member) {
			text = format(text[:0], value)
			s.add(member)
			s.add(text)
		}
	}))
}
