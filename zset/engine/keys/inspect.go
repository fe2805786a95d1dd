package keys

import (
	"zset-playground/zset"
	"zset-playground/zset/engine/core"
)

var objectCommands = []core.Command{{Name: "object", Arity: -2, Syntax: "subcommand [argument ...]", Subcommands: []core.Command{
	{Name: "object|encoding", Arity: 3, KeysAt: core.SecondKey, Run: inspect, Syntax: "key", Complexity: core.Complexity{O: "1"}},
	{Name: "object|refcount", Arity: 3, KeysAt: core.SecondKey, Run: inspect, Syntax: "key", Complexity: core.Complexity{O: "1"}},
	{Name: "object|freq", Arity: 3, KeysAt: core.SecondKey, Run: inspect, Syntax: "key", Complexity: core.Complexity{O: "1"}},
	{Name: "object|idletime", Arity: 3, KeysAt: core.SecondKey, Run: inspect, Syntax: "key", Complexity: core.Complexity{O: "1"}},
	{Name: "object|help", Arity: 2, Run: core.Help, Complexity: core.Complexity{O: "1"}},
}}}

// MemoryCommands are of the server's family.
var MemoryCommands = []core.Command{{Name: "memory", Arity: -2, Syntax: "subcommand [argument ...]", Subcommands: []core.Command{
	{Name: "memory|usage", Arity: -3, KeysAt: core.SecondKey, Run: memoryUsage, Syntax: "key [SAMPLES count]", Complexity: core.Complexity{O: "1"}},
	{Name: "memory|help", Arity: 2, Run: core.Help, Complexity: core.Complexity{O: "1"}},
}}}

func inspect(c *core.Client, args [][]byte) {
	switch o := c.Find(args[2]); {
	case o == nil:
		c.Out.Null()
	case core.Is(args[1], "encoding"):
		c.Out.Text(o.Value.Encoding())
	case core.Is(args[1], "refcount"):
		c.Out.Int(1)
	case core.Is(args[1], "freq"):
		c.Out.Error("ERR An LFU maxmemory policy is not selected, access frequency not tracked. Please note that when " +
			"switching between policies at runtime LRU and LFU data will take some time to adjust.")
	default:
		c.Out.Error("ERR this engine does not track idle time")
	}
}

func memoryUsage(c *core.Client, args [][]byte) {
	for i := 3; i < len(args); i += 2 {
		if !c.Check(core.Is(args[i], "samples") && i+1 < len(args), core.ErrSyntax) {
			return
		}
		if samples, ok := c.IntArg(args[i+1]); !ok || !c.Check(samples >= 0, core.ErrSyntax) {
			return
		}
	}
	o := c.Find(args[2])
	if o == nil {
		c.Out.Null()
		return
	}
	size := o.Value.Footprint()
	if v, ok := o.Value.(core.RedisSizer); ok {
		size = v.RedisBytes()
	}
	c.Out.Int(zset.RedisKeyBytes(len(c.Engine.KeyOf(o)), o.Expires != 0) + size)
}
