package geo

import (
	"math"

	"zset-playground/zset"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/geohash"
	"zset-playground/zset/trace"
)

const (
	wholeSet      = 60 // members; of a larger set only the cells that were read are copied
	pointsPerCell = 30
)

func pointOf(member []byte, score float64) trace.Point {
	return trace.Point{Place: trace.Place(geohash.PlaceOf(score)), Member: trace.Text(member)}
}

func copyPlaces(key []byte, set *zset.Set) trace.Places {
	places := trace.Places{Key: trace.Text(key)}
	if set == nil {
		return places
	}
	if places.Encoding, places.Length = set.Encoding(), set.Len(); places.Length <= wholeSet {
		for member, score := range set.All() {
			places.All = append(places.All, pointOf(member, score))
		}
	}
	return places
}

// recordHalving reports how a place becomes a score, unless the key is of another type.
func recordHalving(c *core.Client, key, member []byte, place geohash.Place) {
	found, exists := c.Engine.Peek(c.DB(), key)
	if cells := place.Halvings(); cells != nil && (!exists || found.Set != nil) {
		c.Engine.Env().Recorder.Add(trace.Halved{
			Places: copyPlaces(key, found.Set), Score: int(place.Score()), Cells: cells,
			Point: trace.Point{Place: trace.Place(place), Member: trace.Text(member)},
		})
	}
}

// coverage records a search. Its methods do nothing on nil.
type coverage struct {
	trace.Covered
	search *search
	drawn  map[int]string // the members among Points that were kept, by their indexes as hits
}

func (s *search) cover() *coverage {
	return &coverage{search: s, drawn: map[int]string{}, Covered: trace.Covered{
		Places: copyPlaces(s.key, s.set), Centre: trace.Place(s.Centre), Box: s.Box, Size: s.size, Outline: s.Outline(), Any: s.any,
	}}
}

func (r *coverage) enter(cell geohash.Cell, q *zset.Query) {
	if r == nil {
		return
	}
	below := zset.Query{By: zset.ByScore, Min: zset.Bound{Score: math.Inf(-1)}, Max: zset.Bound{Score: q.Min.Score, Open: true}}
	r.Bits, r.Cells = 2*cell.Step, append(r.Cells, trace.CellRead{
		Cell: cell.Copy(), From: int(q.Min.Score), To: int(q.Max.Score), Below: r.search.set.Count(&below), Holds: r.search.set.Count(q),
	})
}

func (r *coverage) measured(member []byte, score float64, inside bool) {
	if r == nil {
		return
	}
	cell := &r.Cells[len(r.Cells)-1]
	if stride := (cell.Holds-1)/pointsPerCell + 1; cell.Measured%stride == 0 {
		point := pointOf(member, score)
		if inside {
			point.Distance, r.drawn[r.Inside] = distanceText(r.search.distanceTo(geohash.PlaceOf(score))), point.Member
		}
		cell.Points = append(cell.Points, point)
	}
	if cell.Measured++; inside {
		cell.Kept++
		r.Inside++
	}
}

// done takes the hits that are left after sorting and cutting.
func (r *coverage) done(recorder *trace.Recorder, hits []*hit) {
	if r == nil {
		return
	}
	for _, hit := range hits {
		delete(r.drawn, hit.index)
	}
	for index := range r.Inside {
		if member, left := r.drawn[index]; left {
			r.Left = append(r.Left, member)
		}
	}
	r.Sent, r.Order = len(hits), r.search.order
	recorder.Add(r.Covered)
}
