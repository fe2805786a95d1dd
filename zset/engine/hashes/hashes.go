// Package hashes is hashes and their commands.
package hashes

import (
	"strconv"

	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/fields"
	"zset-playground/zset/longdouble"
)

// Family is the name of these commands' group.
const Family core.Family = "hash"

// Type is the type of their values.
var Type = &core.Type{Name: "hash", Family: Family}

// Commands are their rows of the table.
var Commands = []core.Command{
	{Name: "hdel", Arity: -3, Flags: core.Writes | core.Fast, KeysAt: core.FirstKey, Run: hdel, Syntax: "key field [field ...]", Complexity: core.Complexity{O: "1", Note: core.PerField}},
	{Name: "hexists", Arity: 3, Flags: core.Fast, KeysAt: core.FirstKey, Run: hexists, Syntax: "key field", Complexity: core.Complexity{O: "1"}},
	{Name: "hget", Arity: 3, Flags: core.Fast, KeysAt: core.FirstKey, Run: hget, Syntax: "key field", Complexity: core.Complexity{O: "1"}},
	{Name: "hgetall", Arity: 2, KeysAt: core.FirstKey, Run: hgetall, Syntax: "key", Complexity: core.Complexity{O: "N"}},
	{Name: "hincrby", Arity: 4, Flags: core.Writes | core.Grows | core.Fast, KeysAt: core.FirstKey, Run: hincrby, Syntax: "key field increment", Complexity: core.Complexity{O: "1"}},
	{Name: "hincrbyfloat", Arity: 4, Flags: core.Writes | core.Grows | core.Fast, KeysAt: core.FirstKey, Run: hincrbyfloat, Syntax: "key field increment", Complexity: core.Complexity{O: "1"}},
	{Name: "hkeys", Arity: 2, KeysAt: core.FirstKey, Run: hkeys, Syntax: "key", Complexity: core.Complexity{O: "N"}},
	{Name: "hlen", Arity: 2, Flags: core.Fast, KeysAt: core.FirstKey, Run: hlen, Syntax: "key", Complexity: core.Complexity{O: "1"}},
	{Name: "hmget", Arity: -3, Flags: core.Fast, KeysAt: core.FirstKey, Run: hmget, Syntax: "key field [field ...]", Complexity: core.Complexity{O: "1", Note: core.PerField}},
	{Name: "hmset", Arity: -4, Flags: core.Writes | core.Grows | core.Fast, KeysAt: core.FirstKey, Run: hmset, Syntax: "key field value [field value ...]", Complexity: core.Complexity{O: "1", Note: core.PerField}},
	{Name: "hrandfield", Arity: -2, KeysAt: core.FirstKey, Run: hrandfield, Syntax: "key [count [WITHVALUES]]", Complexity: core.Complexity{O: "1", Note: core.PerFieldReturned}},
	{Name: "hscan", Arity: -3, KeysAt: core.FirstKey, Run: hscan, Syntax: "key cursor [MATCH pattern] [COUNT count] [NOVALUES]", Complexity: core.Complexity{O: "1", Note: core.PerScanCall}},
	{Name: "hset", Arity: -4, Flags: core.Writes | core.Grows | core.Fast, KeysAt: core.FirstKey, Run: hset, Syntax: "key field value [field value ...]", Complexity: core.Complexity{O: "1", Note: core.PerField}},
	{Name: "hsetnx", Arity: 4, Flags: core.Writes | core.Grows | core.Fast, KeysAt: core.FirstKey, Run: hsetnx, Syntax: "key field value", Complexity: core.Complexity{O: "1"}},
	{Name: "hstrlen", Arity: 3, Flags: core.Fast, KeysAt: core.FirstKey, Run: hstrlen, Syntax: "key field", Complexity: core.Complexity{O: "1"}},
	{Name: "hvals", Arity: 2, KeysAt: core.FirstKey, Run: hvals, Syntax: "key", Complexity: core.Complexity{O: "N"}},
}

func setFieldArgs(c *core.Client, args [][]byte) (added int, ok bool) {
	if len(args)%2 != 0 {
		c.ArityError()
	} else if o, ok := c.Lookup(args[1], Type); ok {
		return setFields(c, args[1], o, args[2:]...), true
	}
	return 0, false
}

func hset(c *core.Client, args [][]byte) {
	if added, ok := setFieldArgs(c, args); ok {
		c.Out.Int(added)
	}
}

func hmset(c *core.Client, args [][]byte) {
	if _, ok := setFieldArgs(c, args); ok {
		c.Out.OK()
	}
}

func hsetnx(c *core.Client, args [][]byte) {
	if h, o, ok := lookupHash(c, args[1]); ok {
		_, found := h.Get(args[2])
		c.Out.Bool(!found && setFields(c, args[1], o, args[2:]...) == 1)
	}
}

func hincrby(c *core.Client, args [][]byte) {
	step, ok := c.IntArg(args[3])
	if !ok {
		return
	}
	if h, o, ok := lookupHash(c, args[1]); ok {
		stored, found := h.Get(args[2])
		if sum, ok := c.AddInt(stored, found, step, "ERR hash value is not an integer"); ok {
			setFields(c, args[1], o, args[2], strconv.AppendInt(nil, int64(sum), 10))
		}
	}
}

func hincrbyfloat(c *core.Client, args [][]byte) {
	if step, ok := longdouble.Parse(args[3]); !ok {
		c.Out.Error(core.ErrNotFloat)
	} else if step.IsInf() {
		c.Out.Error("ERR value is NaN or Infinity")
	} else if h, o, ok := lookupHash(c, args[1]); ok {
		stored, found := h.Get(args[2])
		if sum, ok := c.AddFloat(stored, found, step, "ERR hash value is not a float"); ok {
			setFields(c, args[1], o, args[2], sum)
		}
	}
}

func hdel(c *core.Client, args [][]byte) { fields.Remove(c, args, Type) }

func hget(c *core.Client, args [][]byte) {
	if h, _, ok := lookupHash(c, args[1]); ok {
		c.BulkOrNull(h.read(c.Engine, args[2]))
	}
}

func hmget(c *core.Client, args [][]byte) {
	if h, _, ok := lookupHash(c, args[1]); ok {
		c.Out.Array(len(args) - 2)
		for _, name := range args[2:] {
			c.BulkOrNull(h.read(c.Engine, name))
		}
	}
}

func hexists(c *core.Client, args [][]byte) {
	if h, _, ok := lookupHash(c, args[1]); ok {
		_, found := h.read(c.Engine, args[2])
		c.Out.Bool(found)
	}
}

func hstrlen(c *core.Client, args [][]byte) {
	if h, _, ok := lookupHash(c, args[1]); ok {
		value, _ := h.read(c.Engine, args[2])
		c.Out.Int(len(value))
	}
}

func hgetall(c *core.Client, args [][]byte) {
	if h, _, ok := lookupHash(c, args[1]); ok {
		c.Out.Map(h.Len())
		h.Each(func(name, value []byte) bool { return c.ReplyElement(name) && c.ReplyElement(value) })
	}
}

func hkeys(c *core.Client, args [][]byte) {
	listHash(c, args[1], func(name, _ []byte) bool { return c.ReplyElement(name) })
}

func hvals(c *core.Client, args [][]byte) {
	listHash(c, args[1], func(_, value []byte) bool { return c.ReplyElement(value) })
}

func listHash(c *core.Client, key []byte, reply fields.Visit) {
	if h, _, ok := lookupHash(c, key); ok {
		c.Out.Array(h.Len())
		h.Each(reply)
	}
}

func hlen(c *core.Client, args [][]byte)  { c.ReplyLength(args[1], Type) }
func hscan(c *core.Client, args [][]byte) { fields.Scan(c, args, Type, true) }

func hrandfield(c *core.Client, args [][]byte) {
	if len(args) == 2 {
		fields.ReplyOne(c, args[1], Type)
	} else if count, withValues, ok := c.RandomCountArgs(args, "withvalues"); ok {
		fields.ReplySome(c, args[1], Type, count, withValues)
	}
}
