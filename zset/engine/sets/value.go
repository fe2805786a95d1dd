package sets

import (
	"iter"
	"math/bits"
	"slices"
	"strconv"

	"zset-playground/zset/ascii"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/fields"
	"zset-playground/zset/intset"
	"zset-playground/zset/trace"
)

// setValue is sorted integers for as long as it can be, and then fields without values.
type setValue struct {
	fields.Storage
	integers intset.Intset // nil unless it is one
}

func newIntset() *setValue {
	return &setValue{Storage: fields.Storage{Width: 1}, integers: intset.New()}
}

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

// Footprint counts integers as a doubling slice of the widest kind would hold them. It must not change,
// because it decides which lines of a saved script fit its maxmemory.
func (s *setValue) Footprint() int {
	size := s.Storage.Footprint() + 32
	if s.integers != nil && s.integers.Len() > 0 {
		size += 8 << bits.Len(uint(s.integers.Len()-1))
	}
	return size
}

func (s *setValue) Encoding() string {
	if s.integers != nil {
		return "intset"
	}
	return s.Storage.Encoding()
}

func (s *setValue) Len() int {
	if s.integers != nil {
		return s.integers.Len()
	}
	return s.Storage.Len()
}

func (s *setValue) Clone(e *core.Engine, _ []byte) core.Value {
	return &setValue{s.Copy(e), slices.Clone(s.integers)}
}

func (s *setValue) Items(offset, count int) []core.Item {
	page := fields.Page(s, offset, count)
	for i, item := range page {
		page[i] = core.Item{Value: item.Name}
	}
	return page
}

// With Len, All and Peek, a set is an input of ZUNION and its kin, with every score 1.

func (s *setValue) All() iter.Seq2[[]byte, float64] {
	return func(yield func([]byte, float64) bool) {
		s.Each(func(member, _ []byte) bool { return yield(member, 1) })
	}
}

func (s *setValue) Peek(member []byte) (float64, bool) { return 1, s.has(member) }

func (s *setValue) Each(visit fields.Visit) {
	if s.integers == nil {
		s.Storage.Each(visit)
		return
	}
	var scratch [20]byte
	for place := range s.integers.Len() {
		if !visit(strconv.AppendInt(scratch[:0], int64(s.integers.At(place)), 10), nil) {
			return
		}
	}
}

func (s *setValue) Numbered() func(place int) (name, value []byte) {
	if s.integers == nil {
		return s.Storage.Numbered()
	}
	var scratch [20]byte
	return func(place int) (_, _ []byte) {
		return strconv.AppendInt(scratch[:0], int64(s.integers.At(place)), 10), nil
	}
}

// search finds a member among the integers.
func (s *setValue) search(member []byte) (place int, found bool) {
	number, ok := ascii.ParseInt(member)
	if !ok {
		return 0, false
	}
	return s.integers.Search(number)
}

// read is has in the watcher's sight.
func (s *setValue) read(e *core.Engine, member []byte) bool {
	e.Report(s, trace.Sought, core.Named(member))
	return s.has(member)
}

func (s *setValue) has(member []byte) (found bool) {
	if s.integers != nil {
		_, found = s.search(member)
	} else {
		_, found = s.Get(member)
	}
	return found
}

func (s *setValue) Remove(member []byte) bool {
	if s.integers == nil {
		return s.Storage.Remove(member)
	}
	place, found := s.search(member)
	if found {
		s.integers = s.integers.Delete(place)
	}
	return found
}
