package engine

import (
	"slices"

	"zset-playground/zset"
)

func init() { register(FamilySortedSet, sortedRandomCommands) }

var sortedRandomCommands = []Command{
	{Name: "zrandmember", Arity: -2, keys: firstKey, run: zrandmember, Syntax: "key [count [WITHSCORES]]", Complexity: "O(log N) per member returned"},
}

func zrandmember(c *Client, args [][]byte) {
	if len(args) == 2 {
		if set, _, ok := c.lookupSorted(args[1]); set != nil {
			member, _ := set.At(c.e.randomBelow(set.Len()))
			c.out.Bulk(member)
		} else if ok {
			c.out.Null()
		}
		return
	}
	count, withScores, ok := c.randomCountArgs(args, "withscores")
	if !ok {
		return
	}
	l := c.layoutFor(withScores)
	switch set, _, ok := c.lookupSorted(args[1]); {
	case !ok:
	case set == nil:
		c.out.Array(0)
	case count < 0:
		c.pickWithRepeats(set, -count, l)
	case count >= set.Len():
		c.out.Array(l.elements(set.Len()))
		set.Range(&zset.Query{Stop: -1, Reverse: true}, func(member []byte, score float64) { c.replyMember(l, member, score) })
	case c.borrow(count * memberFootprint):
		c.pickDistinct(set, count, l)
	}
}

func (c *Client) pickWithRepeats(set *zset.Set, count int, l layout) {
	if !c.canPick(count) {
		return
	}
	at := ranked(set, count, l)
	c.out.Array(l.elements(count))
	for ; count > 0 && !c.out.Overflowed; count-- {
		member, score := at(c.e.randomBelow(set.Len()))
		c.replyMember(l, member, score)
	}
}

func (c *Client) pickDistinct(set *zset.Set, count int, l layout) {
	ranks := c.e.distinctBelow(set.Len(), count)
	if set.Listpack() != nil { // Redis picks from a listpack in one pass
		slices.Sort(ranks)
	}
	at := ranked(set, count, l)
	c.out.Array(l.elements(count))
	for _, rank := range ranks {
		member, score := at(rank)
		c.replyMember(l, member, score)
	}
}

// fewPicks is how many members are always sought one by one.
const fewPicks = 16

// ranked finds members by rank: by searching, or from one copy of the set when that is cheaper.
func ranked(set *zset.Set, picks int, l layout) func(rank int) ([]byte, float64) {
	cheaper := set.Listpack() != nil || picks > set.Len()/fewPicks
	if picks <= fewPicks || !cheaper || set.Footprint() > workingRoom/2 {
		return set.At
	}
	all := zset.PairList{Pairs: make([]zset.Pair, 0, set.Len())}
	set.Each(l != membersOnly, func(member []byte, score float64) bool {
		all.Add(member, score)
		return true
	})
	return func(rank int) ([]byte, float64) { return all.Pairs[rank].Member, all.Pairs[rank].Score }
}
