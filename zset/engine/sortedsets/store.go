package sortedsets

import (
	"slices"

	"zset-playground/zset"
	"zset-playground/zset/engine/core"
)

// memberFootprint is about what a member costs in a skiplist, or in a slice of pairs, besides its bytes.
const memberFootprint = 56

func pairsFootprint(pairs []zset.Pair) int {
	size := memberFootprint * len(pairs)
	for _, pair := range pairs {
		size += len(pair.Member)
	}
	return size
}

// Store makes ordered pairs a key's value, or deletes the key if there are none, and replies with their number.
func Store(c *core.Client, key []byte, pairs []zset.Pair) {
	if len(pairs) == 0 {
		c.Remove(key)
		c.Out.Int(0)
	} else if c.Afford(pairsFootprint(pairs)) {
		set := newSortedSet(c.Engine, key)
		set.Load(pairs)
		c.Store(key, set)
		c.Out.Int(len(pairs))
	}
}

func zrangestore(c *core.Client, args [][]byte) {
	var q zset.Query
	if !rangeArgs(c, &q, args[3:], mayChoose) {
		return
	}
	set, _, ok := Lookup(c, args[2])
	if !ok {
		return
	}
	var found zset.PairList
	if set != nil {
		room := c.Engine.RoomToBorrow()
		set.Range(&q, func(member []byte, score float64) {
			if room -= memberFootprint + len(member); room >= 0 {
				found.Add(member, score)
			}
		})
		if !c.Check(room >= 0, core.ErrOutOfMemory) {
			return
		}
	}
	if q.By != zset.ByRank || len(found.Pairs) <= c.Engine.Env().MaxListpackEntries {
		passThroughListpack(found.Pairs, c.Engine.Env())
	}
	if q.Reverse {
		slices.Reverse(found.Pairs)
	}
	Store(c, args[1], found.Pairs)
}

// passThroughListpack takes the sign from minus zero in the pairs that Redis adds to a listpack before
// it converts. It starts with one unless the range is by rank, whose size it knows beforehand.
func passThroughListpack(pairs []zset.Pair, env *zset.Env) {
	for i := 0; i < min(len(pairs), env.MaxListpackEntries) && len(pairs[i].Member) <= env.MaxListpackValue; i++ {
		if pairs[i].Score == 0 {
			pairs[i].Score = 0
		}
	}
}
