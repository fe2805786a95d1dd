package geo

import (
	"bytes"
	"cmp"

	"zset-playground/zset"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/sortedsets"
	"zset-playground/zset/geohash"
)

const (
	// hitBytes is what a member that was found takes, besides its name.
	hitBytes = 96
	// firstPage is how many members of a cell ANY reads before it looks whether it has enough.
	firstPage = 32
)

// hit is a member inside the area.
type hit struct {
	index    int // among the pairs found
	distance float64
}

func (s *search) run(c *core.Client) {
	// The picture of a range would put all its members in the reply, so the search reports them itself.
	env := c.Engine.Env()
	recorder := env.Recorder
	var record *coverage
	if env.Recorder = nil; recorder != nil && s.set != nil {
		record = s.cover()
	}
	found, hits, ok := s.gather(c, record)
	env.Recorder = recorder
	if !c.Check(ok, core.ErrOutOfMemory) {
		return
	}
	hits = s.arrange(hits)
	if record.done(recorder, hits); s.stores {
		s.store(c, found, hits)
		return
	}
	c.Out.Array(len(hits))
	for i := 0; i < len(hits) && !c.Out.Overflowed; i++ {
		s.reply(c, found[hits[i].index], hits[i].distance)
	}
}

// gather reads each cell as a range of scores, and keeps the members that are inside the area.
func (s *search) gather(c *core.Client, record *coverage) (_ []zset.Pair, hits []hit, fits bool) {
	if s.set == nil {
		return nil, nil, true
	}
	var found zset.PairList
	room := c.Engine.RoomToBorrow()
	wantsMore := func() bool { return room >= 0 && (!s.any || len(hits) < s.count) }
	keep := func(member []byte, score float64) {
		if !wantsMore() {
			return
		}
		distance, inside := s.Holds(geohash.PlaceOf(score))
		if record.measured(member, score, distance, inside); inside {
			room -= hitBytes + len(member)
			hits = append(hits, hit{len(hits), distance})
			found.Add(member, score)
		}
	}
	for _, cell := range s.Cells() {
		q := zset.Query{By: zset.ByScore, Max: zset.Bound{Open: true}, Limited: s.any, Count: firstPage}
		q.Min.Score, q.Max.Score = cell.Scores()
		record.enter(cell, &q)
		for wantsMore() && s.set.Range(&q, keep) == q.Count && q.Limited {
			q.Offset, q.Count = q.Offset+q.Count, 2*q.Count
		}
	}
	return found.Pairs, hits, room >= 0
}

// arrange sorts and cuts. A COUNT without ANY means the nearest.
func (s *search) arrange(hits []hit) []hit {
	order := s.order
	if order == 0 && s.count > 0 && !s.any {
		order = 1
	}
	compare := func(a, b hit) int { return order * cmp.Compare(a.distance, b.distance) }
	if 0 < s.count && s.count < len(hits) {
		core.SortFirst(hits, s.count, compare)
		return hits[:s.count]
	}
	if order != 0 {
		core.SortFirst(hits, len(hits), func(a, b hit) int { return cmp.Or(compare(a, b), a.index-b.index) })
	}
	return hits
}

func (s *search) reply(c *core.Client, pair zset.Pair, distance float64) {
	if extras := s.extras(); extras > 0 {
		c.Out.Array(1 + extras)
	}
	if c.Out.Bulk(pair.Member); s.withDistance {
		c.Out.Text(distanceText(distance / s.Unit))
	}
	if s.withScore {
		c.Out.Int(int(pair.Score))
	}
	if s.withPlace {
		replyPlace(c, geohash.PlaceOf(pair.Score))
	}
}

func (s *search) store(c *core.Client, found []zset.Pair, hits []hit) {
	for i := 0; i < len(hits) && s.storesDistance; i++ {
		found[hits[i].index].Score = hits[i].distance / s.Unit
	}
	core.SortFirst(hits, len(hits), func(a, b hit) int {
		return cmp.Or(cmp.Compare(found[a.index].Score, found[b.index].Score), bytes.Compare(found[a.index].Member, found[b.index].Member))
	})
	pairs := make([]zset.Pair, len(hits))
	for i, hit := range hits {
		pairs[i] = found[hit.index]
	}
	sortedsets.Store(c, s.destination, pairs)
}
