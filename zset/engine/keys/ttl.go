package keys

import (
	"math"

	"zset-playground/zset/ascii"
	"zset-playground/zset/engine/core"
)

var expiringCost = core.Complexity{O: "log N", Note: core.ForExpiringKeys}

var ttlCommands = []core.Command{
	{Name: "expire", Arity: -3, Flags: core.Writes | core.Fast, KeysAt: core.FirstKey, Run: expire, Syntax: "key seconds [NX|XX|GT|LT]", Complexity: expiringCost},
	{Name: "pexpire", Arity: -3, Flags: core.Writes | core.Fast, KeysAt: core.FirstKey, Run: pexpire, Syntax: "key milliseconds [NX|XX|GT|LT]", Complexity: expiringCost},
	{Name: "expireat", Arity: -3, Flags: core.Writes | core.Fast, KeysAt: core.FirstKey, Run: expireat, Syntax: "key unix-time-seconds [NX|XX|GT|LT]", Complexity: expiringCost},
	{Name: "pexpireat", Arity: -3, Flags: core.Writes | core.Fast, KeysAt: core.FirstKey, Run: pexpireat, Syntax: "key unix-time-milliseconds [NX|XX|GT|LT]", Complexity: expiringCost},
	{Name: "persist", Arity: 2, Flags: core.Writes | core.Fast, KeysAt: core.FirstKey, Run: persistKey, Syntax: "key", Complexity: expiringCost},
	{Name: "ttl", Arity: 2, Flags: core.Fast, KeysAt: core.FirstKey, Run: ttl, Syntax: "key", Complexity: core.Complexity{O: "1"}},
	{Name: "pttl", Arity: 2, Flags: core.Fast, KeysAt: core.FirstKey, Run: pttl, Syntax: "key", Complexity: core.Complexity{O: "1"}},
	{Name: "expiretime", Arity: 2, Flags: core.Fast, KeysAt: core.FirstKey, Run: expiretime, Syntax: "key", Complexity: core.Complexity{O: "1"}},
	{Name: "pexpiretime", Arity: 2, Flags: core.Fast, KeysAt: core.FirstKey, Run: pexpiretime, Syntax: "key", Complexity: core.Complexity{O: "1"}},
}

func expire(c *core.Client, args [][]byte)    { setTTL(c, args, core.MsPerSecond, c.Engine.Now()) }
func pexpire(c *core.Client, args [][]byte)   { setTTL(c, args, 1, c.Engine.Now()) }
func expireat(c *core.Client, args [][]byte)  { setTTL(c, args, core.MsPerSecond, 0) }
func pexpireat(c *core.Client, args [][]byte) { setTTL(c, args, 1, 0) }

// setTTL reads a time that counts in a unit from an origin, both in milliseconds.
func setTTL(c *core.Client, args [][]byte, unit, origin int64) {
	var nx, xx, gt, lt bool
	for _, arg := range args[3:] {
		switch {
		case core.Is(arg, "nx"):
			nx = true
		case core.Is(arg, "xx"):
			xx = true
		case core.Is(arg, "gt"):
			gt = true
		case core.Is(arg, "lt"):
			lt = true
		default:
			c.Out.Error("ERR Unsupported option " + string(ascii.BeforeNUL(arg)))
			return
		}
	}
	if !c.Check(!nx || !xx && !gt && !lt, "ERR NX and XX, GT or LT options at the same time are not compatible") ||
		!c.Check(!gt || !lt, "ERR GT and LT options at the same time are not compatible") {
		return
	}
	n, ok := c.IntArg(args[2])
	if !ok {
		return
	}
	if int64(n) > (math.MaxInt64-origin)/unit || int64(n) < math.MinInt64/unit {
		c.Out.Error("ERR invalid expire time in '" + c.Command.Name + "' command")
		return
	}
	when, o := origin+int64(n)*unit, c.Find(args[1])
	switch {
	case o == nil:
		ok = false
	case o.Expires == 0:
		ok = !xx && !gt
	default:
		ok = !nx && (!gt || when > o.Expires) && (!lt || when < o.Expires)
	}
	if ok {
		c.ExpireAt(o, when)
	}
	c.Out.Bool(ok)
}

func persistKey(c *core.Client, args [][]byte) {
	o := c.Find(args[1])
	c.Out.Bool(o != nil && c.Persist(o))
}

func ttl(c *core.Client, args [][]byte)         { replyTTL(c, args[1], core.MsPerSecond, c.Engine.Now()) }
func pttl(c *core.Client, args [][]byte)        { replyTTL(c, args[1], 1, c.Engine.Now()) }
func expiretime(c *core.Client, args [][]byte)  { replyTTL(c, args[1], core.MsPerSecond, 0) }
func pexpiretime(c *core.Client, args [][]byte) { replyTTL(c, args[1], 1, 0) }

func replyTTL(c *core.Client, key []byte, unit, origin int64) {
	switch o := c.Find(key); {
	case o == nil:
		c.Out.Int(-2)
	case o.Expires == 0:
		c.Out.Int(-1)
	default:
		c.Out.Int(int(uint64(o.Expires-origin+unit/2) / uint64(unit)))
	}
}
