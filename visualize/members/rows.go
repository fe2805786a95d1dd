package members

import (
	"slices"

	"zset-playground/zset/trace"
)

// rows is the members that the trace has copied, by rank from 1.
type rows struct {
	length int
	known  map[int]trace.Row
}

func rowsOf(copies ...trace.Rows) rows {
	r := rows{length: copies[0].Length, known: map[int]trace.Row{}}
	for _, copied := range copies {
		for _, row := range copied.Rows {
			r.known[row.Rank] = row
		}
	}
	return r
}

// without is the rows as they were before one was added.
func (r rows) without(rank int) rows {
	before := rows{length: r.length - 1, known: map[int]trace.Row{}}
	for _, row := range r.known {
		if row.Rank > rank {
			row.Rank--
		} else if row.Rank == rank {
			continue
		}
		before.known[row.Rank] = row
	}
	return before
}

func (r rows) whole() bool { return len(r.known) == r.length }

// rankOf is 0 for a member that is not known.
func (r rows) rankOf(member string) int {
	for rank, row := range r.known {
		if row.Member == member {
			return rank
		}
	}
	return 0
}

// choose gives the ranks to show in some room, where each gap between them takes a row for its fold.
// It takes the wanted ones in turn, and then their neighbours.
func (r rows) choose(wanted []int, room int) (chosen []int) {
	offer := func(rank int) {
		at, found := slices.BinarySearch(chosen, rank)
		if _, known := r.known[rank]; found || !known {
			return
		}
		if more := slices.Insert(slices.Clone(chosen), at, rank); len(chosen) == 0 || r.height(more) <= room {
			chosen = more
		}
	}
	for _, rank := range wanted {
		offer(rank)
	}
	if len(chosen) == 0 {
		wanted = append(wanted, 1)
		offer(1)
	}
	for distance := 1; distance <= room; distance++ {
		for _, rank := range wanted {
			if slices.Contains(chosen, rank+distance-1) {
				offer(rank + distance)
			}
			if slices.Contains(chosen, rank-distance+1) {
				offer(rank - distance)
			}
		}
	}
	// A fold of one is as tall as the row that it hides.
	for _, rank := range slices.Clone(chosen) {
		offer(rank - 1)
		offer(rank + 1)
	}
	return chosen
}

func (r rows) height(chosen []int) int {
	height, next := len(chosen), 1
	for _, rank := range chosen {
		height, next = height+min(rank-next, 1), rank+1
	}
	return height + min(r.length+1-next, 1)
}
