package sortedsets

import (
	"bytes"

	"zset-playground/zset"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/score"
)

// sortedSet is a zset.Set as the value of a key.
type sortedSet struct{ *zset.Set }

func (s sortedSet) Type() *core.Type { return Type }

func (s sortedSet) SortedSet() *zset.Set { return s.Set }
func (s sortedSet) Rename(key []byte)    { s.Set.Rename(string(key)) }

func (s sortedSet) Clone(e *core.Engine, key []byte) core.Value {
	return sortedSet{s.Set.Clone(string(key), e.Seed())}
}

func (s sortedSet) Items(offset, count int) (items []core.Item) {
	for member, value := range s.All() {
		if len(items) >= count {
			break
		}
		if offset--; offset < 0 {
			items = append(items, core.Item{Name: bytes.Clone(member), Value: score.Append(nil, value)})
		}
	}
	return items
}

func newSortedSet(e *core.Engine, key []byte) sortedSet {
	return sortedSet{zset.New(e.Env(), string(key), e.Seed())}
}

// Lookup is Client.Lookup for sorted sets, which it also unwraps. A missing key gives nil for both.
func Lookup(c *core.Client, key []byte) (*zset.Set, *core.Object, bool) {
	o := c.Find(key)
	if o == nil {
		return nil, nil, true
	}
	set, ok := o.Value.(sortedSet)
	return set.Set, o, c.Check(ok, core.ErrWrongType)
}

// layout is how a reply lists members.
type layout uint8

const (
	membersOnly layout = iota
	flatPairs          // member, score, member, score
	nestedPairs        // an array for each pair
)

// layoutFor is the usual choice: RESP3 nests what RESP2 flattens.
func layoutFor(c *core.Client, withScores bool) layout {
	switch {
	case !withScores:
		return membersOnly
	case c.Out.RESP3:
		return nestedPairs
	}
	return flatPairs
}

// elements is the length of an array that lists a number of members.
func (l layout) elements(members int) int {
	if l == flatPairs {
		return 2 * members
	}
	return members
}

func replyMember(c *core.Client, l layout, member []byte, score float64) {
	if c.Out.Overflowed {
		return
	}
	if l == nestedPairs {
		c.Out.Array(2)
	}
	c.Out.Bulk(member)
	if l != membersOnly {
		c.Out.Double(score)
	}
}
