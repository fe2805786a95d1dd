package streams

import (
	"math"

	"zset-playground/zset/engine/core"
)

func xclaim(c *core.Client, args [][]byte) {
	s, o, g := lookupGroup(c, args[1], args[2], "")
	if g == nil {
		return
	}
	number := func(arg []byte, what string) (int, bool) {
		return numberArg(c, arg, "ERR Invalid "+what+" argument for XCLAIM")
	}
	minIdle, ok := number(args[4], "min-idle-time")
	var ids []id
	var entries []*entry
	for _, arg := range args[5:] {
		a, isID := parseID(arg, 0)
		if !isID {
			break
		}
		if ids = append(ids, a); s.find(a) != nil {
			entries = append(entries, s.find(a))
		}
	}
	time, deliveries, force, justIDs, last := -1, -1, false, false, id{}
	for i := 5 + len(ids); i < len(args) && ok; i++ {
		switch arg, more := args[i], i+1 < len(args); {
		case core.Is(arg, "force"):
			force = true
		case core.Is(arg, "justid"):
			justIDs = true
		case more && core.Is(arg, "idle"):
			i++
			time, ok = number(args[i], "IDLE option")
			time = now(c) - time
		case more && core.Is(arg, "time"):
			i++
			time, ok = number(args[i], "TIME option")
		case more && core.Is(arg, "retrycount"):
			i++
			deliveries, ok = number(args[i], "RETRYCOUNT option")
		case more && core.Is(arg, "lastid"):
			i++
			last, ok = idArg(c, args[i])
		default:
			ok = c.Check(false, "ERR Unrecognized XCLAIM option "+quoted(arg))
		}
	}
	if !ok || !justIDs && !c.ReplyFits(replySize(entries)) || !c.Borrow(recordBytes*len(ids)+len(args[3])) {
		return
	}
	if g.last.before(last) {
		g.last = last
	}
	if time < 0 || time > now(c) {
		time = now(c)
	}
	who, claimed := g.meet(c, s, args[3]), entries[:0]
	for _, a := range ids {
		e, p := s.find(a), g.pending.find(a)
		if e == nil {
			g.acknowledge(s, a)
			continue
		}
		if p == nil && force {
			p = g.hold(s, a)
			p.deliveries = 1
		}
		if p == nil || p.owner != nil && now(c)-p.time < minIdle {
			continue
		}
		if g.assign(p, who, time); deliveries >= 0 {
			p.deliveries = deliveries
		} else if !justIDs {
			p.countDelivery()
		}
		who.active, claimed = now(c), append(claimed, e)
	}
	replyClaimed(c, claimed, justIDs)
	c.Rearranged(o)
}

func replyClaimed(c *core.Client, entries []*entry, justIDs bool) {
	if !justIDs {
		replyEntries(c, entries)
		return
	}
	c.Out.Array(len(entries))
	for _, e := range entries {
		replyID(c, e.id)
	}
}

// triesPerClaim is how many pending entries XAUTOCLAIM looks at for each that it may take.
const triesPerClaim = 10

func xautoclaim(c *core.Client, args [][]byte) {
	const errCount = "ERR COUNT must be > 0"
	minIdle, ok := numberArg(c, args[4], "ERR Invalid min-idle-time argument for XAUTOCLAIM")
	start, count, justIDs := id{}, 100, false
	if ok {
		start, ok = startArg(c, args[5])
	}
	for i := 6; i < len(args) && ok; i++ {
		if i+1 < len(args) && core.Is(args[i], "count") {
			i++
			count, ok = c.IntArgAtLeast(args[i], 1, errCount)
			ok = ok && c.Check(count <= math.MaxInt/16, errCount)
		} else {
			justIDs, ok = true, c.Check(core.Is(args[i], "justid"), core.ErrSyntax)
		}
	}
	if !ok {
		return
	}
	s, o, g := lookupGroup(c, args[1], args[2], "")
	if g == nil {
		return
	}
	var claimed, gone []*entry
	at := g.pending.seek(start)
	for tries := count * triesPerClaim; tries > 0 && len(claimed)+len(gone) < count && at < g.pending.length; tries, at = tries-1, at+1 {
		p := g.pending.at(at)
		if e := s.find(p.id); e == nil {
			gone = append(gone, &entry{id: p.id})
		} else if p.owner == nil || now(c)-p.time >= minIdle {
			claimed = append(claimed, e)
		}
	}
	if !justIDs && !c.ReplyFits(replySize(claimed)) || !c.Borrow(len(args[3])) {
		return
	}
	cursor, who := id{}, g.meet(c, s, args[3])
	if p := g.pending.at(at); p != nil {
		cursor = p.id
	}
	for _, e := range claimed {
		p := g.pending.find(e.id)
		if g.assign(p, who, now(c)); !justIDs {
			p.countDelivery()
		}
		who.active = now(c)
	}
	for _, e := range gone {
		g.acknowledge(s, e.id)
	}
	c.Out.Array(3)
	replyID(c, cursor)
	replyClaimed(c, claimed, justIDs)
	replyClaimed(c, gone, true)
	c.Rearranged(o)
}
