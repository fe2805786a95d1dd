package engine

import (
	"strconv"

	"zset-playground/zset/longdouble"
)

func init() { register(FamilyHash, hashCommands) }

var hashCommands = []Command{
	{Name: "hdel", Arity: -3, flags: writes | fast, keys: firstKey, run: hdel, Syntax: "key field [field ...]", Complexity: "O(1) per field"},
	{Name: "hexists", Arity: 3, flags: fast, keys: firstKey, run: hexists, Syntax: "key field", Complexity: "O(1)"},
	{Name: "hget", Arity: 3, flags: fast, keys: firstKey, run: hget, Syntax: "key field", Complexity: "O(1)"},
	{Name: "hgetall", Arity: 2, keys: firstKey, run: hgetall, Syntax: "key", Complexity: "O(N)"},
	{Name: "hincrby", Arity: 4, flags: writes | grows | fast, keys: firstKey, run: hincrby, Syntax: "key field increment", Complexity: "O(1)"},
	{Name: "hincrbyfloat", Arity: 4, flags: writes | grows | fast, keys: firstKey, run: hincrbyfloat, Syntax: "key field increment", Complexity: "O(1)"},
	{Name: "hkeys", Arity: 2, keys: firstKey, run: hkeys, Syntax: "key", Complexity: "O(N)"},
	{Name: "hlen", Arity: 2, flags: fast, keys: firstKey, run: hlen, Syntax: "key", Complexity: "O(1)"},
	{Name: "hmget", Arity: -3, flags: fast, keys: firstKey, run: hmget, Syntax: "key field [field ...]", Complexity: "O(1) per field"},
	{Name: "hmset", Arity: -4, flags: writes | grows | fast, keys: firstKey, run: hmset, Syntax: "key field value [field value ...]", Complexity: "O(1) per field"},
	{Name: "hrandfield", Arity: -2, keys: firstKey, run: hrandfield, Syntax: "key [count [WITHVALUES]]", Complexity: "O(1) per field returned"},
	{Name: "hscan", Arity: -3, keys: firstKey, run: hscan, Syntax: "key cursor [MATCH pattern] [COUNT count] [NOVALUES]", Complexity: "O(1) per call, O(N) for a full pass"},
	{Name: "hset", Arity: -4, flags: writes | grows | fast, keys: firstKey, run: hset, Syntax: "key field value [field value ...]", Complexity: "O(1) per field"},
	{Name: "hsetnx", Arity: 4, flags: writes | grows | fast, keys: firstKey, run: hsetnx, Syntax: "key field value", Complexity: "O(1)"},
	{Name: "hstrlen", Arity: 3, flags: fast, keys: firstKey, run: hstrlen, Syntax: "key field", Complexity: "O(1)"},
	{Name: "hvals", Arity: 2, keys: firstKey, run: hvals, Syntax: "key", Complexity: "O(N)"},
}

type hashValue struct{ fields }

func (h *hashValue) kind() Type                      { return TypeHash }
func (h *hashValue) clone(e *Engine, _ []byte) value { return &hashValue{h.copy(e)} }
func (h *hashValue) items(offset, count int) []Item  { return pageOf(h, offset, count) }

// noHash is how a missing key reads. Nothing writes to it.
var noHash = &hashValue{newFields(2)}

func (c *Client) lookupHash(key []byte) (h *hashValue, o *object, ok bool) {
	if o, ok = c.lookup(key, TypeHash); o == nil {
		return noHash, nil, ok
	}
	return o.value.(*hashValue), o, true
}

// setFields writes names and values to a hash, whose object may be nil, and counts the new names.
func (c *Client) setFields(key []byte, o *object, pairs ...[]byte) (added int) {
	if o == nil {
		o = c.store(key, &hashValue{newFields(2)})
	}
	h, limits := o.value.(*hashValue), &c.e.config
	for _, text := range pairs {
		if len(text) > limits.hashMaxListpackValue || len(pairs)/2 > limits.hashMaxListpackEntries {
			h.unpack(c.e)
		}
	}
	for i := 0; i < len(pairs); i += 2 {
		if h.put(pairs[i], pairs[i+1]) {
			added++
		}
		if h.length() > limits.hashMaxListpackEntries {
			h.unpack(c.e)
		}
	}
	c.changed(o)
	return added
}

func (c *Client) setFieldArgs(args [][]byte) (added int, ok bool) {
	if len(args)%2 != 0 {
		c.arityError()
	} else if o, ok := c.lookup(args[1], TypeHash); ok {
		return c.setFields(args[1], o, args[2:]...), true
	}
	return 0, false
}

func hset(c *Client, args [][]byte) {
	if added, ok := c.setFieldArgs(args); ok {
		c.out.Int(added)
	}
}

func hmset(c *Client, args [][]byte) {
	if _, ok := c.setFieldArgs(args); ok {
		c.out.OK()
	}
}

func hsetnx(c *Client, args [][]byte) {
	if h, o, ok := c.lookupHash(args[1]); ok {
		_, found := h.get(args[2])
		c.out.Bool(!found && c.setFields(args[1], o, args[2:]...) == 1)
	}
}

func hincrby(c *Client, args [][]byte) {
	step, ok := c.intArg(args[3])
	if !ok {
		return
	}
	if h, o, ok := c.lookupHash(args[1]); ok {
		stored, found := h.get(args[2])
		if sum, ok := c.addInt(stored, found, step, "ERR hash value is not an integer"); ok {
			c.setFields(args[1], o, args[2], strconv.AppendInt(nil, int64(sum), 10))
		}
	}
}

func hincrbyfloat(c *Client, args [][]byte) {
	if step, ok := longdouble.Parse(args[3]); !ok {
		c.out.Error(errNotFloat)
	} else if step.IsInf() {
		c.out.Error("ERR value is NaN or Infinity")
	} else if h, o, ok := c.lookupHash(args[1]); ok {
		stored, found := h.get(args[2])
		if sum, ok := c.addFloat(stored, found, step, "ERR hash value is not a float"); ok {
			c.setFields(args[1], o, args[2], sum)
		}
	}
}

func hdel(c *Client, args [][]byte) { c.removeFields(args, TypeHash) }

func hget(c *Client, args [][]byte) {
	if h, _, ok := c.lookupHash(args[1]); ok {
		c.bulkOrNull(h.get(args[2]))
	}
}

func hmget(c *Client, args [][]byte) {
	if h, _, ok := c.lookupHash(args[1]); ok {
		c.out.Array(len(args) - 2)
		for _, name := range args[2:] {
			c.bulkOrNull(h.get(name))
		}
	}
}

func hexists(c *Client, args [][]byte) {
	if h, _, ok := c.lookupHash(args[1]); ok {
		_, found := h.get(args[2])
		c.out.Bool(found)
	}
}

func hstrlen(c *Client, args [][]byte) {
	if h, _, ok := c.lookupHash(args[1]); ok {
		value, _ := h.get(args[2])
		c.out.Int(len(value))
	}
}

func hgetall(c *Client, args [][]byte) {
	if h, _, ok := c.lookupHash(args[1]); ok {
		c.out.Map(h.length())
		h.each(c.replyField)
	}
}

func hkeys(c *Client, args [][]byte) { c.listHash(args[1], c.replyName) }
func hvals(c *Client, args [][]byte) { c.listHash(args[1], c.replyValue) }

func (c *Client) listHash(key []byte, reply visitField) {
	if h, _, ok := c.lookupHash(key); ok {
		c.out.Array(h.length())
		h.each(reply)
	}
}

func hlen(c *Client, args [][]byte)  { c.replyLength(args[1], TypeHash) }
func hscan(c *Client, args [][]byte) { c.scanFields(args, TypeHash) }

func hrandfield(c *Client, args [][]byte) {
	if len(args) == 2 {
		c.replyOneField(args[1], TypeHash)
	} else if count, withValues, ok := c.randomCountArgs(args, "withvalues"); ok {
		c.replySomeFields(args[1], TypeHash, count, withValues)
	}
}
