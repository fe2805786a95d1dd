package sets

import (
	"iter"
	"slices"
	"strconv"

	"zset-playground/zset/ascii"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/fields"
	"zset-playground/zset/listpack"
)

// setValue is sorted integers for as long as it can be, and then fields without values.
type setValue struct {
	fields.Storage
	integers []int
	isIntset bool
}

func newIntset() *setValue { return &setValue{Storage: fields.Storage{Width: 1}, isIntset: true} }

// newSet is an empty set in the encoding that Redis picks for count members, judging by the first.
func newSet(e *core.Engine, first []byte, count int) *setValue {
	if _, ok := ascii.ParseInt(first); ok && count <= e.Config.SetMaxIntsetEntries {
		return newIntset()
	}
	return &setValue{Storage: fields.New(1)}
}

// noSet is how a missing key reads. Nothing writes to it.
var noSet = newIntset()

func (s *setValue) Type() *core.Type { return Type }
func (s *setValue) Footprint() int   { return s.Storage.Footprint() + 32 + 8*cap(s.integers) }

func (s *setValue) Encoding() string {
	if s.isIntset {
		return "intset"
	}
	return s.Storage.Encoding()
}

func (s *setValue) Len() int {
	if s.isIntset {
		return len(s.integers)
	}
	return s.Storage.Len()
}

func (s *setValue) Clone(e *core.Engine, _ []byte) core.Value {
	return &setValue{s.Copy(e), slices.Clone(s.integers), s.isIntset}
}

func (s *setValue) Items(offset, count int) []core.Item {
	page := fields.Page(s, offset, count)
	for i, item := range page {
		page[i] = core.Item{Value: item.Name}
	}
	return page
}

// With Len, All and Peek make a set an input of ZUNION and its kin, with every score 1.

func (s *setValue) All() iter.Seq2[[]byte, float64] {
	return func(yield func([]byte, float64) bool) {
		s.Each(func(member, _ []byte) bool { return yield(member, 1) })
	}
}

func (s *setValue) Peek(member []byte) (float64, bool) { return 1, s.has(member) }

func (s *setValue) Each(visit fields.Visit) {
	if !s.isIntset {
		s.Storage.Each(visit)
		return
	}
	var scratch [20]byte
	for _, number := range s.integers {
		if !visit(strconv.AppendInt(scratch[:0], int64(number), 10), nil) {
			return
		}
	}
}

func (s *setValue) Numbered() func(place int) (name, value []byte) {
	if !s.isIntset {
		return s.Storage.Numbered()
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
		_, found = s.Get(member)
	}
	return found
}

func (s *setValue) Remove(member []byte) bool {
	if !s.isIntset {
		return s.Storage.Remove(member)
	}
	_, place, found := s.search(member)
	if found {
		s.integers = slices.Delete(s.integers, place, place+1)
	}
	return found
}

// expect makes the set a table if count members would be too many, even though some may be repeats.
func (s *setValue) expect(e *core.Engine, count int) {
	if s.isIntset && count > e.Config.SetMaxIntsetEntries || !s.isIntset && count > e.Config.SetMaxListpackEntries {
		s.spellOut()
		s.Unpack(e)
	}
}

func (s *setValue) add(e *core.Engine, member []byte) (added bool) {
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
	added = s.Put(member, nil)
	if added && (longest > e.Config.SetMaxListpackValue || s.Len() > e.Config.SetMaxListpackEntries) {
		s.Unpack(e)
	}
	return added
}

// spellOut turns an intset into a listpack and returns the length of its longest member.
func (s *setValue) spellOut() (longest int) {
	if s.isIntset {
		packed := listpack.New()
		s.Each(func(member, _ []byte) bool {
			packed, longest = packed.Insert(packed.End(), member), max(longest, len(member))
			return true
		})
		*s = setValue{Storage: fields.Storage{Width: 1, Packed: packed}}
	}
	return longest
}

// preferIntset turns the set into an intset if it can be one.
func (s *setValue) preferIntset(e *core.Engine) {
	if s.isIntset || s.Len() > e.Config.SetMaxIntsetEntries {
		return
	}
	intset := newIntset()
	s.Each(func(member, _ []byte) bool { return intset.add(e, member) && intset.isIntset })
	if intset.isIntset {
		*s = *intset
	}
}
