package streams

import (
	"math"

	"zset-playground/zset/engine/core"
)

func xack(c *core.Client, args [][]byte) {
	s, o, ok := lookup(c, args[1])
	if g := s.group(args[2]); g == nil && ok {
		c.Out.Int(0)
	} else if !ok {
		return
	} else if ids, ok := idArgs(c, args[3:]); ok {
		before := g.pending.length
		for _, a := range ids {
			g.acknowledge(s, a)
		}
		replyTouched(c, o, before-g.pending.length)
	}
}

// replyTouched is for changes to a group, which break no WATCH.
func replyTouched(c *core.Client, o *core.Object, count int) {
	if c.Out.Int(count); count > 0 {
		c.Rearranged(o)
	}
}

var nackModes = []string{"silent", "fail", "fatal"}

func xnack(c *core.Client, args [][]byte) {
	s, o, g := lookupGroup(c, args[1], args[2], "")
	mode := core.OneOf(args[3], nackModes)
	ok, force, deliveries := g != nil && c.Check(mode != "", "ERR mode must be SILENT, FAIL, or FATAL"), false, -1
	var listed [][]byte
	for rest := args[4:]; ok && len(rest) > 0; rest = rest[1:] {
		switch {
		case len(rest) > 1 && core.Is(rest[0], "ids"):
			ok = listedIDs(c, &rest, &listed, math.MaxInt32, "ERR numids must be a positive integer", "ERR number of IDs doesn't match numids")
		case core.Is(rest[0], "force"):
			force = true
		case len(rest) > 1 && core.Is(rest[0], "retrycount"):
			rest = rest[1:]
			deliveries, ok = countArg(c, rest[0], "ERR Invalid RETRYCOUNT value, must be >= 0")
		default:
			ok = c.Check(false, "ERR Unrecognized XNACK option "+quoted(rest[0]))
		}
	}
	if !ok || !c.Check(listed != nil, errSyntaxBecause+"expected IDS keyword") {
		return
	}
	ids, ok := idArgs(c, listed)
	if !ok {
		return
	}
	count := 0
	for _, a := range ids {
		if g.pending.find(a) == nil && (!force || s.find(a) == nil) {
			continue
		}
		p := g.hold(s, a)
		switch g.assign(p, nil, 0); {
		case deliveries >= 0:
			p.deliveries = deliveries
		case mode == "fatal":
			p.deliveries = math.MaxInt
		case mode == "silent":
			p.deliveries = max(p.deliveries-1, 0)
		}
		count++
	}
	replyTouched(c, o, count)
}

func xpending(c *core.Client, args [][]byte) {
	rest := args[3:]
	ok, minIdle, count := c.Check(len(rest) == 0 || len(rest) >= 3 && len(rest) <= 6, core.ErrSyntax), 0, 0
	var start, end id
	if ok && len(rest) > 0 && core.Is(rest[0], "idle") {
		minIdle, ok = c.IntArg(rest[1])
		ok, rest = ok && c.Check(len(rest) >= 5, core.ErrSyntax), rest[2:]
	}
	if ok && len(rest) > 0 {
		if count, ok = c.IntArg(rest[2]); ok {
			start, end, ok = rangeArgs(c, rest[0], rest[1])
		}
	}
	if !ok {
		return
	}
	_, _, g := lookupGroup(c, args[1], args[2], "")
	if g == nil {
		return
	}
	if len(rest) == 0 {
		g.replySummary(c)
		return
	}
	mark, listed, list := c.Out.Begin(0), 0, &g.pending
	if len(rest) > 3 {
		if _, who := g.consumer(rest[3]); who != nil {
			list = &who.pending
		} else {
			list = &byID{}
		}
	}
	for at := list.seek(start); at < list.length; at++ {
		p := list.at(at)
		if listed >= count || end.before(p.id) || c.Out.Overflowed {
			break
		}
		idle := -1
		if p.owner != nil {
			idle = max(now(c)-p.time, 0)
		}
		if idle < 0 || idle >= minIdle {
			p.reply(c, true, idle)
			listed++
		}
	}
	c.Out.EndArray(mark, listed)
}

func (p *pending) reply(c *core.Client, withOwner bool, time int) {
	if withOwner {
		c.Out.Array(4)
	} else {
		c.Out.Array(3)
	}
	if replyID(c, p.id); p.owner == nil {
		c.Texts("")
	} else if withOwner {
		c.Texts(p.owner.name)
	}
	c.Out.Int(time)
	c.Out.Int(p.deliveries)
}

func (g *group) replySummary(c *core.Client) {
	c.Out.Array(4)
	if c.Out.Int(g.pending.length); g.pending.length == 0 {
		c.Out.Null()
		c.Out.Null()
		c.Out.NullArray()
		return
	}
	replyID(c, g.pending.at(0).id)
	replyID(c, g.pending.at(g.pending.length-1).id)
	mark, listed := c.Out.Begin(0), 0
	for _, who := range g.consumers {
		if who.pending.length > 0 {
			c.Out.Array(2)
			c.Texts(who.name)
			c.Out.BulkInt(who.pending.length)
			listed++
		}
	}
	c.Out.EndArray(mark, listed)
}
