package streams

import (
	"math"

	"zset-playground/zset/engine/core"
)

// reading is an XREAD or XREADGROUP. One that waits is kept, so that "$" and the deadline stay what they were.
type reading struct {
	group, consumer []byte // borrowed, so not for use while it waits
	grouped, blocks bool
	noAck           bool
	count           int
	minIdle         int // of the pending entries to claim, or -1
	deadline        int64
	sources         []source
}

type source struct {
	key     string
	after   id // greatestID in a group means new entries
	stream  *stream
	group   *group
	signals int
}

// Ready is part of core.Waiting. A group's reader must also hear that its stream has gone.
func (r *reading) Ready(key string, v core.Value) bool {
	s, _ := v.(*stream)
	for _, from := range r.sources {
		if from.key == key {
			return s == nil && r.grouped || s != nil && (s != from.stream || s.signals != from.signals)
		}
	}
	return false
}

// ReadyAt is part of core.Waiting. With CLAIM, it is when a pending entry will have been idle for long enough.
func (r *reading) ReadyAt() (ms int64) {
	soonest := math.MaxInt
	for i := 0; i < len(r.sources) && r.minIdle >= 0; i++ {
		for at, idle := 0, &r.sources[i].group.idle; at < idle.length; at++ {
			if p := idle.at(at); r.sources[i].stream.find(p.id) != nil {
				soonest = min(soonest, p.time+min(r.minIdle, math.MaxInt-p.time))
				break
			}
		}
	}
	return int64(soonest)
}

// readOptions gives the arguments after STREAMS, or nil if it has replied.
func (r *reading) readOptions(c *core.Client, args [][]byte) (streams [][]byte) {
	inGroup := func(option string) bool {
		return c.Check(r.grouped, "ERR The "+option+" option is only supported by XREADGROUP. You called XREAD instead.")
	}
	ok, named := true, false
	for i := 1; i < len(args) && ok && streams == nil; i++ {
		switch arg, more := args[i], len(args)-i-1; {
		case more > 0 && core.Is(arg, "claim"):
			if i, ok = i+1, inGroup("CLAIM"); ok {
				r.minIdle, ok = numberArg(c, args[i], "ERR min-idle-time is not an integer or out of range")
				ok = ok && c.Check(r.minIdle >= 0, "ERR min-idle-time must be a positive integer")
			}
		case more > 0 && core.Is(arg, "block"):
			i++
			ok = r.readTimeout(c, args[i])
		case more > 0 && core.Is(arg, "count"):
			i++
			r.count, ok = c.IntArg(args[i])
		case more > 0 && core.Is(arg, "streams"):
			symbols := "ID, '+', or '$'"
			if r.grouped {
				symbols = "ID or '>'"
			}
			streams = args[i+1:]
			ok = more%2 == 0 || c.Check(false, "ERR Unbalanced '"+c.Command.Name+"' list of streams: for each stream key an "+symbols+" must be specified.")
		case more > 1 && core.Is(arg, "group"):
			r.group, r.consumer, named = args[i+1], args[i+2], true
			i, ok = i+2, inGroup("GROUP")
		case core.Is(arg, "noack"):
			r.noAck, ok = true, inGroup("NOACK")
		default:
			ok = c.Check(false, core.ErrSyntax)
		}
	}
	if ok && c.Check(streams != nil, core.ErrSyntax) && c.Check(named == r.grouped, "ERR Missing GROUP option for XREADGROUP") {
		return streams
	}
	return nil
}

func (r *reading) readTimeout(c *core.Client, arg []byte) bool {
	ms, ok := numberArg(c, arg, "ERR timeout is not an integer or out of range")
	if r.blocks, r.deadline = true, 0; !ok || ms == 0 {
		return ok
	}
	r.deadline = int64(now(c) + ms)
	return c.Check(ms > 0, "ERR timeout is negative") && c.Check(ms <= math.MaxInt-now(c), "ERR timeout is out of range")
}

func (r *reading) addSource(c *core.Client, key, place []byte) bool {
	s, _, ok := lookup(c, key)
	var g *group
	if ok && r.grouped {
		_, _, g = lookupGroup(c, key, r.group, " in XREADGROUP with GROUP option")
		ok = g != nil
	}
	after := s.last
	switch newest := core.Is(place, "+"); {
	case !ok:
	case newest || core.Is(place, "$"):
		if symbol := string(place[:1]); r.grouped {
			return c.Check(false, "ERR The "+symbol+" ID is meaningless in the context of XREADGROUP: you want to read the history of this consumer "+
				"by specifying a proper ID, or use the > ID to get new messages. The "+symbol+" ID would just return an empty result set.")
		}
		if newest && s.Len() > 0 {
			after = s.entries.at(s.Len() - 1).id.previous()
		} else if newest {
			after = id{}
		}
	case core.Is(place, ">"):
		after = greatestID
		ok = c.Check(r.grouped, "ERR The > ID can be specified only when calling XREADGROUP using the GROUP <group> <consumer> option.")
	default:
		after, ok = idArg(c, place)
	}
	r.sources = append(r.sources, source{string(key), after, s, g, s.signals})
	return ok
}

func xread(c *core.Client, args [][]byte) {
	r := &reading{grouped: c.Command.Writes(), minIdle: -1}
	streams := r.readOptions(c, args)
	if streams == nil {
		return
	}
	keys, places := streams[:len(streams)/2], streams[len(streams)/2:]
	earlier, _ := c.Woken.(*reading)
	for i, key := range keys {
		if !r.addSource(c, key, places[i]) {
			return
		}
		if earlier != nil && core.Is(places[i], "$") {
			r.sources[i].after = earlier.sources[i].after
		}
	}
	if earlier != nil {
		r.deadline = earlier.deadline
	}
	if r.grouped && !r.fits(c) {
		return
	}
	start := len(c.Out.Buf)
	mark, answered := c.Out.Begin(1), 0
	for i, from := range r.sources {
		before := len(c.Out.Buf)
		if !c.Out.RESP3 {
			c.Out.Array(2)
		}
		if c.Out.Bulk(keys[i]); r.answer(c, keys[i], from) {
			answered++
		} else {
			c.Out.Buf = c.Out.Buf[:before]
		}
	}
	switch {
	case answered == 0:
		c.Out.Buf, r.group, r.consumer = c.Out.Buf[:start], nil, nil
		if !r.blocks || !c.BlockUntil(keys, r, r.deadline) {
			c.Out.NullArray()
		}
	case c.Out.RESP3:
		c.Out.EndMap(mark, answered)
	default:
		c.Out.EndArray(mark, answered)
	}
}

// fits refuses a group's read before it has delivered anything, if the reply or the pending entries would be too much.
func (r *reading) fits(c *core.Client) bool {
	size, held := 0, 0
	for _, from := range r.sources {
		s := from.stream
		if g := from.group; from.after == greatestID {
			fresh := s.after(g.last, r.count)
			size, held = size+replySize(fresh), held+len(fresh)
			for _, p := range r.claimable(c, s, g) {
				size += s.find(p.id).footprint()
			}
		}
	}
	return c.ReplyFits(size) && c.Borrow(recordBytes*held+len(r.consumer)*len(r.sources))
}

// answer writes what a stream has for the reader, and says whether that is worth sending.
func (r *reading) answer(c *core.Client, key []byte, from source) bool {
	s := from.stream
	if !r.grouped {
		entries := s.after(from.after, r.count)
		replyEntries(c, entries)
		return len(entries) > 0
	}
	g := from.group
	known := len(g.consumers)
	who, given := g.meet(c, s, r.consumer), 0
	if from.after == greatestID {
		given = r.deliver(c, s, g, who)
	} else {
		given = r.deliverAgain(c, s, g, who, from.after.next())
	}
	if given > 0 || len(g.consumers) > known {
		c.Rearranged(c.Find(key))
	}
	return given > 0 || from.after != greatestID
}

// claimable is the pending entries that CLAIM takes, longest idle first.
func (r *reading) claimable(c *core.Client, s *stream, g *group) (idle []*pending) {
	for at := range g.idle.length {
		p := g.idle.at(at)
		if r.minIdle < 0 || now(c)-p.time < r.minIdle || r.count > 0 && len(idle) == r.count {
			break
		}
		if s.find(p.id) != nil {
			idle = append(idle, p)
		}
	}
	return idle
}

func (r *reading) deliver(c *core.Client, s *stream, g *group, who *consumer) (count int) {
	claimed, fresh := r.claimable(c, s, g), s.after(g.last, r.count)
	if r.count > 0 {
		fresh = fresh[:min(len(fresh), r.count-len(claimed))]
	}
	c.Out.Array(len(claimed) + len(fresh))
	for _, p := range claimed {
		s.find(p.id).reply(c, 2)
		c.Out.Int(now(c) - p.time)
		c.Out.Int(p.deliveries)
		p.redeliver(c, g, who)
		who.active = now(c)
	}
	for _, e := range fresh {
		if g.advance(s, e.id); r.minIdle < 0 {
			e.reply(c, 0)
		} else {
			e.reply(c, 2)
			c.Out.Int(0)
			c.Out.Int(0)
		}
		if !r.noAck {
			p := g.hold(s, e.id)
			p.deliveries, who.active = 0, now(c)
			p.redeliver(c, g, who)
		}
	}
	return len(claimed) + len(fresh)
}

func (p *pending) redeliver(c *core.Client, g *group, to *consumer) {
	g.assign(p, to, now(c))
	p.countDelivery()
}

func (p *pending) countDelivery() {
	if p.deliveries < math.MaxInt {
		p.deliveries++
	}
}

// deliverAgain is a consumer's own history, in which a deleted entry has no fields.
func (r *reading) deliverAgain(c *core.Client, s *stream, g *group, who *consumer, from id) (count int) {
	held := who.pending.from(from, r.count)
	c.Out.Array(len(held))
	for _, p := range held {
		if e := s.find(p.id); e != nil {
			e.reply(c, 0)
			p.redeliver(c, g, who)
		} else {
			c.Out.Array(2)
			replyID(c, p.id)
			c.Out.NullArray()
		}
	}
	return len(held)
}
