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

// memberFootprint is about what a member costs in a skiplist, or in a slice of pairs, besides its bytes.
const memberFootprint = 56

func pairsFootprint(pairs []zset.Pair) int {
	size := memberFootprint * len(pairs)
	for _, pair := range pairs {
		size += len(pair.Member)
	}
	return size
}

// storePairs makes ordered pairs a key's value, or deletes the key if there are none, and replies with their number.
func (c *Client) storePairs(key []byte, pairs []zset.Pair) {
	if len(pairs) == 0 {
		c.remove(key)
		c.out.Int(0)
		return
	}
	if c.afford(pairsFootprint(pairs)) {
		set := c.e.newSortedSet(key)
		set.Load(pairs)
		c.store(key, set)
		c.out.Int(len(pairs))
	}
}

// pairList gathers copies of members, in shared blocks to save an allocation for each.
type pairList struct {
	pairs []zset.Pair
	block []byte
}

func (l *pairList) add(member []byte, score float64) {
	if len(member) > cap(l.block)-len(l.block) {
		l.block = make([]byte, 0, max(len(member), min(2*cap(l.block)+256, 64<<10)))
	}
	l.block = append(l.block, member...)
	l.pairs = append(l.pairs, zset.Pair{Member: l.block[len(l.block)-len(member):], Score: score})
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
	if l == nestedPairs {
		c.out.Array(2)
	}
	c.out.Bulk(member)
	if l != membersOnly {
		c.out.Double(score)
	}
}
