package sets

import (
	"strconv"

	"zset-playground/zset/ascii"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/fields"
	"zset-playground/zset/intset"
	"zset-playground/zset/listpack"
	"zset-playground/zset/trace"
)

// entries holds a count of members against the limit of the set's present encoding.
func (s *setValue) entries(e *core.Engine, count int) trace.Measure {
	if s.integers != nil {
		return trace.Measure{Setting: "set-max-intset-entries", Value: count, Limit: e.Config.SetMaxIntsetEntries}
	}
	return trace.Measure{Setting: "set-max-listpack-entries", Value: count, Limit: e.Config.SetMaxListpackEntries}
}

func longest(e *core.Engine, bytes int) trace.Measure {
	return trace.Measure{Setting: "set-max-listpack-value", Value: bytes, Limit: e.Config.SetMaxListpackValue}
}

func (s *setValue) CopyAround(e *core.Engine, at core.Place) trace.Storage {
	entries := s.entries(e, s.Len())
	if s.integers == nil {
		storage := s.CopyPlace(at)
		if s.Table == nil {
			longest := longest(e, storage.Pack.Longest)
			storage.Entries, storage.Longest = &entries, &longest
		}
		return storage
	}
	storage := trace.Storage{Encoding: s.Encoding(), Length: s.Len(), Name: trace.Text(at.Name), Index: at.Index, Entries: &entries}
	if place, found := s.search(at.Name); at.Named {
		if storage.Index = place; found {
			storage.Count = 1
		}
	}
	pack := s.integers.Copy(storage.Index)
	storage.Pack = &pack
	return storage
}

// unpackIfOver makes the set a table if a measure is over its limit.
func (s *setValue) unpackIfOver(e *core.Engine, kind trace.ReasonKind, measure trace.Measure) {
	if s.Table == nil && measure.Value > measure.Limit {
		e.Recode(s, trace.Reason{Kind: kind, Measure: measure}, func() {
			s.spellOut()
			s.Unpack(e)
		})
	}
}

// addMembers is SADD. Too many members make the set a table at once, even though some may be repeats.
func (s *setValue) addMembers(e *core.Engine, members ...[]byte) (added int) {
	e.Report(s, trace.Opened, core.Named(members[0]))
	s.unpackIfOver(e, trace.TooManyAtOnce, s.entries(e, len(members)))
	for _, member := range members {
		if s.addInSight(e, member) {
			added++
		}
	}
	return added
}

func (s *setValue) addInSight(e *core.Engine, member []byte) bool {
	if !s.put(e, member) {
		e.Report(s, trace.Kept, core.Named(member))
		return false
	}
	e.Report(s, trace.Put, core.Named(member))
	s.checkIntset(e)
	return true
}

// add is for a set that no key holds yet.
func (s *setValue) add(e *core.Engine, member []byte) (added bool) {
	if added = s.put(e, member); added {
		s.checkIntset(e)
	}
	return added
}

// checkIntset follows a put. As in Redis, an intset takes the member first, and a listpack makes room first.
func (s *setValue) checkIntset(e *core.Engine) {
	if s.integers != nil {
		s.unpackIfOver(e, trace.TooMany, s.entries(e, s.integers.Len()))
	}
}

func (s *setValue) put(e *core.Engine, member []byte) (added bool) {
	limits := &e.Config
	switch {
	case s.integers != nil:
		if number, ok := ascii.ParseInt(member); ok {
			return s.putInteger(e, number)
		}
		e.Recode(s, trace.Reason{Kind: trace.NotInteger, Member: trace.Text(member)}, func() {
			if max(len(member), s.spellOut()) > limits.SetMaxListpackValue || s.Len() >= limits.SetMaxListpackEntries {
				s.Unpack(e)
			}
		})
	case s.Table == nil && (len(member) > limits.SetMaxListpackValue || s.Len() >= limits.SetMaxListpackEntries) && !s.has(member):
		s.unpackIfOver(e, trace.TooMany, s.entries(e, s.Len()+1))
		s.unpackIfOver(e, trace.TooLong, longest(e, len(member)))
	}
	return s.Put(member, nil)
}

func (s *setValue) putInteger(e *core.Engine, number int) (added bool) {
	if width := intset.WidthOf(number); width > s.integers.Width() {
		why := trace.Reason{Kind: trace.TooWide, Measure: trace.Measure{Value: width, Limit: s.integers.Width()}, Member: strconv.Itoa(number)}
		e.Recode(s, why, func() { s.integers = s.integers.Widen(width) })
	}
	place, found := s.integers.Search(number)
	if !found {
		s.integers = s.integers.Insert(place, number)
	}
	return !found
}

// spellOut turns an intset into a listpack and returns the length of its longest member.
func (s *setValue) spellOut() (longest int) {
	if s.integers != nil {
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
	if s.integers != nil || s.Len() > e.Config.SetMaxIntsetEntries {
		return
	}
	numbers := newIntset()
	s.Each(func(member, _ []byte) bool { return numbers.add(e, member) && numbers.integers != nil })
	if numbers.integers != nil {
		*s = *numbers
	}
}
