package engine

import (
	"slices"

	"zset-playground/zset/dict"
)

// pickFields visits count different fields at random, or all if there are no more than that.
// A negative count asks for that many with repeats. A small collection keeps its order, as in Redis.
func (c *Client) pickFields(from collection, count int, visit visitField) {
	size, table := from.length(), from.storage().table
	switch {
	case count >= size:
		from.each(visit)
	case count < 0 && table != nil:
		for ; count < 0 && visit(table.Random(c.e.dice.Next)); count++ {
		}
	case count < 0:
		for at := from.numbered(); count < 0 && visit(at(c.e.randomBelow(size))); count++ {
		}
	case table != nil && count < size/3:
		for seen := dict.NewMap[[]byte](c.e.seed); seen.Len() < count; {
			if name, value := table.Random(c.e.dice.Next); seen.Set(name, nil) {
				visit(name, value)
			}
		}
	case count != 0:
		places, place := c.e.distinctBelow(size, count), -1
		slices.Sort(places)
		from.each(func(name, value []byte) bool {
			if place++; place == places[0] {
				places = places[1:]
				visit(name, value)
			}
			return len(places) > 0
		})
	}
}

// replyBeforeTaking lets the reply to a write be cut off. The write must then take nothing out.
func (c *Client) replyBeforeTaking() { c.out.Limit = c.replyEnd }

// replyOneField answers SRANDMEMBER and HRANDFIELD without a count.
func (c *Client) replyOneField(key []byte, kind Type) {
	if o, ok := c.lookup(key, kind); o != nil {
		c.pickFields(o.value.(collection), -1, c.replyName)
	} else if ok {
		c.out.Null()
	}
}

// replySomeFields answers SRANDMEMBER and HRANDFIELD with a count.
func (c *Client) replySomeFields(key []byte, kind Type, count int, withValues bool) {
	o, ok := c.lookup(key, kind)
	if o == nil {
		if ok {
			c.out.Array(0)
		}
		return
	}
	picks := max(-count, min(count, o.value.length()))
	if !c.canPick(-count) {
		return
	}
	if withValues && !c.out.RESP3 {
		picks *= 2
	}
	c.out.Array(picks)
	c.pickFields(o.value.(collection), count, func(name, value []byte) bool {
		if !withValues {
			return c.replyName(name, nil)
		}
		if c.out.RESP3 {
			c.out.Array(2)
		}
		return c.replyField(name, value)
	})
}

func (c *Client) replyName(name, _ []byte) bool {
	c.out.Bulk(name)
	return !c.out.Overflowed
}

func (c *Client) replyValue(_, value []byte) bool { return c.replyName(value, nil) }

func (c *Client) replyField(name, value []byte) bool {
	return c.replyName(name, nil) && c.replyName(value, nil)
}

// scanFields answers SSCAN and HSCAN. A small collection comes whole, whatever the cursor.
func (c *Client) scanFields(args [][]byte, kind Type) {
	s, o, ok := c.beginScan(args, kind)
	if !ok {
		return
	}
	visit := func(name, value []byte) {
		if s.matches(name) {
			if s.add(name); kind == TypeHash && !s.noValues {
				s.add(value)
			}
		}
	}
	from, next := o.value.(collection), uint64(0)
	if table := from.storage().table; table != nil {
		next = s.walk(func(cursor uint64) uint64 { return table.Scan(cursor, visit) })
	} else {
		from.each(func(name, value []byte) bool {
			visit(name, value)
			return true
		})
	}
	c.endScan(s, next)
}

// removeFields answers HDEL and SREM.
func (c *Client) removeFields(args [][]byte, kind Type) {
	o, ok := c.lookup(args[1], kind)
	removed := 0
	for _, name := range args[2:] {
		if o != nil && o.value.(collection).remove(name) {
			removed++
		}
	}
	if removed > 0 {
		c.changed(o)
	}
	if ok {
		c.out.Int(removed)
	}
}
