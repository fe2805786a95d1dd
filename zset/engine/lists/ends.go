package lists

import (
	"slices"

	"zset-playground/zset/engine/core"
	"zset-playground/zset/quicklist"
	"zset-playground/zset/trace"
)

// The two ends of a list.
const listFront, listBack = false, true

func lpush(c *core.Client, args [][]byte)  { pushArgs(c, args, listFront, true) }
func rpush(c *core.Client, args [][]byte)  { pushArgs(c, args, listBack, true) }
func lpushx(c *core.Client, args [][]byte) { pushArgs(c, args, listFront, false) }
func rpushx(c *core.Client, args [][]byte) { pushArgs(c, args, listBack, false) }

func pushArgs(c *core.Client, args [][]byte, back, create bool) {
	if o, ok := c.Lookup(args[1], Type); ok && (o != nil || create) {
		c.Out.Int(push(c, args[1], o, back, args[2:]...))
	} else if ok {
		c.Out.Int(0)
	}
}

// popElements replies with an array of up to count elements, or with one alone if count is -1, and removes them.
func popElements(c *core.Client, o *core.Object, count int, back bool) {
	l, from := o.Value.(*listValue), 0
	if count = min(count, l.Len()); count >= 0 {
		c.Out.Array(count)
	} else {
		count = 1
	}
	if back {
		from = l.Len() - 1
	}
	c.ReplyBeforeTaking()
	if replyElements(c, l, from, count, back); count > 0 && !c.Out.Overflowed {
		trim(c, l, count, back)
		shrunk(c, o)
	}
}

func lpop(c *core.Client, args [][]byte) { popList(c, args, listFront) }
func rpop(c *core.Client, args [][]byte) { popList(c, args, listBack) }

func popList(c *core.Client, args [][]byte, back bool) {
	if len(args) > 3 {
		c.ArityError()
		return
	}
	count, ok := -1, true
	if len(args) == 3 {
		if count, ok = c.IntArgAtLeast(args[2], 0, core.ErrNotPositive); !ok {
			return
		}
	}
	if o, ok := c.Lookup(args[1], Type); o != nil {
		popElements(c, o, count, back)
	} else if ok && count < 0 {
		c.Out.Null()
	} else if ok {
		c.Out.NullArray()
	}
}

// popFirstList pops from the first of keys that exists, and reports whether it replied.
func popFirstList(c *core.Client, keys [][]byte, count int, back bool) bool {
	for _, key := range keys {
		o, ok := c.Lookup(key, Type)
		if o != nil {
			c.Out.Array(2)
			c.Out.Bulk(key)
			popElements(c, o, count, back)
		}
		if o != nil || !ok {
			return true
		}
	}
	return false
}

func popListOrBlock(c *core.Client, keys [][]byte, count int, back bool, timeout []byte) {
	deadline, ok := c.TimeoutArg(timeout)
	if ok && !popFirstList(c, keys, count, back) && !c.Block(keys, Type, deadline) {
		c.Out.NullArray()
	}
}

func blpop(c *core.Client, args [][]byte) {
	popListOrBlock(c, args[1:len(args)-1], -1, listFront, args[len(args)-1])
}

func brpop(c *core.Client, args [][]byte) {
	popListOrBlock(c, args[1:len(args)-1], -1, listBack, args[len(args)-1])
}

func lmpop(c *core.Client, args [][]byte) {
	if pop, ok := c.MultiPopArgs(args[1:], "left", "right"); ok && !popFirstList(c, pop.Keys, pop.Count, pop.Second) {
		c.Out.NullArray()
	}
}

func blmpop(c *core.Client, args [][]byte) {
	if pop, ok := c.MultiPopArgs(args[2:], "left", "right"); ok {
		popListOrBlock(c, pop.Keys, pop.Count, pop.Second, args[1])
	}
}

func rpoplpush(c *core.Client, args [][]byte) {
	moveElement(c, args[1:3], listBack, listFront, args[3:])
}

func lmove(c *core.Client, args [][]byte) {
	ends := []string{"left", "right"}
	if from, to := core.OneOf(args[3], ends), core.OneOf(args[4], ends); from == "" || to == "" {
		c.Out.Error(core.ErrSyntax)
	} else {
		moveElement(c, args[1:3], from == "right", to == "right", args[5:])
	}
}

// moveElement moves one element from the first key to the second. It may block if it is given a timeout.
func moveElement(c *core.Client, keys [][]byte, fromBack, toBack bool, timeout [][]byte) {
	var deadline int64
	ok := true
	if len(timeout) > 0 {
		if deadline, ok = c.TimeoutArg(timeout[0]); !ok {
			return
		}
	}
	source, from, ok := lookupList(c, keys[0])
	if from == nil {
		if ok && (len(timeout) == 0 || !c.Block(keys[:1], Type, deadline)) {
			c.Out.Null()
		}
		return
	}
	to, ok := c.Lookup(keys[1], Type)
	if !ok {
		return
	}
	var cursor quicklist.Cursor
	source.start(&cursor, fromBack)
	element := slices.Clone(cursor.Next())
	c.Engine.Report(source, trace.Removing, source.end(1, fromBack))
	cursor.Remove()
	push(c, keys[1], to, toBack, element)
	shrunk(c, from)
	c.Out.Bulk(element)
}
