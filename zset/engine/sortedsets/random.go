package sortedsets

import (
	"slices"

	"zset-playground/zset"
	"zset-playground/zset/engine/core"
)

var randomCommands = []core.Command{
	{Name: "zrandmember", Arity: -2, KeysAt: core.FirstKey, Run: zrandmember, Syntax: "key [count [WITHSCORES]]", Complexity: core.Complexity{O: "log N", Note: core.PerMemberReturned}},
}

func zrandmember(c *core.Client, args [][]byte) {
	if len(args) == 2 {
		if set, _, ok := Lookup(c, args[1]); set != nil {
			member, _ := set.At(c.Engine.RandomBelow(set.Len()))
			c.Out.Bulk(member)
		} else if ok {
			c.Out.Null()
		}
		return
	}
	count, withScores, ok := c.RandomCountArgs(args, "withscores")
	if !ok {
		return
	}
	l := layoutFor(c, withScores)
	switch set, _, ok := Lookup(c, args[1]); {
	case !ok:
	case set == nil:
		c.Out.Array(0)
	case count < 0:
		pickWithRepeats(c, set, -count, l)
	case count >= set.Len():
		c.Out.Array(l.elements(set.Len()))
		set.Range(&zset.Query{Stop: -1, Reverse: true}, func(member []byte, score float64) { replyMember(c, l, member, score) })
	case c.Borrow(count * memberFootprint):
		pickDistinct(c, set, count, l)
	}
}

func pickWithRepeats(c *core.Client, set *zset.Set, count int, l layout) {
	if c.CanPick(count) {
		replyPicks(c, set, count, l, func(int) int { return c.Engine.RandomBelow(set.Len()) })
	}
}

func pickDistinct(c *core.Client, set *zset.Set, count int, l layout) {
	ranks := c.Engine.DistinctBelow(set.Len(), count)
	if set.Listpack() != nil { // Redis picks from a listpack in one pass
		slices.Sort(ranks)
	}
	replyPicks(c, set, count, l, func(i int) int { return ranks[i] })
}

func replyPicks(c *core.Client, set *zset.Set, count int, l layout, rankOf func(pick int) int) {
	all := copyIfCheaper(set, count, l)
	c.Out.Array(l.elements(count))
	for done := 0; done < count && !c.Out.Overflowed; {
		ranks := make([]int, 0, zset.PicksWarmed)
		for ; done < count && len(ranks) < cap(ranks); done++ {
			ranks = append(ranks, rankOf(done))
		}
		if all == nil {
			set.WarmPicks(ranks, 1)
		}
		for _, rank := range ranks {
			if all == nil {
				member, score := set.At(rank)
				replyMember(c, l, member, score)
			} else {
				replyMember(c, l, all[rank].Member, all[rank].Score)
			}
		}
	}
}

// fewPicks is how many members are always sought one by one.
const fewPicks = 16

// copyIfCheaper gives all the pairs, or nil if it is cheaper to search for each pick.
func copyIfCheaper(set *zset.Set, picks int, l layout) []zset.Pair {
	cheaper := set.Listpack() != nil || picks > set.Len()/fewPicks
	if picks <= fewPicks || !cheaper || set.Footprint() > core.WorkingRoom/2 {
		return nil
	}
	all := zset.PairList{Pairs: make([]zset.Pair, 0, set.Len())}
	set.Each(l != membersOnly, func(member []byte, score float64) bool {
		all.Add(member, score)
		return true
	})
	return all.Pairs
}
