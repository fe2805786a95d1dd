package engine

import "zset-playground/zset"

func init() {
	register(FamilyKey, objectCommands)
	register(FamilyServer, memoryCommands)
}

var objectCommands = []Command{{Name: "object", Arity: -2, Syntax: "subcommand [argument ...]", Subcommands: []Command{
	{Name: "object|encoding", Arity: 3, keys: secondKey, run: inspect, Syntax: "key", Complexity: "O(1)"},
	{Name: "object|refcount", Arity: 3, keys: secondKey, run: inspect, Syntax: "key", Complexity: "O(1)"},
	{Name: "object|freq", Arity: 3, keys: secondKey, run: inspect, Syntax: "key", Complexity: "O(1)"},
	{Name: "object|idletime", Arity: 3, keys: secondKey, run: inspect, Syntax: "key", Complexity: "O(1)"},
	{Name: "object|help", Arity: 2, run: help, Complexity: "O(1)"},
}}}

var memoryCommands = []Command{{Name: "memory", Arity: -2, Syntax: "subcommand [argument ...]", Subcommands: []Command{
	{Name: "memory|usage", Arity: -3, keys: secondKey, run: memoryUsage, Syntax: "key [SAMPLES count]", Complexity: "O(1)"},
	{Name: "memory|help", Arity: 2, run: help, Complexity: "O(1)"},
}}}

func inspect(c *Client, args [][]byte) {
	switch o := c.find(args[2]); {
	case o == nil:
		c.out.Null()
	case is(args[1], "encoding"):
		c.out.Text(o.value.encoding())
	case is(args[1], "refcount"):
		c.out.Int(1)
	case is(args[1], "freq"):
		c.out.Error("ERR An LFU maxmemory policy is not selected, access frequency not tracked. Please note that when " +
			"switching between policies at runtime LRU and LFU data will take some time to adjust.")
	default:
		c.out.Error("ERR this engine does not track idle time")
	}
}

func memoryUsage(c *Client, args [][]byte) {
	for i := 3; i < len(args); i += 2 {
		if !c.check(is(args[i], "samples") && i+1 < len(args), errSyntax) {
			return
		}
		if samples, ok := c.intArg(args[i+1]); !ok || !c.check(samples >= 0, errSyntax) {
			return
		}
	}
	o := c.find(args[2])
	if o == nil {
		c.out.Null()
		return
	}
	size := o.value.footprint()
	if v, ok := o.value.(interface{ redisBytes() int }); ok {
		size = v.redisBytes()
	}
	c.out.Int(zset.RedisKeyBytes(len(o.key), o.expires != 0) + size)
}
