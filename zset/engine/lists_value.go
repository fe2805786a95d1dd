package engine

import (
	"slices"

	"zset-playground/zset/quicklist"
)

type listValue struct{ quicklist.List }

func (l *listValue) kind() Type                  { return TypeList }
func (l *listValue) encoding() string            { return l.Encoding() }
func (l *listValue) length() int                 { return l.Len() }
func (l *listValue) footprint() int              { return 48 + l.Footprint() }
func (l *listValue) clone(*Engine, []byte) value { return &listValue{l.Clone()} }

func (l *listValue) items(offset, count int) (page []Item) {
	if offset >= l.Len() {
		return nil
	}
	var cursor quicklist.Cursor
	cursor.Seek(&l.List, offset, false)
	for range min(count, l.Len()-offset) {
		page = append(page, Item{Value: slices.Clone(cursor.Next())})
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
	from = max(fromEnd(start, l.Len()), 0)
	if stop = min(fromEnd(stop, l.Len()), l.Len()-1); from > stop {
		return 0, 0
	}
	return from, stop - from + 1
}

// noList is how a missing key reads. Nothing writes to it.
var noList = &listValue{}

func (c *Client) lookupList(key []byte) (l *listValue, o *object, ok bool) {
	if o, ok = c.lookup(key, TypeList); o == nil {
		return noList, nil, ok
	}
	return o.value.(*listValue), o, true
}

func (c *Client) listLimit() quicklist.Limit { return quicklist.Limit(c.e.config.listMaxListpackSize) }

// push adds elements to a list, whose object may be nil, and returns its length.
func (c *Client) push(key []byte, o *object, back bool, elements ...[]byte) int {
	if o == nil {
		o = c.store(key, &listValue{})
	}
	l := o.value.(*listValue)
	l.Expect(c.listLimit(), elements...)
	for _, element := range elements {
		l.Push(element, back)
	}
	c.changed(o)
	return l.Len()
}

// shrunk is changed, for a list that lost elements.
func (c *Client) shrunk(o *object) {
	o.value.(*listValue).Settle(c.listLimit())
	c.changed(o)
}
