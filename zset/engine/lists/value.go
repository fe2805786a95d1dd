package lists

import (
	"slices"

	"zset-playground/zset/engine/core"
	"zset-playground/zset/quicklist"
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
	for range min(count, l.Len()-offset) {
		page = append(page, core.Item{Value: slices.Clone(cursor.Next())})
	}
	return page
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

func listLimit(c *core.Client) quicklist.Limit {
	return quicklist.Limit(c.Engine.Config.ListMaxListpackSize)
}

// push adds elements to a list, whose object may be nil, and returns its length.
func push(c *core.Client, key []byte, o *core.Object, back bool, elements ...[]byte) int {
	if o == nil {
		o = c.Store(key, &listValue{})
	}
	l := o.Value.(*listValue)
	l.Expect(listLimit(c), elements...)
	for _, element := range elements {
		l.Push(element, back)
	}
	c.Changed(o)
	return l.Len()
}

// shrunk is changed, for a list that lost elements.
func shrunk(c *core.Client, o *core.Object) {
	o.Value.(*listValue).Settle(listLimit(c))
	c.Changed(o)
}
