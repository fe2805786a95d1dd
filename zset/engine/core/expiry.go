package core

import "container/heap"

// Keys leave only while a command runs: one that meets an expired key, looks at a whole database,
// sets a time to live or needs room. So replaying the commands rebuilds the same tables.

// expiries is a heap of the keys that have a time to live, soonest first.
type expiries []*Object

func (h expiries) Len() int           { return len(h) }
func (h expiries) Less(i, j int) bool { return h[i].Expires < h[j].Expires }

func (h expiries) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].turn, h[j].turn = int32(i), int32(j)
}

func (h *expiries) Push(item any) {
	o := item.(*Object)
	o.turn, *h = int32(len(*h)), append(*h, o)
}

func (h *expiries) Pop() any {
	last := len(*h) - 1
	(*h)[last], *h = nil, (*h)[:last]
	return nil
}

func (o *Object) expired(now int64) bool { return o.Expires != 0 && o.Expires < now }

func (e *Engine) setExpiry(o *Object, when int64) {
	old := o.Expires
	if old == when {
		return
	}
	db := e.homeOf(o)
	db.expirySum[0] += when>>32 - old>>32
	db.expirySum[1] += int64(uint32(when)) - int64(uint32(old))
	switch o.Expires = when; {
	case old == 0:
		db.expiring++
		heap.Push(&e.expiries, o)
	case when == 0:
		db.expiring--
		heap.Remove(&e.expiries, int(o.turn))
	default:
		heap.Fix(&e.expiries, int(o.turn))
	}
}

// averageTTL is in milliseconds, or 0 if no key has one.
func (k *keyspace) averageTTL(e *Engine) float64 {
	if k.expiring == 0 {
		return 0
	}
	now, count := e.Now(), int64(k.expiring)
	high, low := k.expirySum[0]-count*(now>>32), k.expirySum[1]-count*int64(uint32(now))
	return (float64(high)*(1<<32) + float64(low)) / float64(count)
}

func (e *Engine) RemoveExpired() {
	for len(e.expiries) > 0 && e.expiries[0].expired(e.Now()) {
		e.stats.expired++
		e.drop(e.expiries[0])
	}
}

// ExpireAt sets a key's last moment, in Unix milliseconds. One that is not in the future deletes it.
func (c *Client) ExpireAt(o *Object, when int64) {
	if when <= c.Engine.Now() {
		c.Engine.drop(o)
		return
	}
	c.Engine.setExpiry(o, when)
	c.Engine.announce(o)
	c.Engine.RemoveExpired()
}

// Persist takes away a key's time to live and says whether it had one.
func (c *Client) Persist(o *Object) bool {
	if o.Expires == 0 {
		return false
	}
	c.Engine.setExpiry(o, 0)
	c.Engine.announce(o)
	return true
}

// NextExpiry is the next time, in Unix milliseconds, at which a key that exists now will not.
func (e *Engine) NextExpiry() (ms int64, ok bool) {
	last := e.expiries.soonest(0, e.PeekNow())
	return last + 1, last != never
}

const never = 1<<63 - 1

// soonest looks below a place in the heap, past the keys that have expired but are still there.
func (h expiries) soonest(at int, now int64) int64 {
	switch {
	case at >= len(h):
		return never
	case !h[at].expired(now):
		return h[at].Expires
	}
	return min(h.soonest(2*at+1, now), h.soonest(2*at+2, now))
}
