package sets

import (
	"slices"
	"strconv"

	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/fields"
)

// setAlgebra combines sets in Redis's way, which decides the order and encoding of a small result.
type setAlgebra func(e *core.Engine, sets []*setValue) *setValue

// setBound is about the most memory that a result can take.
type setBound func(sets []*setValue) int

func allSetsBytes(sets []*setValue) (bytes int) {
	for _, s := range sets {
		bytes += s.Footprint()
	}
	return bytes
}

func firstSetBytes(sets []*setValue) int    { return sets[0].Footprint() }
func smallestSetBytes(sets []*setValue) int { return smallestSet(sets).Footprint() }

func lookupSets(c *core.Client, keys [][]byte) (sets []*setValue, ok bool) {
	sets = make([]*setValue, len(keys))
	for i, key := range keys {
		if sets[i], _, ok = lookupSet(c, key); !ok {
			return nil, false
		}
	}
	return sets, true
}

func replyAlgebra(combine setAlgebra, bound setBound) func(*core.Client, [][]byte) {
	return func(c *core.Client, args [][]byte) {
		if sets, ok := lookupSets(c, args[1:]); ok && c.Borrow(bound(sets)) {
			replySet(c, combine(c.Engine, sets))
		}
	}
}

func storeAlgebra(combine setAlgebra, bound setBound) func(*core.Client, [][]byte) {
	return func(c *core.Client, args [][]byte) {
		sets, ok := lookupSets(c, args[2:])
		if !ok || !c.Borrow(bound(sets)) {
			return
		}
		result := combine(c.Engine, sets)
		if result.Len() == 0 {
			c.Remove(args[1])
		} else if c.Afford(result.Footprint()) {
			c.Store(args[1], result)
		} else {
			return
		}
		c.Out.Int(result.Len())
	}
}

func (s *setValue) addAll(e *core.Engine, from *setValue) {
	from.Each(func(member, _ []byte) bool {
		s.add(e, member)
		return true
	})
}

func setUnion(e *core.Engine, sets []*setValue) *setValue {
	result := newIntset()
	for _, s := range sets {
		result.addAll(e, s)
	}
	return result
}

func setDifference(e *core.Engine, sets []*setValue) *setValue {
	result, first, others := newIntset(), sets[0], sets[1:]
	lookups, removals := 0, 0
	for _, s := range sets {
		if s != noSet {
			lookups, removals = lookups+first.Len(), removals+s.Len()
		}
	}
	if lookups/2 > removals {
		result.addAll(e, first)
		for _, other := range others {
			other.Each(func(member, _ []byte) bool {
				result.Remove(member)
				return result.Len() > 0
			})
		}
		return result
	}
	first.sift(others, false, func(member, _ []byte) bool { return result.add(e, member) })
	return result
}

// eachCommon visits the members of the smallest set that all the others have too.
func eachCommon(sets []*setValue, visit fields.Visit) { smallestSet(sets).sift(sets, true, visit) }

// sift visits the members that all of some sets have, or that none of them has.
func (s *setValue) sift(others []*setValue, inAll bool, visit fields.Visit) {
	if s.integers != nil && !slices.ContainsFunc(others, func(other *setValue) bool { return other.integers == nil }) {
		s.siftIntegers(others, inAll, visit)
		return
	}
	s.Each(func(member, _ []byte) bool {
		for _, other := range others {
			if (other == s || other.has(member)) != inAll {
				return true
			}
		}
		return visit(member, nil)
	})
}

// siftIntegers walks intsets side by side, and spells out only what it visits.
func (s *setValue) siftIntegers(others []*setValue, inAll bool, visit fields.Visit) {
	var scratch [20]byte
	passed := make([]int, len(others))
	for place := range s.integers.Len() {
		number, has := s.integers.At(place), inAll
		for i := 0; i < len(others) && has == inAll; i++ {
			if has = others[i] == s; !has {
				passed[i], has = others[i].integers.SearchFrom(passed[i], number)
			}
		}
		if has == inAll && !visit(strconv.AppendInt(scratch[:0], int64(number), 10), nil) {
			return
		}
	}
}

func smallestSet(sets []*setValue) *setValue {
	return slices.MinFunc(sets, func(a, b *setValue) int { return a.Len() - b.Len() })
}

func setIntersection(e *core.Engine, sets []*setValue) *setValue {
	result := &setValue{Storage: fields.New(1)}
	if smallestSet(sets).integers != nil {
		result = newIntset()
	}
	eachCommon(sets, func(member, _ []byte) bool { return result.add(e, member) })
	result.preferIntset(e)
	return result
}

func sinter(c *core.Client, args [][]byte) {
	if sets, ok := lookupSets(c, args[1:]); ok {
		mark, count := c.Out.Begin(smallestSet(sets).Len()), 0
		eachCommon(sets, func(member, _ []byte) bool {
			count++
			return c.ReplyElement(member)
		})
		c.Out.EndSet(mark, count)
	}
}

func sintercard(c *core.Client, args [][]byte) {
	keys, ok := c.IntArgAtLeast(args[1], 1, "ERR numkeys should be greater than 0")
	if !ok {
		return
	}
	if keys > len(args)-2 {
		c.Out.Error("ERR Number of keys can't be greater than number of args")
		return
	}
	limit := 0
	for options := args[2+keys:]; len(options) > 0; options = options[2:] {
		if len(options) < 2 || !core.Is(options[0], "limit") {
			c.Out.Error(core.ErrSyntax)
			return
		}
		if limit, ok = c.IntArgAtLeast(options[1], 0, "ERR LIMIT can't be negative"); !ok {
			return
		}
	}
	if sets, ok := lookupSets(c, args[2:2+keys]); ok {
		count := 0
		eachCommon(sets, func(_, _ []byte) bool {
			count++
			return count != limit
		})
		c.Out.Int(count)
	}
}
