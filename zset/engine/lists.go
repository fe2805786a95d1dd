package engine

import (
	"bytes"
	"math"

	"zset-playground/zset/quicklist"
)

func init() { register(FamilyList, listCommands) }

const (
	pushSyntax = "key element [element ...]"
	moveSyntax = "source destination LEFT|RIGHT LEFT|RIGHT"
	mpopSyntax = "numkeys key [key ...] LEFT|RIGHT [COUNT count]"
)

var listCommands = []Command{
	{Name: "blmove", Arity: 6, flags: writes | grows | blocks, keys: firstTwoKeys, run: lmove, Syntax: moveSyntax + " timeout", Complexity: "O(1)"},
	{Name: "blmpop", Arity: -5, flags: writes | blocks, keys: secondCountedKeys, run: blmpop, Syntax: "timeout " + mpopSyntax, Complexity: "O(K + M) for K keys and M elements returned"},
	{Name: "blpop", Arity: -3, flags: writes | blocks, keys: allButLastKeys, run: blpop, Syntax: "key [key ...] timeout", Complexity: "O(K) for K keys"},
	{Name: "brpop", Arity: -3, flags: writes | blocks, keys: allButLastKeys, run: brpop, Syntax: "key [key ...] timeout", Complexity: "O(K) for K keys"},
	{Name: "brpoplpush", Arity: 4, flags: writes | grows | blocks, keys: firstTwoKeys, run: rpoplpush, Syntax: "source destination timeout", Complexity: "O(1)"},
	{Name: "lindex", Arity: 3, keys: firstKey, run: lindex, Syntax: "key index", Complexity: "O(N), and O(1) at either end"},
	{Name: "linsert", Arity: 5, flags: writes | grows, keys: firstKey, run: linsert, Syntax: "key BEFORE|AFTER pivot element", Complexity: "O(N)"},
	{Name: "llen", Arity: 2, flags: fast, keys: firstKey, run: llen, Syntax: "key", Complexity: "O(1)"},
	{Name: "lmove", Arity: 5, flags: writes | grows, keys: firstTwoKeys, run: lmove, Syntax: moveSyntax, Complexity: "O(1)"},
	{Name: "lmpop", Arity: -4, flags: writes, keys: countedKeys, run: lmpop, Syntax: mpopSyntax, Complexity: "O(K + M) for K keys and M elements returned"},
	{Name: "lpop", Arity: -2, flags: writes | fast, keys: firstKey, run: lpop, Syntax: "key [count]", Complexity: "O(1) per element returned"},
	{Name: "lpos", Arity: -3, keys: firstKey, run: lpos, Syntax: "key element [RANK rank] [COUNT num-matches] [MAXLEN len]", Complexity: "O(N)"},
	{Name: "lpush", Arity: -3, flags: writes | grows | fast, keys: firstKey, run: lpush, Syntax: pushSyntax, Complexity: "O(1) per element"},
	{Name: "lpushx", Arity: -3, flags: writes | grows | fast, keys: firstKey, run: lpushx, Syntax: pushSyntax, Complexity: "O(1) per element"},
	{Name: "lrange", Arity: 4, keys: firstKey, run: lrange, Syntax: "key start stop", Complexity: "O(S + M) for M elements at a distance of S from an end"},
	{Name: "lrem", Arity: 4, flags: writes, keys: firstKey, run: lrem, Syntax: "key count element", Complexity: "O(N)"},
	{Name: "lset", Arity: 4, flags: writes | grows, keys: firstKey, run: lset, Syntax: "key index element", Complexity: "O(N), and O(1) at either end"},
	{Name: "ltrim", Arity: 4, flags: writes, keys: firstKey, run: ltrim, Syntax: "key start stop", Complexity: "O(1) per element removed"},
	{Name: "rpop", Arity: -2, flags: writes | fast, keys: firstKey, run: rpop, Syntax: "key [count]", Complexity: "O(1) per element returned"},
	{Name: "rpoplpush", Arity: 3, flags: writes | grows, keys: firstTwoKeys, run: rpoplpush, Syntax: "source destination", Complexity: "O(1)"},
	{Name: "rpush", Arity: -3, flags: writes | grows | fast, keys: firstKey, run: rpush, Syntax: pushSyntax, Complexity: "O(1) per element"},
	{Name: "rpushx", Arity: -3, flags: writes | grows | fast, keys: firstKey, run: rpushx, Syntax: pushSyntax, Complexity: "O(1) per element"},
}

func llen(c *Client, args [][]byte) { c.replyLength(args[1], TypeList) }

// replyElements writes count elements, without a header.
func (c *Client) replyElements(l *listValue, from, count int, backward bool) {
	if count == 0 {
		return
	}
	var cursor quicklist.Cursor
	for cursor.Seek(&l.List, from, backward); count > 0 && !c.out.Overflowed; count-- {
		c.out.Bulk(cursor.Next())
	}
}

func lrange(c *Client, args [][]byte) {
	start, stop, ok := c.twoIntArgs(args[2:])
	if !ok {
		return
	}
	if l, _, ok := c.lookupList(args[1]); ok {
		from, count := l.span(start, stop)
		c.out.Array(count)
		c.replyElements(l, from, count, false)
	}
}

func ltrim(c *Client, args [][]byte) {
	start, stop, ok := c.twoIntArgs(args[2:])
	if !ok {
		return
	}
	l, o, ok := c.lookupList(args[1])
	if o != nil {
		from, count := l.span(start, stop)
		l.Trim(from, false)
		l.Trim(l.Len()-count, true)
		c.shrunk(o)
	}
	if ok {
		c.out.OK()
	}
}

func lindex(c *Client, args [][]byte) {
	l, o, ok := c.lookupList(args[1])
	index := 0
	if o != nil {
		index, ok = c.intArg(args[2])
	}
	if index = fromEnd(index, l.Len()); ok && 0 <= index && index < l.Len() {
		c.replyElements(l, index, 1, false)
	} else if ok {
		c.out.Null()
	}
}

func lset(c *Client, args [][]byte) {
	l, o, ok := c.lookupList(args[1])
	if o == nil {
		if ok {
			c.out.Error(errNoSuchKey)
		}
		return
	}
	index, ok := c.intArg(args[2])
	if !ok {
		return
	}
	l.Expect(c.listLimit(), args[3])
	// Redis keeps only the low 32 bits of this one index.
	if index = fromEnd(int(int32(index)), l.Len()); index < 0 || index >= l.Len() {
		c.out.Error("ERR index out of range")
		return
	}
	l.Set(index, args[3])
	c.shrunk(o)
	c.out.OK()
}

func linsert(c *Client, args [][]byte) {
	after := is(args[2], "after")
	if !after && !is(args[2], "before") {
		c.out.Error(errSyntax)
		return
	}
	l, o, ok := c.lookupList(args[1])
	if o == nil {
		if ok {
			c.out.Int(0)
		}
		return
	}
	l.Expect(c.listLimit(), args[4])
	var cursor quicklist.Cursor
	l.start(&cursor, false)
	for index := range l.Len() {
		if bytes.Equal(cursor.Next(), args[3]) {
			l.Insert(index, args[4], after)
			c.changed(o)
			c.out.Int(l.Len())
			return
		}
	}
	c.out.Int(-1)
}

func lrem(c *Client, args [][]byte) {
	count, ok := c.intArgBetween(args[2], -math.MaxInt64, math.MaxInt64)
	if !ok {
		return
	}
	l, o, ok := c.lookupList(args[1])
	removed := 0
	if o != nil {
		var cursor quicklist.Cursor
		l.start(&cursor, count < 0)
		for left := l.Len(); left > 0 && (count == 0 || removed < max(count, -count)); left-- {
			if bytes.Equal(cursor.Next(), args[3]) {
				cursor.Remove()
				removed++
			}
		}
	}
	if removed > 0 {
		c.shrunk(o)
	}
	if ok {
		c.out.Int(removed)
	}
}
