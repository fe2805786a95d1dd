package quicklist

import "zset-playground/zset/listpack"

// Cursor walks a list one way. Meanwhile the list may change only through its Remove.
type Cursor struct {
	list     *List
	node     *node
	at       int // between two entries of node
	passed   int // the other end of the entry that Next last returned
	backward bool
	scratch  [20]byte
}

// Seek makes the value at index the next one.
func (c *Cursor) Seek(l *List, index int, backward bool) {
	n, within := l.locate(index)
	if backward {
		within++
	}
	c.list, c.node, c.at, c.backward = l, n, n.offset(within), backward
}

// Next returns a value that is valid until the next call. There must be one left.
func (c *Cursor) Next() []byte {
	if c.backward {
		if c.at == listpack.First {
			c.node = c.node.prev
			c.at = c.node.block.End()
		}
		c.passed, c.at = c.at, c.node.block.Prev(c.at)
	} else {
		if c.at == c.node.block.End() {
			c.node, c.at = c.node.next, listpack.First
		}
		c.passed, c.at = c.at, c.node.block.Next(c.at)
	}
	return c.node.block.At(min(c.at, c.passed)).Bytes(c.scratch[:])
}

// Remove deletes the value that Next last returned.
func (c *Cursor) Remove() {
	n, from, to := c.node, min(c.at, c.passed), max(c.at, c.passed)
	c.list.setBlock(n, n.block.Delete(from, to, 1), -1)
	if c.at = from; n.count == 0 {
		c.list.unlink(n) // n still points at its neighbours, so Next can leave it
	}
}
