package engine

import (
	"bytes"

	"zset-playground/zset"
	"zset-playground/zset/score"
)

// sortedSet is a zset.Set as the value of a key.
type sortedSet struct{ *zset.Set }

func (s sortedSet) kind() Type       { return TypeSortedSet }
func (s sortedSet) encoding() string { return s.Encoding() }
func (s sortedSet) length() int      { return s.Len() }
func (s sortedSet) footprint() int   { return s.Footprint() }
func (s sortedSet) redisBytes() int  { return s.RedisBytes() }

func (s sortedSet) rename(key []byte) { s.Rename(string(key)) }

func (s sortedSet) clone(e *Engine, key []byte) value { return sortedSet{s.Clone(string(key), e.seed)} }

func (s sortedSet) items(offset, count int) (items []Item) {
	for member, value := range s.All() {
		if len(items) >= count {
			break
		}
		if offset--; offset < 0 {
			items = append(items, Item{bytes.Clone(member), score.Append(nil, value)})
		}
	}
	return items
}

func (e *Engine) newSortedSet(key []byte) sortedSet {
	return sortedSet{zset.New(e.env, string(key), e.seed)}
}

// lookupSorted is lookup for sorted sets, which it also unwraps. A missing key gives nil for both.
func (c *Client) lookupSorted(key []byte) (*zset.Set, *object, bool) {
	o := c.find(key)
	if o == nil {
		return nil, nil, true
	}
	set, ok := o.value.(sortedSet)
	return set.Set, o, c.check(ok, errWrongType)
}

// layout is how a reply lists members.
type layout uint8

const (
	membersOnly layout = iota
	flatPairs          // member, score, member, score
	nestedPairs        // an array for each pair
)

// layoutFor is the usual choice: RESP3 nests what RESP2 flattens.
func (c *Client) layoutFor(withScores bool) layout {
	switch {
	case !withScores:
		return membersOnly
	case c.out.RESP3:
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

func (c *Client) replyMember(l layout, member []byte, score float64) {
	if c.out.Overflowed {
		return
	}
	if l == nestedPairs {
		c.out.Array(2)
	}
	c.out.Bulk(member)
	if l != membersOnly {
		c.out.Double(score)
	}
}
