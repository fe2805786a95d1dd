package engine

import (
	"slices"

	"zset-playground/zset/quicklist"
)

// The two ends of a list.
const listFront, listBack = false, true

func lpush(c *Client, args [][]byte)  { c.pushArgs(args, listFront, true) }
func rpush(c *Client, args [][]byte)  { c.pushArgs(args, listBack, true) }
func lpushx(c *Client, args [][]byte) { c.pushArgs(args, listFront, false) }
func rpushx(c *Client, args [][]byte) { c.pushArgs(args, listBack, false) }

func (c *Client) pushArgs(args [][]byte, back, create bool) {
	if o, ok := c.lookup(args[1], TypeList); ok && (o != nil || create) {
		c.out.Int(c.push(args[1], o, back, args[2:]...))
	} else if ok {
		c.out.Int(0)
	}
}

// popElements replies with an array of up to count elements, or with one alone if count is -1, and removes them.
func (c *Client) popElements(o *object, count int, back bool) {
	l, from := o.value.(*listValue), 0
	if count = min(count, l.Len()); count >= 0 {
		c.out.Array(count)
	} else {
		count = 1
	}
	if back {
		from = l.Len() - 1
	}
	c.replyBeforeTaking()
	if c.replyElements(l, from, count, back); count > 0 && !c.out.Overflowed {
		l.Trim(count, back)
		c.shrunk(o)
	}
}

func lpop(c *Client, args [][]byte) { c.popList(args, listFront) }
func rpop(c *Client, args [][]byte) { c.popList(args, listBack) }

func (c *Client) popList(args [][]byte, back bool) {
	if len(args) > 3 {
		c.arityError()
		return
	}
	count, ok := -1, true
	if len(args) == 3 {
		if count, ok = c.intArgAtLeast(args[2], 0, errNotPositive); !ok {
			return
		}
	}
	if o, ok := c.lookup(args[1], TypeList); o != nil {
		c.popElements(o, count, back)
	} else if ok && count < 0 {
		c.out.Null()
	} else if ok {
		c.out.NullArray()
	}
}

// popFirstList pops from the first of keys that exists, and reports whether it replied.
func (c *Client) popFirstList(keys [][]byte, count int, back bool) bool {
	for _, key := range keys {
		o, ok := c.lookup(key, TypeList)
		if o != nil {
			c.out.Array(2)
			c.out.Bulk(key)
			c.popElements(o, count, back)
		}
		if o != nil || !ok {
			return true
		}
	}
	return false
}

func (c *Client) popListOrBlock(keys [][]byte, count int, back bool, timeout []byte) {
	deadline, ok := c.timeoutArg(timeout)
	if ok && !c.popFirstList(keys, count, back) && !c.block(keys, TypeList, deadline) {
		c.out.NullArray()
	}
}

func blpop(c *Client, args [][]byte) {
	c.popListOrBlock(args[1:len(args)-1], -1, listFront, args[len(args)-1])
}

func brpop(c *Client, args [][]byte) {
	c.popListOrBlock(args[1:len(args)-1], -1, listBack, args[len(args)-1])
}

func lmpop(c *Client, args [][]byte) {
	if pop, ok := c.multiPopArgs(args[1:], "left", "right"); ok && !c.popFirstList(pop.keys, pop.count, pop.second) {
		c.out.NullArray()
	}
}

func blmpop(c *Client, args [][]byte) {
	if pop, ok := c.multiPopArgs(args[2:], "left", "right"); ok {
		c.popListOrBlock(pop.keys, pop.count, pop.second, args[1])
	}
}

func rpoplpush(c *Client, args [][]byte) { c.moveElement(args[1:3], listBack, listFront, args[3:]) }

func lmove(c *Client, args [][]byte) {
	ends := []string{"left", "right"}
	if from, to := oneOf(args[3], ends), oneOf(args[4], ends); from == "" || to == "" {
		c.out.Error(errSyntax)
	} else {
		c.moveElement(args[1:3], from == "right", to == "right", args[5:])
	}
}

// moveElement moves one element from the first key to the second. It may block if it is given a timeout.
func (c *Client) moveElement(keys [][]byte, fromBack, toBack bool, timeout [][]byte) {
	var deadline int64
	ok := true
	if len(timeout) > 0 {
		if deadline, ok = c.timeoutArg(timeout[0]); !ok {
			return
		}
	}
	source, from, ok := c.lookupList(keys[0])
	if from == nil {
		if ok && (len(timeout) == 0 || !c.block(keys[:1], TypeList, deadline)) {
			c.out.Null()
		}
		return
	}
	to, ok := c.lookup(keys[1], TypeList)
	if !ok {
		return
	}
	var cursor quicklist.Cursor
	source.start(&cursor, fromBack)
	element := slices.Clone(cursor.Next())
	cursor.Remove()
	c.push(keys[1], to, toBack, element)
	c.shrunk(from)
	c.out.Bulk(element)
}
