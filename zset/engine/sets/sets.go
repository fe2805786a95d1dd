// Package sets is plain sets and their commands.
package sets

import (
	"math"

	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/fields"
	"zset-playground/zset/trace"
)

// Family is the name of these commands' group.
const Family core.Family = "set"

// Type is the type of their values.
var Type = &core.Type{Name: "set", Family: Family}

// Commands are their rows of the table.
var Commands = []core.Command{
	{Name: "sadd", Arity: -3, Flags: core.Writes | core.Grows | core.Fast, KeysAt: core.FirstKey, Run: sadd, Syntax: "key member [member ...]", Complexity: core.Complexity{O: "1", Note: core.PerMember}},
	{Name: "scard", Arity: 2, Flags: core.Fast, KeysAt: core.FirstKey, Run: scard, Syntax: "key", Complexity: core.Complexity{O: "1"}},
	{Name: "sdiff", Arity: -2, KeysAt: core.AllKeys, Run: replyAlgebra(setDifference, firstSetBytes), Syntax: "key [key ...]", Complexity: core.Complexity{O: "N", Note: core.ForAllInputs}},
	{Name: "sdiffstore", Arity: -3, Flags: core.Writes | core.Grows, KeysAt: core.AllKeys, Run: storeAlgebra(setDifference, firstSetBytes), Syntax: "destination key [key ...]", Complexity: core.Complexity{O: "N", Note: core.ForAllInputs}},
	{Name: "sinter", Arity: -2, KeysAt: core.AllKeys, Run: sinter, Syntax: "key [key ...]", Complexity: core.Complexity{O: "N K", Note: core.ForSmallestInput}},
	{Name: "sintercard", Arity: -3, KeysAt: core.CountedKeys, Run: sintercard, Syntax: "numkeys key [key ...] [LIMIT limit]", Complexity: core.Complexity{O: "N K", Note: core.ForSmallestInput}},
	{Name: "sinterstore", Arity: -3, Flags: core.Writes | core.Grows, KeysAt: core.AllKeys, Run: storeAlgebra(setIntersection, smallestSetBytes), Syntax: "destination key [key ...]", Complexity: core.Complexity{O: "N K", Note: core.ForSmallestInput}},
	{Name: "sismember", Arity: 3, Flags: core.Fast, KeysAt: core.FirstKey, Run: sismember, Syntax: "key member", Complexity: core.Complexity{O: "1"}},
	{Name: "smembers", Arity: 2, KeysAt: core.FirstKey, Run: smembers, Syntax: "key", Complexity: core.Complexity{O: "N"}},
	{Name: "smismember", Arity: -3, Flags: core.Fast, KeysAt: core.FirstKey, Run: smismember, Syntax: "key member [member ...]", Complexity: core.Complexity{O: "1", Note: core.PerMember}},
	{Name: "smove", Arity: 4, Flags: core.Writes | core.Fast, KeysAt: core.FirstTwoKeys, Run: smove, Syntax: "source destination member", Complexity: core.Complexity{O: "1"}},
	{Name: "spop", Arity: -2, Flags: core.Writes | core.Fast, KeysAt: core.FirstKey, Run: spop, Syntax: "key [count]", Complexity: core.Complexity{O: "1", Note: core.PerMemberReturned}},
	{Name: "srandmember", Arity: -2, KeysAt: core.FirstKey, Run: srandmember, Syntax: "key [count]", Complexity: core.Complexity{O: "1", Note: core.PerMemberReturned}},
	{Name: "srem", Arity: -3, Flags: core.Writes | core.Fast, KeysAt: core.FirstKey, Run: srem, Syntax: "key member [member ...]", Complexity: core.Complexity{O: "1", Note: core.PerMember}},
	{Name: "sscan", Arity: -3, KeysAt: core.FirstKey, Run: sscan, Syntax: "key cursor [MATCH pattern] [COUNT count]", Complexity: core.Complexity{O: "1", Note: core.PerScanCall}},
	{Name: "sunion", Arity: -2, KeysAt: core.AllKeys, Run: replyAlgebra(setUnion, allSetsBytes), Syntax: "key [key ...]", Complexity: core.Complexity{O: "N", Note: core.ForAllInputs}},
	{Name: "sunionstore", Arity: -3, Flags: core.Writes | core.Grows, KeysAt: core.AllKeys, Run: storeAlgebra(setUnion, allSetsBytes), Syntax: "destination key [key ...]", Complexity: core.Complexity{O: "N", Note: core.ForAllInputs}},
}

func lookupSet(c *core.Client, key []byte) (s *setValue, o *core.Object, ok bool) {
	if o, ok = c.Lookup(key, Type); o == nil {
		return noSet, nil, ok
	}
	return o.Value.(*setValue), o, true
}

func sadd(c *core.Client, args [][]byte) {
	s, o, ok := lookupSet(c, args[1])
	if !ok {
		return
	}
	members := args[2:]
	if o == nil {
		s = newSet(c.Engine, members[0], len(members))
		o = c.Store(args[1], s)
	}
	added := s.addMembers(c.Engine, members...)
	if added > 0 {
		c.Changed(o)
	} else {
		c.Rearranged(o) // the encoding may have changed
	}
	c.Out.Int(added)
}

func scard(c *core.Client, args [][]byte) { c.ReplyLength(args[1], Type) }
func srem(c *core.Client, args [][]byte)  { fields.Remove(c, args, Type) }
func sscan(c *core.Client, args [][]byte) { fields.Scan(c, args, Type, false) }

func sismember(c *core.Client, args [][]byte) {
	if s, _, ok := lookupSet(c, args[1]); ok {
		c.Out.Bool(s.read(c.Engine, args[2]))
	}
}

func smismember(c *core.Client, args [][]byte) {
	if s, _, ok := lookupSet(c, args[1]); ok {
		c.Out.Array(len(args) - 2)
		for _, member := range args[2:] {
			c.Out.Bool(s.read(c.Engine, member))
		}
	}
}

func smembers(c *core.Client, args [][]byte) {
	if s, _, ok := lookupSet(c, args[1]); ok {
		replySet(c, s)
	}
}

func replySet(c *core.Client, s *setValue) {
	c.Out.Set(s.Len())
	s.Each(func(member, _ []byte) bool { return c.ReplyElement(member) })
}

func smove(c *core.Client, args [][]byte) {
	source, from, ok := lookupSet(c, args[1])
	if from == nil {
		if ok {
			c.Out.Int(0)
		}
		return
	}
	destination, to, ok := lookupSet(c, args[2])
	if !ok {
		return
	}
	member := args[3]
	c.Out.Bool(source.has(member))
	if from == to || !fields.Take(c.Engine, source, member) {
		return
	}
	c.Changed(from)
	if to == nil {
		destination = newSet(c.Engine, member, 1)
		to = c.Store(args[2], destination)
	}
	c.Engine.Report(destination, trace.Opened, core.Named(member))
	if destination.addInSight(c.Engine, member) {
		c.Changed(to)
	}
}

func srandmember(c *core.Client, args [][]byte) {
	if len(args) == 2 {
		fields.ReplyOne(c, args[1], Type)
	} else if len(args) > 3 {
		c.Out.Error(core.ErrSyntax)
	} else if count, ok := c.IntArgBetween(args[2], -math.MaxInt64, math.MaxInt64); ok {
		fields.ReplySome(c, args[1], Type, count, false)
	}
}
