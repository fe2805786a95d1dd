package engine

import "zset-playground/zset"

func init() { register(FamilySortedSet, sortedPopCommands) }

const (
	popCost      = "O(log N + M) for M members popped"
	multiPopCost = "O(K + log N + M) for K keys and M members popped"
)

var sortedPopCommands = []Command{
	{Name: "zpopmin", Arity: -2, flags: writes | fast, keys: firstKey, run: zpopmin, Syntax: "key [count]", Complexity: popCost},
	{Name: "zpopmax", Arity: -2, flags: writes | fast, keys: firstKey, run: zpopmax, Syntax: "key [count]", Complexity: popCost},
	{Name: "zmpop", Arity: -4, flags: writes, keys: countedKeys, run: zmpop, Syntax: "numkeys key [key ...] MIN|MAX [COUNT count]", Complexity: multiPopCost},
	{Name: "bzpopmin", Arity: -3, flags: writes | blocks | fast, keys: allButLastKeys, run: bzpopmin, Syntax: "key [key ...] timeout", Complexity: "O(K + log N) for K keys"},
	{Name: "bzpopmax", Arity: -3, flags: writes | blocks | fast, keys: allButLastKeys, run: bzpopmax, Syntax: "key [key ...] timeout", Complexity: "O(K + log N) for K keys"},
	{Name: "bzmpop", Arity: -5, flags: writes | blocks, keys: secondCountedKeys, run: bzmpop, Syntax: "timeout numkeys key [key ...] MIN|MAX [COUNT count]", Complexity: multiPopCost},
}

func zpopmin(c *Client, args [][]byte) { c.popFromKey(args, false) }
func zpopmax(c *Client, args [][]byte) { c.popFromKey(args, true) }

func (c *Client) popFromKey(args [][]byte, highest bool) {
	count, l, ok := 1, flatPairs, c.check(len(args) <= 3, errSyntax)
	if len(args) == 3 {
		count, ok = c.intArgAtLeast(args[2], 0, errNotPositive)
		l = c.layoutFor(true)
	}
	if !ok {
		return
	}
	switch set, o, ok := c.lookupSorted(args[1]); {
	case !ok:
	case set == nil || count == 0:
		c.out.Array(0)
	case c.popFits(set, count, highest):
		c.out.Array(l.elements(min(count, set.Len())))
		c.popMembers(o, count, highest, l)
	}
}

func bzpopmin(c *Client, args [][]byte) { c.popOrWait(args, false) }
func bzpopmax(c *Client, args [][]byte) { c.popOrWait(args, true) }

func (c *Client) popOrWait(args [][]byte, highest bool) {
	deadline, ok := c.timeoutArg(args[len(args)-1])
	if !ok {
		return
	}
	keys := args[1 : len(args)-1]
	if set, o, ok := c.firstSorted(keys); set != nil {
		c.out.Array(3)
		c.out.Bulk(o.key)
		c.popMembers(o, 1, highest, flatPairs)
	} else if ok && !c.block(keys, TypeSortedSet, deadline) {
		c.out.NullArray()
	}
}

func zmpop(c *Client, args [][]byte) {
	if pop, ok := c.multiPopArgs(args[1:], "min", "max"); ok && !c.popFromFirst(pop) {
		c.out.NullArray()
	}
}

func bzmpop(c *Client, args [][]byte) {
	pop, ok := c.multiPopArgs(args[2:], "min", "max")
	if !ok {
		return
	}
	if deadline, ok := c.timeoutArg(args[1]); ok && !c.popFromFirst(pop) && !c.block(pop.keys, TypeSortedSet, deadline) {
		c.out.NullArray()
	}
}

// popFromFirst replies, unless all the keys are missing.
func (c *Client) popFromFirst(pop multiPop) (replied bool) {
	set, o, ok := c.firstSorted(pop.keys)
	if set != nil && c.popFits(set, pop.count, pop.second) {
		c.out.Array(2)
		c.out.Bulk(o.key)
		c.out.Array(min(pop.count, set.Len()))
		c.popMembers(o, pop.count, pop.second, nestedPairs)
	}
	return set != nil || !ok
}

// firstSorted is lookupSorted for the first of some keys that exists.
func (c *Client) firstSorted(keys [][]byte) (*zset.Set, *object, bool) {
	for _, key := range keys {
		if set, o, ok := c.lookupSorted(key); o != nil {
			return set, o, ok
		}
	}
	return nil, nil, true
}

// popFits measures a reply before anything is popped, unless it is plainly small enough.
func (c *Client) popFits(set *zset.Set, count int, highest bool) bool {
	count = min(count, set.Len())
	size := count * elementBytes
	if count == 1 || size+set.Footprint() <= c.replyRoom() {
		return true
	}
	set.Range(&zset.Query{Stop: count - 1, Reverse: highest}, func(member []byte, _ float64) { size += len(member) })
	return c.replyFits(size)
}

func (c *Client) popMembers(o *object, count int, highest bool, l layout) {
	o.value.(sortedSet).Pop(count, highest, func(member []byte, score float64) { c.replyMember(l, member, score) })
	c.changed(o)
}
