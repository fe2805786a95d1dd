package streams

import (
	"slices"
	"sort"
)

// longestBlock bounds what one change moves.
const longestBlock = 2048

// sequence is a list in blocks, so that a change in the middle of a million costs about as much as one at an end.
// The zero value is empty.
type sequence[T any] struct {
	blocks []block[T] // only the last may be empty
	length int
	recent int // the block that was last found, which is often the next
}

type block[T any] struct {
	items []*T
	start int // the place of its first item
	peak  int // the most items that its memory has held
}

// blockOf finds the block that holds a place, or the last.
func (q *sequence[T]) blockOf(place int) int {
	if at := q.recent; at >= len(q.blocks) || uint(place-q.blocks[at].start) >= uint(len(q.blocks[at].items)) {
		q.recent = sort.Search(len(q.blocks)-1, func(i int) bool { return q.blocks[i+1].start > place })
	}
	return q.recent
}

// at gives nil past the end.
func (q *sequence[T]) at(place int) *T {
	if place >= q.length {
		return nil
	}
	b := &q.blocks[q.blockOf(place)]
	return b.items[place-b.start]
}

// search gives the first place from which on all items have reached some mark. A queue's two ends are tried first.
func (q *sequence[T]) search(reached func(*T) bool) int {
	if q.length == 0 || reached(q.blocks[0].items[0]) {
		return 0
	}
	endsShort := func(at int) bool {
		items := q.blocks[at].items
		return len(items) > 0 && !reached(items[len(items)-1])
	}
	last := len(q.blocks) - 1
	if endsShort(last) {
		return q.length
	}
	q.recent = sort.Search(last, func(at int) bool { return !endsShort(at) })
	b := &q.blocks[q.recent]
	return b.start + sort.Search(len(b.items), func(i int) bool { return reached(b.items[i]) })
}

// page is up to count items from a place on, where a count of 0 or less means all. It is valid until the next change.
func (q *sequence[T]) page(from, count int) []*T {
	if count <= 0 || count > q.length-from {
		count = q.length - from
	}
	if count == 0 {
		return nil
	}
	if b := &q.blocks[q.blockOf(from)]; from+count <= b.start+len(b.items) {
		return b.items[from-b.start:][:count]
	}
	items := make([]*T, count)
	for i, done := q.blockOf(from), 0; done < count; i++ {
		done += copy(items[done:], q.blocks[i].items[from+done-q.blocks[i].start:])
	}
	return items
}

func (q *sequence[T]) insert(place int, item *T) {
	if q.blocks == nil {
		q.blocks = make([]block[T], 1)
	}
	at := q.blockOf(place)
	for i := at + 1; i < len(q.blocks); i++ {
		q.blocks[i].start++
	}
	q.length++
	b := &q.blocks[at]
	b.items = slices.Insert(b.items, place-b.start, item)
	if b.peak = max(b.peak, len(b.items)); len(b.items) > longestBlock {
		half := len(b.items) / 2
		first, second := slices.Clone(b.items[:half]), slices.Clone(b.items[half:])
		q.blocks = append(q.blocks, block[T]{})
		copy(q.blocks[at+1:], q.blocks[at:])
		q.blocks[at].items, q.blocks[at+1].items = first, second
		q.blocks[at+1].start += half
	}
}

// remove takes places in rising order.
func (q *sequence[T]) remove(places ...int) {
	if len(places) == 0 {
		return
	}
	gone := 0
	for at := q.blockOf(places[0]); at < len(q.blocks); at++ {
		b := &q.blocks[at]
		if b.start -= gone; gone == len(places) {
			continue
		}
		for ; gone < len(places) && places[gone]-gone < b.start+len(b.items); gone++ {
			b.items = without(b.items, places[gone]-gone-b.start)
		}
		if len(b.items) == 0 && at < len(q.blocks)-1 {
			q.blocks = slices.Delete(q.blocks, at, at+1)
			at--
		} else if len(b.items) < b.peak/8 {
			b.items, b.peak = slices.Clone(b.items), len(b.items)
		}
	}
	q.length -= gone
}

// without closes the gap from the nearer end, since a queue loses its oldest.
func without[T any](list []*T, at int) []*T {
	if at >= len(list)/2 {
		return slices.Delete(list, at, at+1)
	}
	copy(list[1:], list[:at])
	list[0] = nil
	return list[1:]
}
