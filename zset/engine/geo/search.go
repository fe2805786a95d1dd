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
	geohash.Reading
	index int // among the pairs found
}

func (s *search) run(c *core.Client) {
	// The picture of a range would put all its members in the reply, so the search reports them itself.
	env := c.Engine.Env()
	recorder := env.Recorder
	var record *coverage
	if env.Recorder = nil; recorder != nil && s.set != nil {
		record = s.cover()
	}
	gauge := s.Gauge()
	found, hits, ok := s.gather(c, &gauge, record)
	env.Recorder = recorder
	if !c.Check(ok, core.ErrOutOfMemory) {
		return
	}
	hits = s.arrange(hits, &gauge)
	if record.done(recorder, hits); s.stores {
		s.store(c, found, hits)
		return
	}
	c.Out.Array(len(hits))
	for i := 0; i < len(hits) && !c.Out.Overflowed; i++ {
		s.reply(c, found[hits[i].index], hits[i].Place)
	}
}

// gather reads each cell as a range of scores, and keeps the members that are inside the area.
func (s *search) gather(c *core.Client, gauge *geohash.Gauge, record *coverage) (_ []zset.Pair, hits []*hit, fits bool) {
	if s.set == nil {
		return nil, nil, true
	}
	var found zset.PairList
	var block []hit // unused ones
	room := c.Engine.RoomToBorrow()
	wantsMore := func() bool { return room >= 0 && (!s.any || len(hits) < s.count) }
	keep := func(member []byte, score float64) {
		if !wantsMore() {
			return
		}
		reading, inside := gauge.Read(geohash.PlaceOf(score))
		if record.measured(member, score, inside); inside {
			room -= hitBytes + len(member)
			if len(block) == 0 {
				block = make([]hit, min(len(hits)+16, 1024))
			}
			block[0] = hit{reading, len(hits)}
			hits, block = append(hits, &block[0]), block[1:]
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
func (s *search) arrange(hits []*hit, gauge *geohash.Gauge) []*hit {
	order := s.order
	if order == 0 && s.count > 0 && !s.any {
		order = 1
	}
	compare := func(a, b *hit) int { return order * gauge.Compare(&a.Reading, &b.Reading) }
	if 0 < s.count && s.count < len(hits) {
		core.SortFirst(hits, s.count, compare)
		return hits[:s.count]
	}
	if order != 0 {
		core.SortFirst(hits, len(hits), func(a, b *hit) int { return cmp.Or(compare(a, b), a.index-b.index) })
	}
	return hits
}

// distanceTo is in the search's unit.
func (s *search) distanceTo(place geohash.Place) float64 {
	return geohash.Distance(s.Centre, place) / s.Unit
}

func (s *search) reply(c *core.Client, pair zset.Pair, place geohash.Place) {
	if extras := s.extras(); extras > 0 {
		c.Out.Array(1 + extras)
	}
	if c.Out.Bulk(pair.Member); s.withDistance {
		c.Out.Text(distanceText(s.distanceTo(place)))
	}
	if s.withScore {
		c.Out.Int(int(pair.Score))
	}
	if s.withPlace {
		replyPlace(c, place)
	}
}

func (s *search) store(c *core.Client, found []zset.Pair, hits []*hit) {
	for i := 0; i < len(hits) && s.storesDistance; i++ {
		found[hits[i].index].Score = s.distanceTo(hits[i].Place)
	}
	core.SortFirst(hits, len(hits), func(a, b *hit) int {
		if order := cmp.Compare(found[a.index].Score, found[b.index].Score); order != 0 {
			return order
		}
		return bytes.Compare(found[a.index].Member, found[b.index].Member)
	})
	pairs := make([]zset.Pair, len(hits))
	for i, hit := range hits {
		pairs[i] = found[hit.index]
	}
	sortedsets.Store(c, s.destination, pairs)
}
