package streams

import "cmp"

// pending is an entry that was delivered and has not been acknowledged.
type pending struct {
	id         id
	owner      *consumer // nil after XNACK
	time, turn int       // of the last delivery; the turn orders those of one millisecond
	deliveries int
}

// byID is pending entries in the stream's order.
type byID struct{ sequence[pending] }

func (list *byID) seek(a id) int {
	return list.search(func(p *pending) bool { return !p.id.before(a) })
}

// from is up to count of them, where 0 means all.
func (list *byID) from(a id, count int) []*pending { return list.page(list.seek(a), count) }

func (list *byID) find(a id) *pending {
	if p := list.at(list.seek(a)); p != nil && p.id == a {
		return p
	}
	return nil
}

func (list *byID) add(p *pending) { list.insert(list.seek(p.id), p) }

// byTime is pending entries with the longest idle first.
type byTime struct{ sequence[pending] }

func (list *byTime) seek(p *pending) int {
	return list.search(func(other *pending) bool { return cmp.Or(other.time-p.time, other.turn-p.turn) >= 0 })
}

// hold finds a pending entry, or makes one that must then be assigned.
func (g *group) hold(s *stream, a id) *pending {
	p := g.pending.find(a)
	if p == nil {
		p = &pending{id: a}
		g.pending.add(p)
		s.bytes += recordBytes
	}
	return p
}

// assign gives a pending entry to a consumer, or to nobody.
func (g *group) assign(p *pending, to *consumer, time int) {
	if p.owner != to {
		if p.disown(); to != nil {
			to.pending.add(p)
		}
	}
	if p.turn != 0 {
		g.idle.remove(g.idle.seek(p))
	}
	g.turns++
	p.owner, p.time, p.turn = to, time, g.turns
	g.idle.insert(g.idle.seek(p), p)
}

func (p *pending) disown() {
	if who := p.owner; who != nil {
		who.pending.remove(who.pending.seek(p.id))
	}
}

func (g *group) acknowledge(s *stream, a id) (found bool) {
	at := g.pending.seek(a)
	p := g.pending.at(at)
	if found = p != nil && p.id == a; found {
		p.disown()
		g.pending.remove(at)
		g.idle.remove(g.idle.seek(p))
		s.bytes -= recordBytes
	}
	return found
}

// dismiss removes a consumer with its pending entries.
func (g *group) dismiss(s *stream, at int) {
	who := g.consumers[at]
	s.bytes -= recordBytes + len(who.name)
	for who.pending.length > 0 {
		g.acknowledge(s, who.pending.at(0).id)
	}
	g.consumers = without(g.consumers, at)
}

func (g *group) clone() *group {
	clone := &group{name: g.name, last: g.last, read: g.read, turns: g.turns}
	for _, who := range g.consumers {
		clone.consumers = append(clone.consumers, &consumer{name: who.name, seen: who.seen, active: who.active})
	}
	for _, p := range g.pending.page(0, 0) {
		twin := *p
		if p.owner != nil {
			_, twin.owner = clone.consumer([]byte(p.owner.name))
			twin.owner.pending.add(&twin)
		}
		clone.pending.add(&twin)
	}
	for _, p := range g.idle.page(0, 0) {
		clone.idle.insert(clone.idle.length, clone.pending.find(p.id))
	}
	return clone
}
