package streams

import (
	"cmp"
	"slices"
	"sort"
)

// pending is an entry that was delivered and has not been acknowledged.
type pending struct {
	id         id
	owner      *consumer // nil after XNACK
	time, turn int       // of the last delivery; the turn orders those of one millisecond
	deliveries int
}

// byID is pending entries in the stream's order.
type byID []*pending

func (list byID) seek(a id) int {
	return sort.Search(len(list), func(i int) bool { return !list[i].id.before(a) })
}

func (list byID) from(a id) byID { return list[list.seek(a):] }

func (list byID) find(a id) *pending {
	if rest := list.from(a); len(rest) > 0 && rest[0].id == a {
		return rest[0]
	}
	return nil
}

// byTime is pending entries with the longest idle first.
type byTime []*pending

func (list byTime) seek(p *pending) int {
	return sort.Search(len(list), func(i int) bool { return cmp.Or(list[i].time-p.time, list[i].turn-p.turn) >= 0 })
}

// hold finds a pending entry, or makes one that must then be assigned.
func (g *group) hold(s *stream, a id) *pending {
	p := g.pending.find(a)
	if p == nil {
		p = &pending{id: a}
		g.pending = with(g.pending, g.pending.seek(a), p)
		s.bytes += recordBytes
	}
	return p
}

// assign gives a pending entry to a consumer, or to nobody.
func (g *group) assign(p *pending, to *consumer, time int) {
	if p.owner != to {
		if p.disown(); to != nil {
			to.pending = with(to.pending, to.pending.seek(p.id), p)
		}
	}
	if p.turn != 0 {
		g.idle = without(g.idle, g.idle.seek(p))
	}
	g.turns++
	p.owner, p.time, p.turn = to, time, g.turns
	g.idle = with(g.idle, g.idle.seek(p), p)
}

func (p *pending) disown() {
	if who := p.owner; who != nil {
		who.pending = without(who.pending, who.pending.seek(p.id))
	}
}

func (g *group) acknowledge(s *stream, a id) (found bool) {
	p := g.pending.find(a)
	if p != nil {
		p.disown()
		g.pending, g.idle = without(g.pending, g.pending.seek(a)), without(g.idle, g.idle.seek(p))
		s.bytes -= recordBytes
	}
	return p != nil
}

// dismiss removes a consumer with its pending entries.
func (g *group) dismiss(s *stream, at int) {
	who := g.consumers[at]
	places, turns := make([]int, len(who.pending)), make([]int, len(who.pending))
	for i, p := range who.pending {
		places[i], turns[i] = g.pending.seek(p.id), g.idle.seek(p)
	}
	slices.Sort(turns)
	g.pending, g.idle = withoutAll(g.pending, places), withoutAll(g.idle, turns)
	g.consumers = without(g.consumers, at)
	s.bytes -= recordBytes*(1+len(who.pending)) + len(who.name)
}

// withoutAll takes places in rising order.
func withoutAll(list []*pending, places []int) []*pending {
	kept, from := 0, 0
	for _, at := range append(places, len(list)) {
		if kept == from {
			kept = at
		} else {
			kept += copy(list[kept:], list[from:at])
		}
		from = at + 1
	}
	clear(list[kept:])
	return list[:kept]
}

func (g *group) clone() *group {
	clone := &group{name: g.name, last: g.last, read: g.read, turns: g.turns, idle: make(byTime, len(g.idle))}
	for _, who := range g.consumers {
		clone.consumers = append(clone.consumers, &consumer{name: who.name, seen: who.seen, active: who.active})
	}
	for _, p := range g.pending {
		twin := *p
		if p.owner != nil {
			_, twin.owner = clone.consumer([]byte(p.owner.name))
			twin.owner.pending = append(twin.owner.pending, &twin)
		}
		clone.pending, clone.idle[g.idle.seek(p)] = append(clone.pending, &twin), &twin
	}
	return clone
}
