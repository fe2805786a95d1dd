package sortedsets

import (
	"zset-playground/zset"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/score"
)

var rangeCost = core.Complexity{O: "log N + M", Note: core.ForRange}

var rangeCommands = []core.Command{
	{Name: "zrange", Arity: -4, KeysAt: core.FirstKey, Run: zrange, Syntax: "key start stop [BYSCORE|BYLEX] [REV] [LIMIT offset count] [WITHSCORES]", Complexity: rangeCost},
	{Name: "zrevrange", Arity: -4, KeysAt: core.FirstKey, Run: zrevrange, Syntax: "key start stop [WITHSCORES]", Complexity: rangeCost},
	{Name: "zrangebyscore", Arity: -4, KeysAt: core.FirstKey, Run: zrangebyscore, Syntax: "key min max [WITHSCORES] [LIMIT offset count]", Complexity: rangeCost},
	{Name: "zrevrangebyscore", Arity: -4, KeysAt: core.FirstKey, Run: zrevrangebyscore, Syntax: "key max min [WITHSCORES] [LIMIT offset count]", Complexity: rangeCost},
	{Name: "zrangebylex", Arity: -4, KeysAt: core.FirstKey, Run: zrangebylex, Syntax: "key min max [LIMIT offset count]", Complexity: rangeCost},
	{Name: "zrevrangebylex", Arity: -4, KeysAt: core.FirstKey, Run: zrevrangebylex, Syntax: "key max min [LIMIT offset count]", Complexity: rangeCost},
	{Name: "zrangestore", Arity: -5, Flags: core.Writes | core.Grows, KeysAt: core.FirstTwoKeys, Run: zrangestore, Syntax: "destination source start stop [BYSCORE|BYLEX] [REV] [LIMIT offset count]", Complexity: rangeCost},
	{Name: "zcount", Arity: 4, Flags: core.Fast, KeysAt: core.FirstKey, Run: zcount, Syntax: "key min max", Complexity: core.Complexity{O: "log N"}},
	{Name: "zlexcount", Arity: 4, Flags: core.Fast, KeysAt: core.FirstKey, Run: zlexcount, Syntax: "key min max", Complexity: core.Complexity{O: "log N"}},
	{Name: "zremrangebyrank", Arity: 4, Flags: core.Writes, KeysAt: core.FirstKey, Run: zremrangebyrank, Syntax: "key start stop", Complexity: rangeCost},
	{Name: "zremrangebyscore", Arity: 4, Flags: core.Writes, KeysAt: core.FirstKey, Run: zremrangebyscore, Syntax: "key min max", Complexity: rangeCost},
	{Name: "zremrangebylex", Arity: 4, Flags: core.Writes, KeysAt: core.FirstKey, Run: zremrangebylex, Syntax: "key min max", Complexity: rangeCost},
}

func zrange(c *core.Client, args [][]byte)           { replyRange(c, args, zset.ByRank, false, mayChoose) }
func zrevrange(c *core.Client, args [][]byte)        { replyRange(c, args, zset.ByRank, true, 0) }
func zrangebyscore(c *core.Client, args [][]byte)    { replyRange(c, args, zset.ByScore, false, 0) }
func zrevrangebyscore(c *core.Client, args [][]byte) { replyRange(c, args, zset.ByScore, true, 0) }
func zrangebylex(c *core.Client, args [][]byte)      { replyRange(c, args, zset.ByLex, false, 0) }
func zrevrangebylex(c *core.Client, args [][]byte)   { replyRange(c, args, zset.ByLex, true, 0) }

// rangeOptions are those that only some range commands take.
type rangeOptions uint8

const (
	mayScore rangeOptions = 1 << iota
	mayReverse
	mayMeasure // BYSCORE or BYLEX
	mayChoose  = mayReverse | mayMeasure
)

func replyRange(c *core.Client, args [][]byte, by zset.By, reverse bool, allowed rangeOptions) {
	q := zset.Query{By: by, Reverse: reverse, MembersOnly: true}
	if !rangeArgs(c, &q, args[2:], allowed|mayScore) {
		return
	}
	set, _, ok := Lookup(c, args[1])
	if set == nil {
		if ok {
			c.Out.Array(0)
		}
		return
	}
	l := layoutFor(c, !q.MembersOnly)
	mark := c.Out.Begin(l.elements(likelySize(&q, set.Len())))
	count := set.Range(&q, func(member []byte, score float64) {
		if l == membersOnly {
			c.Out.Bulk(member)
		} else {
			replyMember(c, l, member, score)
		}
	})
	c.Out.EndArray(mark, l.elements(count))
}

// rangeArgs reads two bounds and the options after them.
func rangeArgs(c *core.Client, q *zset.Query, args [][]byte, allowed rangeOptions) bool {
	if len(args) > 2 && !rangeOptionArgs(c, q, args[2:], allowed) {
		return false
	}
	if q.Reverse && q.By != zset.ByRank {
		return boundArgs(c, q, args[1], args[0])
	}
	return boundArgs(c, q, args[0], args[1])
}

func rangeOptionArgs(c *core.Client, q *zset.Query, args [][]byte, allowed rangeOptions) (ok bool) {
	withScores := false
	for ok = true; ok && len(args) > 0; args = args[1:] {
		switch option := args[0]; {
		case allowed&mayScore != 0 && core.Is(option, "withscores"):
			q.MembersOnly, withScores = false, true
		case len(args) > 2 && core.Is(option, "limit"):
			if q.Offset, ok = c.IntArg(args[1]); ok {
				q.Count, ok = c.IntArg(args[2])
			}
			q.Limited, args = true, args[2:]
		case allowed&mayReverse != 0 && core.Is(option, "rev"):
			q.Reverse, allowed = true, allowed&^mayReverse
		case allowed&mayMeasure != 0 && core.Is(option, "byscore"):
			q.By, allowed = zset.ByScore, allowed&^mayMeasure
		case allowed&mayMeasure != 0 && core.Is(option, "bylex"):
			q.By, allowed = zset.ByLex, allowed&^mayMeasure
		default:
			ok = c.Check(false, core.ErrSyntax)
		}
	}
	if q.By == zset.ByRank && q.Count == -1 { // Redis takes this count for no LIMIT at all
		q.Limited = false
	}
	return ok &&
		c.Check(!q.Limited || q.By != zset.ByRank, "ERR syntax error, LIMIT is only supported in combination with either BYSCORE or BYLEX") &&
		c.Check(!withScores || q.By != zset.ByLex, "ERR syntax error, WITHSCORES not supported in combination with BYLEX")
}

func boundArgs(c *core.Client, q *zset.Query, low, high []byte) (ok bool) {
	switch q.By {
	case zset.ByScore:
		if q.Min.Score, q.Min.Open, ok = score.ParseBound(low); ok {
			q.Max.Score, q.Max.Open, ok = score.ParseBound(high)
		}
		return c.Check(ok, "ERR min or max is not a float")
	case zset.ByLex:
		return c.Check(parseLexBound(&q.Min, low) && parseLexBound(&q.Max, high), "ERR min or max not valid string range item")
	}
	if q.Start, ok = c.IntArg(low); ok {
		q.Stop, ok = c.IntArg(high)
	}
	return ok
}

func parseLexBound(bound *zset.Bound, arg []byte) bool {
	switch {
	case core.Is(arg, "-"):
		bound.Infinite = -1
	case core.Is(arg, "+"):
		bound.Infinite = 1
	case len(arg) > 0 && (arg[0] == '[' || arg[0] == '('):
		bound.Member, bound.Open = arg[1:], arg[0] == '('
	default:
		return false
	}
	return true
}

func zcount(c *core.Client, args [][]byte)    { countRange(c, args, zset.ByScore) }
func zlexcount(c *core.Client, args [][]byte) { countRange(c, args, zset.ByLex) }

func countRange(c *core.Client, args [][]byte, by zset.By) {
	q := zset.Query{By: by}
	if !boundArgs(c, &q, args[2], args[3]) {
		return
	}
	if set, _, ok := Lookup(c, args[1]); set != nil {
		c.Out.Int(set.Count(&q))
	} else if ok {
		c.Out.Int(0)
	}
}

func zremrangebyrank(c *core.Client, args [][]byte)  { removeRange(c, args, zset.ByRank) }
func zremrangebyscore(c *core.Client, args [][]byte) { removeRange(c, args, zset.ByScore) }
func zremrangebylex(c *core.Client, args [][]byte)   { removeRange(c, args, zset.ByLex) }

func removeRange(c *core.Client, args [][]byte, by zset.By) {
	q := zset.Query{By: by}
	if !boundArgs(c, &q, args[2], args[3]) {
		return
	}
	if set, o, ok := Lookup(c, args[1]); set != nil {
		replyRemoved(c, o, set.RemoveRange(&q))
	} else if ok {
		c.Out.Int(0)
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
