package sortedsets

import (
	"zset-playground/zset"
	"zset-playground/zset/engine/core"
)

var (
	popCost      = core.Complexity{O: "log N + M", Note: core.ForPopped}
	multiPopCost = core.Complexity{O: "K + log N + M", Note: core.ForKeysAndPopped}
)

var popCommands = []core.Command{
	{Name: "zpopmin", Arity: -2, Flags: core.Writes | core.Fast, KeysAt: core.FirstKey, Run: zpopmin, Syntax: "key [count]", Complexity: popCost},
	{Name: "zpopmax", Arity: -2, Flags: core.Writes | core.Fast, KeysAt: core.FirstKey, Run: zpopmax, Syntax: "key [count]", Complexity: popCost},
	{Name: "zmpop", Arity: -4, Flags: core.Writes, KeysAt: core.CountedKeys, Run: zmpop, Syntax: "numkeys key [key ...] MIN|MAX [COUNT count]", Complexity: multiPopCost},
	{Name: "bzpopmin", Arity: -3, Flags: core.Writes | core.Blocks | core.Fast, KeysAt: core.AllButLastKeys, Run: bzpopmin, Syntax: "key [key ...] timeout", Complexity: core.Complexity{O: "K + log N", Note: core.ForKKeys}},
	{Name: "bzpopmax", Arity: -3, Flags: core.Writes | core.Blocks | core.Fast, KeysAt: core.AllButLastKeys, Run: bzpopmax, Syntax: "key [key ...] timeout", Complexity: core.Complexity{O: "K + log N", Note: core.ForKKeys}},
	{Name: "bzmpop", Arity: -5, Flags: core.Writes | core.Blocks, KeysAt: core.SecondCountedKeys, Run: bzmpop, Syntax: "timeout numkeys key [key ...] MIN|MAX [COUNT count]", Complexity: multiPopCost},
}

func zpopmin(c *core.Client, args [][]byte) { popFromKey(c, args, false) }
func zpopmax(c *core.Client, args [][]byte) { popFromKey(c, args, true) }

func popFromKey(c *core.Client, args [][]byte, highest bool) {
	count, l, ok := 1, flatPairs, c.Check(len(args) <= 3, core.ErrSyntax)
	if len(args) == 3 {
		count, ok = c.IntArgAtLeast(args[2], 0, core.ErrNotPositive)
		l = layoutFor(c, true)
	}
	if !ok {
		return
	}
	switch set, o, ok := Lookup(c, args[1]); {
	case !ok:
	case set == nil || count == 0:
		c.Out.Array(0)
	case popFits(c, set, count, highest):
		c.Out.Array(l.elements(min(count, set.Len())))
		popMembers(c, o, count, highest, l)
	}
}

func bzpopmin(c *core.Client, args [][]byte) { popOrWait(c, args, false) }
func bzpopmax(c *core.Client, args [][]byte) { popOrWait(c, args, true) }

func popOrWait(c *core.Client, args [][]byte, highest bool) {
	deadline, ok := c.TimeoutArg(args[len(args)-1])
	if !ok {
		return
	}
	keys := args[1 : len(args)-1]
	if set, o, ok := firstSorted(c, keys); set != nil {
		c.Out.Array(3)
		c.Out.Bulk(c.Engine.KeyOf(o))
		popMembers(c, o, 1, highest, flatPairs)
	} else if ok && !c.Block(keys, Type, deadline) {
		c.Out.NullArray()
	}
}

func zmpop(c *core.Client, args [][]byte) {
	if pop, ok := c.MultiPopArgs(args[1:], "min", "max"); ok && !popFromFirst(c, pop) {
		c.Out.NullArray()
	}
}

func bzmpop(c *core.Client, args [][]byte) {
	pop, ok := c.MultiPopArgs(args[2:], "min", "max")
	if !ok {
		return
	}
	if deadline, ok := c.TimeoutArg(args[1]); ok && !popFromFirst(c, pop) && !c.Block(pop.Keys, Type, deadline) {
		c.Out.NullArray()
	}
}

// popFromFirst replies, unless all the keys are missing.
func popFromFirst(c *core.Client, pop core.MultiPop) (replied bool) {
	set, o, ok := firstSorted(c, pop.Keys)
	if set != nil && popFits(c, set, pop.Count, pop.Second) {
		c.Out.Array(2)
		c.Out.Bulk(c.Engine.KeyOf(o))
		c.Out.Array(min(pop.Count, set.Len()))
		popMembers(c, o, pop.Count, pop.Second, nestedPairs)
	}
	return set != nil || !ok
}

// firstSorted is Lookup for the first of some keys that exists.
func firstSorted(c *core.Client, keys [][]byte) (*zset.Set, *core.Object, bool) {
	for _, key := range keys {
		if set, o, ok := Lookup(c, key); o != nil {
			return set, o, ok
		}
	}
	return nil, nil, true
}

// popFits measures a reply before anything is popped, unless it is plainly small enough.
func popFits(c *core.Client, set *zset.Set, count int, highest bool) bool {
	count = min(count, set.Len())
	size := count * core.ElementBytes
	if count == 1 || size+set.Footprint() <= c.ReplyRoom() {
		return true
	}
	set.Range(&zset.Query{Stop: count - 1, Reverse: highest}, func(member []byte, _ float64) { size += len(member) })
	return c.ReplyFits(size)
}

func popMembers(c *core.Client, o *core.Object, count int, highest bool, l layout) {
	o.Value.(sortedSet).Pop(count, highest, func(member []byte, score float64) { replyMember(c, l, member, score) })
	c.Changed(o)
}
