package fields

import (
	"slices"

	"zset-playground/zset/dict"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/trace"
)

// Pick visits count different fields at random, or all if there are no more than that.
// A negative count asks for that many with repeats. A small collection keeps its order, as in Redis.
func Pick(c *core.Client, from collection, count int, visit Visit) {
	size, table := from.Len(), from.Held().Table
	switch {
	case count >= size:
		from.Each(visit)
	case count < 0 && table != nil:
		for ; count < 0 && visit(core.RandomIn(c.Engine, table)); count++ {
		}
	case count < 0:
		for at := from.Numbered(); count < 0 && visit(at(c.Engine.RandomBelow(size))); count++ {
		}
	case table != nil && count < size/3:
		for seen := dict.NewMap[[]byte](c.Engine.Seed()); seen.Len() < count; {
			if name, value := core.RandomIn(c.Engine, table); seen.Set(name, nil) {
				visit(name, value)
			}
		}
	case count != 0:
		places, place := c.Engine.DistinctBelow(size, count), -1
		if slices.Sort(places); table == nil {
			at := from.Numbered()
			for _, place := range places {
				visit(at(place))
			}
			return
		}
		from.Each(func(name, value []byte) bool {
			if place++; place == places[0] {
				places = places[1:]
				visit(name, value)
			}
			return len(places) > 0
		})
	}
}

// ReplyOne answers SRANDMEMBER and HRANDFIELD without a count.
func ReplyOne(c *core.Client, key []byte, kind *core.Type) {
	if o, ok := c.Lookup(key, kind); o != nil {
		Pick(c, o.Value.(collection), -1, func(name, _ []byte) bool { return c.ReplyElement(name) })
	} else if ok {
		c.Out.Null()
	}
}

// ReplySome answers SRANDMEMBER and HRANDFIELD with a count.
func ReplySome(c *core.Client, key []byte, kind *core.Type, count int, withValues bool) {
	o, ok := c.Lookup(key, kind)
	if o == nil {
		if ok {
			c.Out.Array(0)
		}
		return
	}
	picks := max(-count, min(count, o.Value.Len()))
	if !c.CanPick(-count) {
		return
	}
	if withValues && !c.Out.RESP3 {
		picks *= 2
	}
	c.Out.Array(picks)
	Pick(c, o.Value.(collection), count, func(name, value []byte) bool {
		if !withValues {
			return c.ReplyElement(name)
		}
		if c.Out.RESP3 {
			c.Out.Array(2)
		}
		return c.ReplyElement(name) && c.ReplyElement(value)
	})
}

// Scan answers SSCAN and HSCAN. A small collection comes whole, whatever the cursor.
func Scan(c *core.Client, args [][]byte, kind *core.Type, withValues bool) {
	s, o, ok := c.BeginScan(args, kind, withValues)
	if !ok {
		return
	}
	visit := func(name, value []byte) {
		if s.Matches(name) {
			if s.Add(name); withValues && !s.NoValues {
				s.Add(value)
			}
		}
	}
	from, next := o.Value.(collection), uint64(0)
	if table := from.Held().Table; table != nil {
		next = s.Walk(func(cursor uint64) uint64 { return table.Scan(cursor, visit) })
	} else {
		from.Each(func(name, value []byte) bool {
			visit(name, value)
			return true
		})
	}
	c.EndScan(s, next)
}

// Take removes a field in the watcher's sight, and says whether it was there.
func Take(e *core.Engine, from collection, name []byte) bool {
	e.Report(from, trace.Removing, core.Named(name))
	return from.Remove(name)
}

// Remove answers HDEL and SREM.
func Remove(c *core.Client, args [][]byte, kind *core.Type) {
	o, ok := c.Lookup(args[1], kind)
	removed := 0
	for _, name := range args[2:] {
		if o != nil && Take(c.Engine, o.Value.(collection), name) {
			removed++
		}
	}
	if removed > 0 {
		c.Changed(o)
	}
	if ok {
		c.Out.Int(removed)
	}
}
