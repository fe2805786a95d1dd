package quicklist

import (
	"slices"

	"zset-playground/zset/listpack"
)

// Limit is the setting list-max-listpack-size: a node's most entries or, from -1 down to -5,
// its most bytes, from 4 to 64 KiB.
type Limit int

func (l Limit) bytes() int {
	if l >= 0 {
		return 8192
	}
	return 4096 << min(-l-1, 4)
}

func (l Limit) holds(bytes, count int) bool {
	return bytes <= l.bytes() && (l < 0 || count <= max(int(l), 1))
}

type node struct {
	prev, next *node
	block      listpack.Listpack
	count      int
	alone      bool // holds one value that is over the limit by itself
}

// offset is where entry index starts, found from the nearer end.
func (n *node) offset(index int) int {
	at := listpack.First
	if index <= n.count/2 {
		for range index {
			at = n.block.Next(at)
		}
		return at
	}
	at = n.block.End()
	for range n.count - index {
		at = n.block.Prev(at)
	}
	return at
}

// entryOverhead is what Redis allows for an entry's encoding when it asks whether a value fits.
const entryOverhead = 8

func (l *List) hasRoom(n *node, value []byte) bool {
	return !l.chained || n != nil && !n.alone && l.limit.holds(len(n.block)+len(value)+entryOverhead, n.count+1)
}

func (l *List) oversized(value []byte) bool { return l.chained && len(value) > l.limit.bytes() }

// setBlock is the one way in which a node's entries change, so that the totals stay right.
func (l *List) setBlock(n *node, block listpack.Listpack, added int) {
	if cap(block) > 4*len(block)+64 {
		block = slices.Clone(block)
	}
	l.bytes += cap(block) - cap(n.block)
	l.count += added
	n.block, n.count = block, n.count+added
}

func (l *List) put(n *node, index int, value []byte) {
	l.setBlock(n, n.block.Insert(n.offset(index), value), 1)
}

// cut removes count entries from index on, and the node if that empties it.
func (l *List) cut(n *node, index, count int) {
	if count == n.count {
		l.unlink(n)
	} else {
		l.setBlock(n, n.block.Delete(n.offset(index), n.offset(index+count), count), -count)
	}
}

const (
	nodeBytes  = 64
	emptyBlock = listpack.First + 1
)

// link makes an empty node between two neighbours, either of which may be nil.
func (l *List) link(prev, next *node) *node {
	n := &node{}
	l.join(prev, n)
	l.join(n, next)
	l.bytes += nodeBytes
	l.setBlock(n, listpack.New(), 0)
	return n
}

func (l *List) unlink(n *node) {
	l.join(n.prev, n.next)
	l.bytes -= nodeBytes + cap(n.block)
	l.count -= n.count
}

func (l *List) join(prev, next *node) {
	if prev == nil {
		l.head = next
	} else {
		prev.next = next
	}
	if next == nil {
		l.tail = prev
	} else {
		next.prev = prev
	}
}

// addNode gives a value a node of its own.
func (l *List) addNode(prev, next *node, value []byte) *node {
	n := l.link(prev, next)
	n.alone = l.oversized(value)
	l.put(n, 0, value)
	return n
}

// moveTail appends the entries of from, starting at index, to another node.
func (l *List) moveTail(from *node, index int, to *node) {
	block := to.block
	var scratch [20]byte
	for at := from.offset(index); at < from.block.End(); at = from.block.Next(at) {
		block = block.Insert(block.End(), from.block.At(at).Bytes(scratch[:]))
	}
	l.setBlock(to, block, from.count-index)
	l.cut(from, index, from.count-index)
}

// split moves the entries from index on into a new node after n.
func (l *List) split(n *node, index int) { l.moveTail(n, index, l.link(n, n.next)) }

// mergeAround joins the nodes near a split where they fit, and so keeps them from staying small.
func (l *List) mergeAround(n *node) {
	if n.prev != nil {
		l.merge(n.prev.prev, n.prev)
	}
	if n.next != nil {
		l.merge(n.next, n.next.next)
	}
	if prev := n.prev; l.merge(prev, n) {
		n = prev
	}
	l.merge(n, n.next)
}

func (l *List) merge(a, b *node) bool {
	fits := a != nil && b != nil && !a.alone && !b.alone &&
		l.limit.holds(len(a.block)+len(b.block)-emptyBlock, a.count+b.count)
	if fits {
		l.moveTail(b, 0, a)
	}
	return fits
}
