package lists

import (
	"slices"

	"zset-playground/zset/engine/core"
	"zset-playground/zset/quicklist"
	"zset-playground/zset/trace"
)

type listValue struct{ quicklist.List }

func (l *listValue) Type() *core.Type                      { return Type }
func (l *listValue) Footprint() int                        { return 48 + l.List.Footprint() }
func (l *listValue) Clone(*core.Engine, []byte) core.Value { return &listValue{l.List.Clone()} }

func (l *listValue) Items(offset, count int) (page []core.Item) {
	if offset >= l.Len() {
		return nil
	}
	var cursor quicklist.Cursor
	cursor.Seek(&l.List, offset, false)
	page = make([]core.Item, min(count, l.Len()-offset))
	for i := range page {
		page[i].Value = slices.Clone(cursor.Next())
	}
	return page
}

func (l *listValue) CopyAround(e *core.Engine, at core.Place) trace.Storage {
	storage := l.Copy(listLimit(e), at.Index)
	storage.Count = at.Count
	return storage
}

// end is the place of the last count elements, or the first.
func (l *listValue) end(count int, back bool) core.Place {
	if back {
		return core.Place{Index: l.Len() - count, Count: count}
	}
	return core.Place{Count: count}
}

// start puts a cursor at the back or the front, facing inwards. The list must not be empty.
func (l *listValue) start(cursor *quicklist.Cursor, back bool) {
	if back {
		cursor.Seek(&l.List, l.Len()-1, true)
	} else {
		cursor.Seek(&l.List, 0, false)
	}
}

// span is the part of the list that two inclusive indexes name.
func (l *listValue) span(start, stop int) (from, count int) {
	from = max(core.FromEnd(start, l.Len()), 0)
	if stop = min(core.FromEnd(stop, l.Len()), l.Len()-1); from > stop {
		return 0, 0
	}
	return from, stop - from + 1
}

// noList is how a missing key reads. Nothing writes to it.
var noList = &listValue{}

func lookupList(c *core.Client, key []byte) (l *listValue, o *core.Object, ok bool) {
	if o, ok = c.Lookup(key, Type); o == nil {
		return noList, nil, ok
	}
	return o.Value.(*listValue), o, true
}

func listLimit(e *core.Engine) quicklist.Limit {
	return quicklist.Limit(e.Config.ListMaxListpackSize)
}

// expect makes the list a quicklist if one listpack could not take the elements too.
func expect(c *core.Client, l *listValue, elements ...[]byte) {
	limit := listLimit(c.Engine)
	if why := l.WhyChain(limit, elements...); why != nil {
		c.Engine.Recode(l, *why, func() { l.Chain(limit) })
	}
}

// trim removes count elements from the back or the front.
func trim(c *core.Client, l *listValue, count int, back bool) {
	if count > 0 {
		c.Engine.Report(l, trace.Removing, l.end(count, back))
		l.Trim(count, back)
	}
}

// push adds elements to a list, whose object may be nil, and returns its length.
func push(c *core.Client, key []byte, o *core.Object, back bool, elements ...[]byte) int {
	if o == nil {
		o = c.Store(key, &listValue{})
	}
	l := o.Value.(*listValue)
	c.Engine.Report(l, trace.Opened, l.end(0, back))
	expect(c, l, elements...)
	for _, element := range elements {
		l.Push(element, back)
		c.Engine.Report(l, trace.Put, l.end(1, back))
	}
	c.Changed(o)
	return l.Len()
}

// shrunk is changed, for a list that lost elements.
func shrunk(c *core.Client, o *core.Object) {
	if l := o.Value.(*listValue); l.MayUnchain(listLimit(c.Engine)) {
		c.Engine.Recode(l, trace.Reason{Kind: trace.Shrunk}, l.Unchain)
	}
	c.Changed(o)
}
