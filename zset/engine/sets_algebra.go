package engine

import "slices"

// setAlgebra combines sets in Redis's way, which decides the order and encoding of a small result.
type setAlgebra func(e *Engine, sets []*setValue) *setValue

// setBound is about the most memory that a result can take.
type setBound func(sets []*setValue) int

func allSetsBytes(sets []*setValue) (bytes int) {
	for _, s := range sets {
		bytes += s.footprint()
	}
	return bytes
}

func firstSetBytes(sets []*setValue) int    { return sets[0].footprint() }
func smallestSetBytes(sets []*setValue) int { return smallestSet(sets).footprint() }

func (c *Client) lookupSets(keys [][]byte) (sets []*setValue, ok bool) {
	sets = make([]*setValue, len(keys))
	for i, key := range keys {
		if sets[i], _, ok = c.lookupSet(key); !ok {
			return nil, false
		}
	}
	return sets, true
}

func replyAlgebra(combine setAlgebra, bound setBound) func(*Client, [][]byte) {
	return func(c *Client, args [][]byte) {
		if sets, ok := c.lookupSets(args[1:]); ok && c.borrow(bound(sets)) {
			c.replySet(combine(c.e, sets))
		}
	}
}

func storeAlgebra(combine setAlgebra, bound setBound) func(*Client, [][]byte) {
	return func(c *Client, args [][]byte) {
		sets, ok := c.lookupSets(args[2:])
		if !ok || !c.borrow(bound(sets)) {
			return
		}
		result := combine(c.e, sets)
		if result.length() == 0 {
			c.remove(args[1])
		} else if c.afford(result.footprint()) {
			c.store(args[1], result)
		} else {
			return
		}
		c.out.Int(result.length())
	}
}

func (s *setValue) addAll(e *Engine, from *setValue) {
	from.each(func(member, _ []byte) bool {
		s.add(e, member)
		return true
	})
}

func setUnion(e *Engine, sets []*setValue) *setValue {
	result := newIntset()
	for _, s := range sets {
		result.addAll(e, s)
	}
	return result
}

func setDifference(e *Engine, sets []*setValue) *setValue {
	result, first, others := newIntset(), sets[0], sets[1:]
	lookups, removals := 0, 0
	for _, s := range sets {
		if s != noSet {
			lookups, removals = lookups+first.length(), removals+s.length()
		}
	}
	if lookups/2 > removals {
		result.addAll(e, first)
		for _, other := range others {
			other.each(func(member, _ []byte) bool {
				result.remove(member)
				return result.length() > 0
			})
		}
		return result
	}
	first.each(func(member, _ []byte) bool {
		for _, other := range others {
			if other.has(member) {
				return true
			}
		}
		return result.add(e, member)
	})
	return result
}

// eachCommon visits the members of the smallest set that all the others have too.
func eachCommon(sets []*setValue, visit visitField) {
	smallest := smallestSet(sets)
	smallest.each(func(member, _ []byte) bool {
		for _, other := range sets {
			if other != smallest && !other.has(member) {
				return true
			}
		}
		return visit(member, nil)
	})
}

func smallestSet(sets []*setValue) *setValue {
	return slices.MinFunc(sets, func(a, b *setValue) int { return a.length() - b.length() })
}

func setIntersection(e *Engine, sets []*setValue) *setValue {
	result := &setValue{fields: newFields(1)}
	if smallestSet(sets).isIntset {
		result = newIntset()
	}
	eachCommon(sets, func(member, _ []byte) bool { return result.add(e, member) })
	result.preferIntset(e)
	return result
}

func sinter(c *Client, args [][]byte) {
	if sets, ok := c.lookupSets(args[1:]); ok {
		mark, count := c.out.Begin(smallestSet(sets).length()), 0
		eachCommon(sets, func(member, _ []byte) bool {
			count++
			return c.replyName(member, nil)
		})
		c.out.EndSet(mark, count)
	}
}

func sintercard(c *Client, args [][]byte) {
	keys, ok := c.intArgAtLeast(args[1], 1, "ERR numkeys should be greater than 0")
	if !ok {
		return
	}
	if keys > len(args)-2 {
		c.out.Error("ERR Number of keys can't be greater than number of args")
		return
	}
	limit := 0
	for options := args[2+keys:]; len(options) > 0; options = options[2:] {
		if len(options) < 2 || !is(options[0], "limit") {
			c.out.Error(errSyntax)
			return
		}
		if limit, ok = c.intArgAtLeast(options[1], 0, "ERR LIMIT can't be negative"); !ok {
			return
		}
	}
	if sets, ok := c.lookupSets(args[2 : 2+keys]); ok {
		count := 0
		eachCommon(sets, func(_, _ []byte) bool {
			count++
			return count != limit
		})
		c.out.Int(count)
	}
}
