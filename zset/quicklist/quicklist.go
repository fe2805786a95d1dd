// Package quicklist is the storage of a list: one listpack while it is small, and then a chain of them.
//
// Nodes fill, split and merge by Redis's rules, because a list turns back into a listpack only once
// it has a single node, and OBJECT ENCODING shows that.
package quicklist

import (
	"slices"

	"zset-playground/zset/trace"
)

// List is a sequence of strings. The zero List is empty. Indexes count from 0 and must be in range.
type List struct {
	head, tail   *node
	count, bytes int
	chained      bool
	limit        Limit // as it was when the list became a chain
}

// Len is the number of values.
func (l *List) Len() int { return l.count }

// Footprint is the bytes of the nodes.
func (l *List) Footprint() int { return l.bytes }

// Encoding is Redis's name for the list's present form.
func (l *List) Encoding() string {
	if l.chained {
		return "quicklist"
	}
	return "listpack"
}

// WhyChain says why one listpack could not take the values too, or is nil. Ask before adding them.
func (l *List) WhyChain(limit Limit, values ...[]byte) *trace.Reason {
	if l.chained {
		return nil
	}
	bytes, count := emptyBlock, l.count+len(values)
	if l.head != nil {
		bytes = len(l.head.block)
	}
	for _, value := range values {
		bytes += len(value)
	}
	if limit.holds(bytes, count) {
		return nil
	}
	entries, size := limit.measures(bytes, count)
	if bytes > size.Limit {
		return &trace.Reason{Kind: trace.TooBig, Measure: *size}
	}
	return &trace.Reason{Kind: trace.TooMany, Measure: *entries}
}

// Chain makes the list's listpack the first node of a chain.
func (l *List) Chain(limit Limit) { l.chained, l.limit = true, limit }

// MayUnchain says whether the chain is one node, at most half full. Ask after removing values.
func (l *List) MayUnchain(limit Limit) bool {
	n := l.head
	return l.chained && n != nil && n == l.tail && !n.alone &&
		(limit < 0 && len(n.block) <= limit.bytes()/2 || n.count <= int(limit)/2)
}

// Unchain makes the list a listpack again.
func (l *List) Unchain() { l.chained = false }

// Push adds a value at the back or the front.
func (l *List) Push(value []byte, back bool) {
	switch {
	case l.head == nil:
		l.addNode(nil, nil, value)
	case back && l.hasRoom(l.tail, value):
		l.put(l.tail, l.tail.count, value)
	case back:
		l.addNode(l.tail, nil, value)
	case l.hasRoom(l.head, value):
		l.put(l.head, 0, value)
	default:
		l.addNode(nil, l.head, value)
	}
}

// locate finds the node that holds a value, from the nearer end, and the value's index in it.
func (l *List) locate(index int) (n *node, within int) {
	if index < l.count/2 {
		for n = l.head; index >= n.count; n = n.next {
			index -= n.count
		}
		return n, index
	}
	n = l.tail
	for index -= l.count - n.count; index < 0; index += n.count {
		n = n.prev
	}
	return n, index
}

// Insert puts a value after or before the one at index.
func (l *List) Insert(index int, value []byte, after bool) {
	n, at := l.locate(index)
	if after {
		at++
	}
	switch {
	case l.hasRoom(n, value):
		l.put(n, at, value)
	case at == n.count && l.hasRoom(n.next, value):
		l.put(n.next, 0, value)
	case at == n.count:
		l.addNode(n, n.next, value)
	case at == 0 && l.hasRoom(n.prev, value):
		l.put(n.prev, n.prev.count, value)
	case at == 0:
		l.addNode(n.prev, n, value)
	case l.oversized(value):
		l.split(n, at)
		l.addNode(n, n.next, value)
	case after:
		l.split(n, at)
		l.put(n.next, 0, value)
		l.mergeAround(n)
	default:
		l.split(n, at)
		l.put(n, at, value)
		l.mergeAround(n.next)
	}
}

// Set replaces the value at index.
func (l *List) Set(index int, value []byte) {
	n, at := l.locate(index)
	switch {
	case n.alone:
		l.Insert(index, value, true)
		l.unlink(n)
	case l.oversized(value):
		if at+1 < n.count {
			l.split(n, at+1)
		}
		added := l.addNode(n, n.next, value)
		if l.cut(n, at, 1); at > 0 {
			l.mergeAround(added)
		}
	default:
		l.put(n, at, value)
		l.cut(n, at+1, 1)
	}
}

// Trim removes count values from the back or the front.
func (l *List) Trim(count int, back bool) {
	for count > 0 {
		n, from := l.head, 0
		if back {
			n, from = l.tail, max(l.tail.count-count, 0)
		}
		taken := min(count, n.count)
		l.cut(n, from, taken)
		count -= taken
	}
}

// Clone is a copy that shares nothing.
func (l *List) Clone() List {
	clone := List{chained: l.chained, limit: l.limit}
	for n := l.head; n != nil; n = n.next {
		copied := clone.link(clone.tail, nil)
		copied.alone = n.alone
		clone.setBlock(copied, slices.Clone(n.block), n.count)
	}
	return clone
}
