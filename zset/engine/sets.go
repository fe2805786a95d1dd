package engine

import (
	"math"
	"slices"
)

func init() { register(FamilySet, setCommands) }

var setCommands = []Command{
	{Name: "sadd", Arity: -3, flags: writes | grows | fast, keys: firstKey, run: sadd, Syntax: "key member [member ...]", Complexity: "O(1) per member"},
	{Name: "scard", Arity: 2, flags: fast, keys: firstKey, run: scard, Syntax: "key", Complexity: "O(1)"},
	{Name: "sdiff", Arity: -2, keys: allKeys, run: replyAlgebra(setDifference, firstSetBytes), Syntax: "key [key ...]", Complexity: "O(N) for N members in all inputs"},
	{Name: "sdiffstore", Arity: -3, flags: writes | grows, keys: allKeys, run: storeAlgebra(setDifference, firstSetBytes), Syntax: "destination key [key ...]", Complexity: "O(N) for N members in all inputs"},
	{Name: "sinter", Arity: -2, keys: allKeys, run: sinter, Syntax: "key [key ...]", Complexity: "O(N K) for N members in the smallest of K inputs"},
	{Name: "sintercard", Arity: -3, keys: countedKeys, run: sintercard, Syntax: "numkeys key [key ...] [LIMIT limit]", Complexity: "O(N K) for N members in the smallest of K inputs"},
	{Name: "sinterstore", Arity: -3, flags: writes | grows, keys: allKeys, run: storeAlgebra(setIntersection, smallestSetBytes), Syntax: "destination key [key ...]", Complexity: "O(N K) for N members in the smallest of K inputs"},
	{Name: "sismember", Arity: 3, flags: fast, keys: firstKey, run: sismember, Syntax: "key member", Complexity: "O(1)"},
	{Name: "smembers", Arity: 2, keys: firstKey, run: smembers, Syntax: "key", Complexity: "O(N)"},
	{Name: "smismember", Arity: -3, flags: fast, keys: firstKey, run: smismember, Syntax: "key member [member ...]", Complexity: "O(1) per member"},
	{Name: "smove", Arity: 4, flags: writes | fast, keys: firstTwoKeys, run: smove, Syntax: "source destination member", Complexity: "O(1)"},
	{Name: "spop", Arity: -2, flags: writes | fast, keys: firstKey, run: spop, Syntax: "key [count]", Complexity: "O(1) per member returned"},
	{Name: "srandmember", Arity: -2, keys: firstKey, run: srandmember, Syntax: "key [count]", Complexity: "O(1) per member returned"},
	{Name: "srem", Arity: -3, flags: writes | fast, keys: firstKey, run: srem, Syntax: "key member [member ...]", Complexity: "O(1) per member"},
	{Name: "sscan", Arity: -3, keys: firstKey, run: sscan, Syntax: "key cursor [MATCH pattern] [COUNT count]", Complexity: "O(1) per call, O(N) for a full pass"},
	{Name: "sunion", Arity: -2, keys: allKeys, run: replyAlgebra(setUnion, allSetsBytes), Syntax: "key [key ...]", Complexity: "O(N) for N members in all inputs"},
	{Name: "sunionstore", Arity: -3, flags: writes | grows, keys: allKeys, run: storeAlgebra(setUnion, allSetsBytes), Syntax: "destination key [key ...]", Complexity: "O(N) for N members in all inputs"},
}

func (c *Client) lookupSet(key []byte) (s *setValue, o *object, ok bool) {
	if o, ok = c.lookup(key, TypeSet); o == nil {
		return noSet, nil, ok
	}
	return o.value.(*setValue), o, true
}

func sadd(c *Client, args [][]byte) {
	s, o, ok := c.lookupSet(args[1])
	if !ok {
		return
	}
	members := args[2:]
	if o == nil {
		s = newSet(c.e, members[0], len(members))
		o = c.store(args[1], s)
	}
	added := 0
	s.expect(c.e, len(members))
	for _, member := range members {
		if s.add(c.e, member) {
			added++
		}
	}
	if added > 0 {
		c.changed(o)
	} else {
		c.e.charge(o) // the encoding may have changed, which does not break a WATCH
	}
	c.out.Int(added)
}

func scard(c *Client, args [][]byte) { c.replyLength(args[1], TypeSet) }
func srem(c *Client, args [][]byte)  { c.removeFields(args, TypeSet) }
func sscan(c *Client, args [][]byte) { c.scanFields(args, TypeSet) }

func sismember(c *Client, args [][]byte) {
	if s, _, ok := c.lookupSet(args[1]); ok {
		c.out.Bool(s.has(args[2]))
	}
}

func smismember(c *Client, args [][]byte) {
	if s, _, ok := c.lookupSet(args[1]); ok {
		c.out.Array(len(args) - 2)
		for _, member := range args[2:] {
			c.out.Bool(s.has(member))
		}
	}
}

func smembers(c *Client, args [][]byte) {
	if s, _, ok := c.lookupSet(args[1]); ok {
		c.replySet(s)
	}
}

func (c *Client) replySet(s *setValue) {
	c.out.Set(s.length())
	s.each(c.replyName)
}

func smove(c *Client, args [][]byte) {
	source, from, ok := c.lookupSet(args[1])
	if from == nil {
		if ok {
			c.out.Int(0)
		}
		return
	}
	destination, to, ok := c.lookupSet(args[2])
	if !ok {
		return
	}
	member := args[3]
	c.out.Bool(source.has(member))
	if from == to || !source.remove(member) {
		return
	}
	c.changed(from)
	if to == nil {
		destination = newSet(c.e, member, 1)
		to = c.store(args[2], destination)
	}
	if destination.add(c.e, member) {
		c.changed(to)
	}
}

func srandmember(c *Client, args [][]byte) {
	if len(args) == 2 {
		c.replyOneField(args[1], TypeSet)
	} else if len(args) > 3 {
		c.out.Error(errSyntax)
	} else if count, ok := c.intArgBetween(args[2], -math.MaxInt64, math.MaxInt64); ok {
		c.replySomeFields(args[1], TypeSet, count, false)
	}
}

func spop(c *Client, args [][]byte) {
	if len(args) > 3 {
		c.out.Error(errSyntax)
		return
	}
	count, counted, ok := -1, len(args) == 3, true
	if counted {
		if count, ok = c.intArgAtLeast(args[2], 0, errNotPositive); !ok {
			return
		}
	}
	s, o, ok := c.lookupSet(args[1])
	if !ok {
		return
	}
	if counted {
		c.out.Set(min(count, s.length()))
	} else if o == nil {
		c.out.Null()
	}
	if o == nil || count == 0 {
		return
	}
	var popped [][]byte
	c.replyBeforeTaking()
	c.pickFields(s, count, func(member, _ []byte) bool {
		popped = append(popped, slices.Clone(member))
		return c.replyName(member, nil)
	})
	if c.out.Overflowed {
		return
	}
	for _, member := range popped {
		s.remove(member)
	}
	if s.table != nil && s.length()*5 <= count {
		// Redis builds a new set of the few that stay, which may be a listpack again.
		kept := &setValue{fields: newFields(1)}
		kept.addAll(c.e, s)
		o.value = kept
	}
	c.changed(o)
}
