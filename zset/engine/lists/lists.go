// Package lists is lists and their commands.
package lists

import (
	"bytes"
	"math"

	"zset-playground/zset/engine/core"
	"zset-playground/zset/quicklist"
	"zset-playground/zset/trace"
)

const (
	pushSyntax = "key element [element ...]"
	moveSyntax = "source destination LEFT|RIGHT LEFT|RIGHT"
	mpopSyntax = "numkeys key [key ...] LEFT|RIGHT [COUNT count]"
)

// Family is the name of these commands' group.
const Family core.Family = "list"

// Type is the type of their values.
var Type = &core.Type{Name: "list", Family: Family}

// Commands are their rows of the table.
var Commands = []core.Command{
	{Name: "blmove", Arity: 6, Flags: core.Writes | core.Grows | core.Blocks, KeysAt: core.FirstTwoKeys, Run: lmove, Syntax: moveSyntax + " timeout", Complexity: core.Complexity{O: "1"}},
	{Name: "blmpop", Arity: -5, Flags: core.Writes | core.Blocks, KeysAt: core.SecondCountedKeys, Run: blmpop, Syntax: "timeout " + mpopSyntax, Complexity: core.Complexity{O: "K + M", Note: core.ForKeysAndReturned}},
	{Name: "blpop", Arity: -3, Flags: core.Writes | core.Blocks, KeysAt: core.AllButLastKeys, Run: blpop, Syntax: "key [key ...] timeout", Complexity: core.Complexity{O: "K", Note: core.ForKKeys}},
	{Name: "brpop", Arity: -3, Flags: core.Writes | core.Blocks, KeysAt: core.AllButLastKeys, Run: brpop, Syntax: "key [key ...] timeout", Complexity: core.Complexity{O: "K", Note: core.ForKKeys}},
	{Name: "brpoplpush", Arity: 4, Flags: core.Writes | core.Grows | core.Blocks, KeysAt: core.FirstTwoKeys, Run: rpoplpush, Syntax: "source destination timeout", Complexity: core.Complexity{O: "1"}},
	{Name: "lindex", Arity: 3, KeysAt: core.FirstKey, Run: lindex, Syntax: "key index", Complexity: core.Complexity{O: "N", Note: core.ConstantAtEnds}},
	{Name: "linsert", Arity: 5, Flags: core.Writes | core.Grows, KeysAt: core.FirstKey, Run: linsert, Syntax: "key BEFORE|AFTER pivot element", Complexity: core.Complexity{O: "N"}},
	{Name: "llen", Arity: 2, Flags: core.Fast, KeysAt: core.FirstKey, Run: llen, Syntax: "key", Complexity: core.Complexity{O: "1"}},
	{Name: "lmove", Arity: 5, Flags: core.Writes | core.Grows, KeysAt: core.FirstTwoKeys, Run: lmove, Syntax: moveSyntax, Complexity: core.Complexity{O: "1"}},
	{Name: "lmpop", Arity: -4, Flags: core.Writes, KeysAt: core.CountedKeys, Run: lmpop, Syntax: mpopSyntax, Complexity: core.Complexity{O: "K + M", Note: core.ForKeysAndReturned}},
	{Name: "lpop", Arity: -2, Flags: core.Writes | core.Fast, KeysAt: core.FirstKey, Run: lpop, Syntax: "key [count]", Complexity: core.Complexity{O: "1", Note: core.PerElementReturned}},
	{Name: "lpos", Arity: -3, KeysAt: core.FirstKey, Run: lpos, Syntax: "key element [RANK rank] [COUNT num-matches] [MAXLEN len]", Complexity: core.Complexity{O: "N"}},
	{Name: "lpush", Arity: -3, Flags: core.Writes | core.Grows | core.Fast, KeysAt: core.FirstKey, Run: lpush, Syntax: pushSyntax, Complexity: core.Complexity{O: "1", Note: core.PerElement}},
	{Name: "lpushx", Arity: -3, Flags: core.Writes | core.Grows | core.Fast, KeysAt: core.FirstKey, Run: lpushx, Syntax: pushSyntax, Complexity: core.Complexity{O: "1", Note: core.PerElement}},
	{Name: "lrange", Arity: 4, KeysAt: core.FirstKey, Run: lrange, Syntax: "key start stop", Complexity: core.Complexity{O: "S + M", Note: core.ForDistance}},
	{Name: "lrem", Arity: 4, Flags: core.Writes, KeysAt: core.FirstKey, Run: lrem, Syntax: "key count element", Complexity: core.Complexity{O: "N"}},
	{Name: "lset", Arity: 4, Flags: core.Writes | core.Grows, KeysAt: core.FirstKey, Run: lset, Syntax: "key index element", Complexity: core.Complexity{O: "N", Note: core.ConstantAtEnds}},
	{Name: "ltrim", Arity: 4, Flags: core.Writes, KeysAt: core.FirstKey, Run: ltrim, Syntax: "key start stop", Complexity: core.Complexity{O: "1", Note: core.PerElementRemoved}},
	{Name: "rpop", Arity: -2, Flags: core.Writes | core.Fast, KeysAt: core.FirstKey, Run: rpop, Syntax: "key [count]", Complexity: core.Complexity{O: "1", Note: core.PerElementReturned}},
	{Name: "rpoplpush", Arity: 3, Flags: core.Writes | core.Grows, KeysAt: core.FirstTwoKeys, Run: rpoplpush, Syntax: "source destination", Complexity: core.Complexity{O: "1"}},
	{Name: "rpush", Arity: -3, Flags: core.Writes | core.Grows | core.Fast, KeysAt: core.FirstKey, Run: rpush, Syntax: pushSyntax, Complexity: core.Complexity{O: "1", Note: core.PerElement}},
	{Name: "rpushx", Arity: -3, Flags: core.Writes | core.Grows | core.Fast, KeysAt: core.FirstKey, Run: rpushx, Syntax: pushSyntax, Complexity: core.Complexity{O: "1", Note: core.PerElement}},
}

func llen(c *core.Client, args [][]byte) { c.ReplyLength(args[1], Type) }

// replyElements writes count elements, without a header.
func replyElements(c *core.Client, l *listValue, from, count int, backward bool) {
	if count == 0 {
		return
	}
	var cursor quicklist.Cursor
	for cursor.Seek(&l.List, from, backward); count > 0 && !c.Out.Overflowed; count-- {
		c.Out.Bulk(cursor.Next())
	}
}

func lrange(c *core.Client, args [][]byte) {
	start, stop, ok := c.TwoIntArgs(args[2:])
	if !ok {
		return
	}
	if l, _, ok := lookupList(c, args[1]); ok {
		from, count := l.span(start, stop)
		c.Engine.Report(l, trace.Sought, core.Place{Index: from, Count: count})
		c.Out.Array(count)
		replyElements(c, l, from, count, false)
	}
}

func ltrim(c *core.Client, args [][]byte) {
	start, stop, ok := c.TwoIntArgs(args[2:])
	if !ok {
		return
	}
	l, o, ok := lookupList(c, args[1])
	if o != nil {
		from, count := l.span(start, stop)
		trim(c, l, from, false)
		trim(c, l, l.Len()-count, true)
		shrunk(c, o)
	}
	if ok {
		c.Out.OK()
	}
}

func lindex(c *core.Client, args [][]byte) {
	l, o, ok := lookupList(c, args[1])
	index := 0
	if o != nil {
		index, ok = c.IntArg(args[2])
	}
	if index = core.FromEnd(index, l.Len()); ok && 0 <= index && index < l.Len() {
		c.Engine.Report(l, trace.Sought, core.Place{Index: index, Count: 1})
		replyElements(c, l, index, 1, false)
	} else if ok {
		c.Out.Null()
	}
}

func lset(c *core.Client, args [][]byte) {
	l, o, ok := lookupList(c, args[1])
	if o == nil {
		if ok {
			c.Out.Error(core.ErrNoSuchKey)
		}
		return
	}
	index, ok := c.IntArg(args[2])
	if !ok {
		return
	}
	// Redis keeps only the low 32 bits of this one index.
	index = core.FromEnd(int(int32(index)), l.Len())
	c.Engine.Report(l, trace.Opened, core.Place{Index: index})
	expect(c, l, args[3])
	if index < 0 || index >= l.Len() {
		c.Out.Error("ERR index out of range")
		return
	}
	l.Set(index, args[3])
	c.Engine.Report(l, trace.Replaced, core.Place{Index: index, Count: 1})
	shrunk(c, o)
	c.Out.OK()
}

func linsert(c *core.Client, args [][]byte) {
	after := core.Is(args[2], "after")
	if !after && !core.Is(args[2], "before") {
		c.Out.Error(core.ErrSyntax)
		return
	}
	l, o, ok := lookupList(c, args[1])
	if o == nil {
		if ok {
			c.Out.Int(0)
		}
		return
	}
	c.Engine.Report(l, trace.Opened, core.Place{})
	expect(c, l, args[4])
	var cursor quicklist.Cursor
	l.start(&cursor, false)
	for index := range l.Len() {
		if bytes.Equal(cursor.Next(), args[3]) {
			if l.Insert(index, args[4], after); after {
				index++
			}
			c.Engine.Report(l, trace.Put, core.Place{Index: index, Count: 1})
			c.Changed(o)
			c.Out.Int(l.Len())
			return
		}
	}
	c.Out.Int(-1)
}

func lrem(c *core.Client, args [][]byte) {
	count, ok := c.IntArgBetween(args[2], -math.MaxInt64, math.MaxInt64)
	if !ok {
		return
	}
	l, o, ok := lookupList(c, args[1])
	removed := 0
	if o != nil {
		var cursor quicklist.Cursor
		l.start(&cursor, count < 0)
		for left := l.Len(); left > 0 && (count == 0 || removed < max(count, -count)); left-- {
			if bytes.Equal(cursor.Next(), args[3]) {
				index := l.Len() - left
				if count < 0 {
					index = left - 1
				}
				c.Engine.Report(l, trace.Removing, core.Place{Index: index, Count: 1})
				cursor.Remove()
				removed++
			}
		}
	}
	if removed > 0 {
		shrunk(c, o)
	}
	if ok {
		c.Out.Int(removed)
	}
}
