package engine

import (
	"iter"
	"slices"
	"strconv"

	"zset-playground/zset/ascii"
	"zset-playground/zset/listpack"
)

// setValue is sorted integers for as long as it can be, and then fields without values.
type setValue struct {
	fields
	integers []int
	isIntset bool
}

func newIntset() *setValue { return &setValue{fields: fields{width: 1}, isIntset: true} }

// newSet is an empty set in the encoding that Redis picks for count members, judging by the first.
func newSet(e *Engine, first []byte, count int) *setValue {
	if _, ok := ascii.ParseInt(first); ok && count <= e.config.setMaxIntsetEntries {
		return newIntset()
	}
	return &setValue{fields: newFields(1)}
}

// noSet is how a missing key reads. Nothing writes to it.
var noSet = newIntset()

func (s *setValue) kind() Type     { return TypeSet }
func (s *setValue) footprint() int { return s.fields.footprint() + 32 + 8*cap(s.integers) }

func (s *setValue) encoding() string {
	if s.isIntset {
		return "intset"
	}
	return s.fields.encoding()
}

func (s *setValue) length() int {
	if s.isIntset {
		return len(s.integers)
	}
	return s.fields.length()
}

func (s *setValue) clone(e *Engine, _ []byte) value {
	return &setValue{s.copy(e), slices.Clone(s.integers), s.isIntset}
}

func (s *setValue) items(offset, count int) []Item {
	page := pageOf(s, offset, count)
	for i, item := range page {
		page[i] = Item{Value: item.Name}
	}
	return page
}

// Len, All and Peek make a set an input of ZUNION and its kin, with every score 1.

func (s *setValue) Len() int { return s.length() }

func (s *setValue) All() iter.Seq2[[]byte, float64] {
	return func(yield func([]byte, float64) bool) {
		s.each(func(member, _ []byte) bool { return yield(member, 1) })
	}
}

func (s *setValue) Peek(member []byte) (float64, bool) { return 1, s.has(member) }

func (s *setValue) each(visit visitField) {
	if !s.isIntset {
		s.fields.each(visit)
		return
	}
	var scratch [20]byte
	for _, number := range s.integers {
		if !visit(strconv.AppendInt(scratch[:0], int64(number), 10), nil) {
			return
		}
	}
}

func (s *setValue) numbered() func(place int) (name, value []byte) {
	if !s.isIntset {
		return s.fields.numbered()
	}
	var scratch [20]byte
	return func(place int) (_, _ []byte) {
		return strconv.AppendInt(scratch[:0], int64(s.integers[place]), 10), nil
	}
}

// search finds a member among the integers. The place is -1 if it is no integer.
func (s *setValue) search(member []byte) (number int, place int, found bool) {
	number, ok := ascii.ParseInt(member)
	if !ok {
		return 0, -1, false
	}
	place, found = slices.BinarySearch(s.integers, number)
	return number, place, found
}

func (s *setValue) has(member []byte) (found bool) {
	if s.isIntset {
		_, _, found = s.search(member)
	} else {
		_, found = s.get(member)
	}
	return found
}

func (s *setValue) remove(member []byte) bool {
	if !s.isIntset {
		return s.fields.remove(member)
	}
	_, place, found := s.search(member)
	if found {
		s.integers = slices.Delete(s.integers, place, place+1)
	}
	return found
}

// expect makes the set a table if count members would be too many, even though some may be repeats.
func (s *setValue) expect(e *Engine, count int) {
	if s.isIntset && count > e.config.setMaxIntsetEntries || !s.isIntset && count > e.config.setMaxListpackEntries {
		s.spellOut()
		s.unpack(e)
	}
}

func (s *setValue) add(e *Engine, member []byte) (added bool) {
	longest := len(member)
	if s.isIntset {
		number, place, found := s.search(member)
		if place >= 0 {
			if !found {
				s.integers = slices.Insert(s.integers, place, number)
				s.expect(e, len(s.integers))
			}
			return !found
		}
		longest = max(longest, s.spellOut())
	}
	added = s.put(member, nil)
	if added && (longest > e.config.setMaxListpackValue || s.length() > e.config.setMaxListpackEntries) {
		s.unpack(e)
	}
	return added
}

// spellOut turns an intset into a listpack and returns the length of its longest member.
func (s *setValue) spellOut() (longest int) {
	if s.isIntset {
		packed := listpack.New()
		s.each(func(member, _ []byte) bool {
			packed, longest = packed.Insert(packed.End(), member), max(longest, len(member))
			return true
		})
		*s = setValue{fields: fields{width: 1, packed: packed}}
	}
	return longest
}

// preferIntset turns the set into an intset if it can be one.
func (s *setValue) preferIntset(e *Engine) {
	if s.isIntset || s.length() > e.config.setMaxIntsetEntries {
		return
	}
	intset := newIntset()
	s.each(func(member, _ []byte) bool { return intset.add(e, member) && intset.isIntset })
	if intset.isIntset {
		*s = *intset
	}
}
