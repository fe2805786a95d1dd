package engine

import (
	"math"

	"zset-playground/zset/ascii"
)

func init() { register(FamilyKey, ttlCommands) }

const expiringCost = "O(log N) for N keys with a time to live"

var ttlCommands = []Command{
	{Name: "expire", Arity: -3, flags: writes | fast, keys: firstKey, run: expire, Syntax: "key seconds [NX|XX|GT|LT]", Complexity: expiringCost},
	{Name: "pexpire", Arity: -3, flags: writes | fast, keys: firstKey, run: pexpire, Syntax: "key milliseconds [NX|XX|GT|LT]", Complexity: expiringCost},
	{Name: "expireat", Arity: -3, flags: writes | fast, keys: firstKey, run: expireat, Syntax: "key unix-time-seconds [NX|XX|GT|LT]", Complexity: expiringCost},
	{Name: "pexpireat", Arity: -3, flags: writes | fast, keys: firstKey, run: pexpireat, Syntax: "key unix-time-milliseconds [NX|XX|GT|LT]", Complexity: expiringCost},
	{Name: "persist", Arity: 2, flags: writes | fast, keys: firstKey, run: persistKey, Syntax: "key", Complexity: expiringCost},
	{Name: "ttl", Arity: 2, flags: fast, keys: firstKey, run: ttl, Syntax: "key", Complexity: "O(1)"},
	{Name: "pttl", Arity: 2, flags: fast, keys: firstKey, run: pttl, Syntax: "key", Complexity: "O(1)"},
	{Name: "expiretime", Arity: 2, flags: fast, keys: firstKey, run: expiretime, Syntax: "key", Complexity: "O(1)"},
	{Name: "pexpiretime", Arity: 2, flags: fast, keys: firstKey, run: pexpiretime, Syntax: "key", Complexity: "O(1)"},
}

const msPerSecond = 1000

func expire(c *Client, args [][]byte)    { c.setTTL(args, msPerSecond, c.e.now()) }
func pexpire(c *Client, args [][]byte)   { c.setTTL(args, 1, c.e.now()) }
func expireat(c *Client, args [][]byte)  { c.setTTL(args, msPerSecond, 0) }
func pexpireat(c *Client, args [][]byte) { c.setTTL(args, 1, 0) }

// setTTL reads a time that counts in a unit from an origin, both in milliseconds.
func (c *Client) setTTL(args [][]byte, unit, origin int64) {
	var nx, xx, gt, lt bool
	for _, arg := range args[3:] {
		switch {
		case is(arg, "nx"):
			nx = true
		case is(arg, "xx"):
			xx = true
		case is(arg, "gt"):
			gt = true
		case is(arg, "lt"):
			lt = true
		default:
			c.out.Error("ERR Unsupported option " + string(ascii.BeforeNUL(arg)))
			return
		}
	}
	if !c.check(!nx || !xx && !gt && !lt, "ERR NX and XX, GT or LT options at the same time are not compatible") ||
		!c.check(!gt || !lt, "ERR GT and LT options at the same time are not compatible") {
		return
	}
	n, ok := c.intArg(args[2])
	if !ok {
		return
	}
	if int64(n) > (math.MaxInt64-origin)/unit || int64(n) < math.MinInt64/unit {
		c.out.Error("ERR invalid expire time in '" + c.command.Name + "' command")
		return
	}
	when, o := origin+int64(n)*unit, c.find(args[1])
	switch {
	case o == nil:
		ok = false
	case o.expires == 0:
		ok = !xx && !gt
	default:
		ok = !nx && (!gt || when > o.expires) && (!lt || when < o.expires)
	}
	if ok {
		c.expireAt(o, when)
	}
	c.out.Bool(ok)
}

func persistKey(c *Client, args [][]byte) {
	o := c.find(args[1])
	c.out.Bool(o != nil && c.persist(o))
}

func ttl(c *Client, args [][]byte)         { c.replyTTL(args[1], msPerSecond, c.e.now()) }
func pttl(c *Client, args [][]byte)        { c.replyTTL(args[1], 1, c.e.now()) }
func expiretime(c *Client, args [][]byte)  { c.replyTTL(args[1], msPerSecond, 0) }
func pexpiretime(c *Client, args [][]byte) { c.replyTTL(args[1], 1, 0) }

func (c *Client) replyTTL(key []byte, unit, origin int64) {
	switch o := c.find(key); {
	case o == nil:
		c.out.Int(-2)
	case o.expires == 0:
		c.out.Int(-1)
	default:
		c.out.Int(int(uint64(o.expires-origin+unit/2) / uint64(unit)))
	}
}
