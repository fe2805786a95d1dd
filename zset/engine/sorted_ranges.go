package engine

import (
	"zset-playground/zset"
	"zset-playground/zset/score"
)

func init() { register(FamilySortedSet, sortedRangeCommands) }

const rangeCost = "O(log N + M) for M members in the range"

var sortedRangeCommands = []Command{
	{Name: "zrange", Arity: -4, keys: firstKey, run: zrange, Syntax: "key start stop [BYSCORE|BYLEX] [REV] [LIMIT offset count] [WITHSCORES]", Complexity: rangeCost},
	{Name: "zrevrange", Arity: -4, keys: firstKey, run: zrevrange, Syntax: "key start stop [WITHSCORES]", Complexity: rangeCost},
	{Name: "zrangebyscore", Arity: -4, keys: firstKey, run: zrangebyscore, Syntax: "key min max [WITHSCORES] [LIMIT offset count]", Complexity: rangeCost},
	{Name: "zrevrangebyscore", Arity: -4, keys: firstKey, run: zrevrangebyscore, Syntax: "key max min [WITHSCORES] [LIMIT offset count]", Complexity: rangeCost},
	{Name: "zrangebylex", Arity: -4, keys: firstKey, run: zrangebylex, Syntax: "key min max [LIMIT offset count]", Complexity: rangeCost},
	{Name: "zrevrangebylex", Arity: -4, keys: firstKey, run: zrevrangebylex, Syntax: "key max min [LIMIT offset count]", Complexity: rangeCost},
	{Name: "zrangestore", Arity: -5, flags: writes | grows, keys: firstTwoKeys, run: zrangestore, Syntax: "destination source start stop [BYSCORE|BYLEX] [REV] [LIMIT offset count]", Complexity: rangeCost},
	{Name: "zcount", Arity: 4, flags: fast, keys: firstKey, run: zcount, Syntax: "key min max", Complexity: "O(log N)"},
	{Name: "zlexcount", Arity: 4, flags: fast, keys: firstKey, run: zlexcount, Syntax: "key min max", Complexity: "O(log N)"},
	{Name: "zremrangebyrank", Arity: 4, flags: writes, keys: firstKey, run: zremrangebyrank, Syntax: "key start stop", Complexity: rangeCost},
	{Name: "zremrangebyscore", Arity: 4, flags: writes, keys: firstKey, run: zremrangebyscore, Syntax: "key min max", Complexity: rangeCost},
	{Name: "zremrangebylex", Arity: 4, flags: writes, keys: firstKey, run: zremrangebylex, Syntax: "key min max", Complexity: rangeCost},
}

func zrange(c *Client, args [][]byte)           { c.replyRange(args, zset.ByRank, false, mayChoose) }
func zrevrange(c *Client, args [][]byte)        { c.replyRange(args, zset.ByRank, true, 0) }
func zrangebyscore(c *Client, args [][]byte)    { c.replyRange(args, zset.ByScore, false, 0) }
func zrevrangebyscore(c *Client, args [][]byte) { c.replyRange(args, zset.ByScore, true, 0) }
func zrangebylex(c *Client, args [][]byte)      { c.replyRange(args, zset.ByLex, false, 0) }
func zrevrangebylex(c *Client, args [][]byte)   { c.replyRange(args, zset.ByLex, true, 0) }

// rangeOptions are those that only some range commands take.
type rangeOptions uint8

const (
	mayScore rangeOptions = 1 << iota
	mayReverse
	mayMeasure // BYSCORE or BYLEX
	mayChoose  = mayReverse | mayMeasure
)

func (c *Client) replyRange(args [][]byte, by zset.By, reverse bool, allowed rangeOptions) {
	q := zset.Query{By: by, Reverse: reverse, MembersOnly: true}
	if !c.rangeArgs(&q, args[2:], allowed|mayScore) {
		return
	}
	set, _, ok := c.lookupSorted(args[1])
	if set == nil {
		if ok {
			c.out.Array(0)
		}
		return
	}
	l := c.layoutFor(!q.MembersOnly)
	mark := c.out.Begin(l.elements(likelySize(&q, set.Len())))
	count := set.Range(&q, func(member []byte, score float64) {
		if l == membersOnly {
			c.out.Bulk(member)
		} else {
			c.replyMember(l, member, score)
		}
	})
	c.out.EndArray(mark, l.elements(count))
}

// rangeArgs reads two bounds and the options after them.
func (c *Client) rangeArgs(q *zset.Query, args [][]byte, allowed rangeOptions) bool {
	if len(args) > 2 && !c.rangeOptionArgs(q, args[2:], allowed) {
		return false
	}
	if q.Reverse && q.By != zset.ByRank {
		return c.boundArgs(q, args[1], args[0])
	}
	return c.boundArgs(q, args[0], args[1])
}

func (c *Client) rangeOptionArgs(q *zset.Query, args [][]byte, allowed rangeOptions) (ok bool) {
	withScores := false
	for ok = true; ok && len(args) > 0; args = args[1:] {
		switch option := args[0]; {
		case allowed&mayScore != 0 && is(option, "withscores"):
			q.MembersOnly, withScores = false, true
		case len(args) > 2 && is(option, "limit"):
			if q.Offset, ok = c.intArg(args[1]); ok {
				q.Count, ok = c.intArg(args[2])
			}
			q.Limited, args = true, args[2:]
		case allowed&mayReverse != 0 && is(option, "rev"):
			q.Reverse, allowed = true, allowed&^mayReverse
		case allowed&mayMeasure != 0 && is(option, "byscore"):
			q.By, allowed = zset.ByScore, allowed&^mayMeasure
		case allowed&mayMeasure != 0 && is(option, "bylex"):
			q.By, allowed = zset.ByLex, allowed&^mayMeasure
		default:
			ok = c.check(false, errSyntax)
		}
	}
	if q.By == zset.ByRank && q.Count == -1 { // Redis takes this count for no LIMIT at all
		q.Limited = false
	}
	return ok &&
		c.check(!q.Limited || q.By != zset.ByRank, "ERR syntax error, LIMIT is only supported in combination with either BYSCORE or BYLEX") &&
		c.check(!withScores || q.By != zset.ByLex, "ERR syntax error, WITHSCORES not supported in combination with BYLEX")
}

func (c *Client) boundArgs(q *zset.Query, low, high []byte) (ok bool) {
	switch q.By {
	case zset.ByScore:
		if q.Min.Score, q.Min.Open, ok = score.ParseBound(low); ok {
			q.Max.Score, q.Max.Open, ok = score.ParseBound(high)
		}
		return c.check(ok, "ERR min or max is not a float")
	case zset.ByLex:
		return c.check(parseLexBound(&q.Min, low) && parseLexBound(&q.Max, high), "ERR min or max not valid string range item")
	}
	if q.Start, ok = c.intArg(low); ok {
		q.Stop, ok = c.intArg(high)
	}
	return ok
}

func parseLexBound(bound *zset.Bound, arg []byte) bool {
	switch {
	case is(arg, "-"):
		bound.Infinite = -1
	case is(arg, "+"):
		bound.Infinite = 1
	case len(arg) > 0 && (arg[0] == '[' || arg[0] == '('):
		bound.Member, bound.Open = arg[1:], arg[0] == '('
	default:
		return false
	}
	return true
}

func zcount(c *Client, args [][]byte)    { c.countRange(args, zset.ByScore) }
func zlexcount(c *Client, args [][]byte) { c.countRange(args, zset.ByLex) }

func (c *Client) countRange(args [][]byte, by zset.By) {
	q := zset.Query{By: by}
	if !c.boundArgs(&q, args[2], args[3]) {
		return
	}
	if set, _, ok := c.lookupSorted(args[1]); set != nil {
		c.out.Int(set.Count(&q))
	} else if ok {
		c.out.Int(0)
	}
}

func zremrangebyrank(c *Client, args [][]byte)  { c.removeRange(args, zset.ByRank) }
func zremrangebyscore(c *Client, args [][]byte) { c.removeRange(args, zset.ByScore) }
func zremrangebylex(c *Client, args [][]byte)   { c.removeRange(args, zset.ByLex) }

func (c *Client) removeRange(args [][]byte, by zset.By) {
	q := zset.Query{By: by}
	if !c.boundArgs(&q, args[2], args[3]) {
		return
	}
	if set, o, ok := c.lookupSorted(args[1]); set != nil {
		c.replyRemoved(o, set.RemoveRange(&q))
	} else if ok {
		c.out.Int(0)
	}
}

// likelySize guesses the size of a range, so that its reply seldom has to move.
func likelySize(q *zset.Query, length int) int {
	switch {
	case q.By == zset.ByRank && q.Start >= 0 && q.Stop >= q.Start:
		return min(q.Stop-q.Start, length-1) + 1
	case q.Limited && q.Count >= 0:
		return min(q.Count, length)
	}
	return length
}
