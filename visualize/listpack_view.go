package visualize

import (
	"strconv"

	"zset-playground/zset/trace"
)

// packScene is the pairs that the trace has shown, and what is lit among them. Ranks count from 1.
type packScene struct {
	trace.Pack
	pairs   map[int]trace.Pair
	first   int // index where the last frame started, so that the view does not wander
	focus   int // index that must be in view
	read    run
	shifted run
	current int
	target  int
	passed  int // pairs read so far in a range
}

func (p *packScene) learn(pack trace.Pack) {
	if p.pairs == nil {
		p.pairs = map[int]trace.Pair{}
	}
	p.Pack = pack
	for _, pair := range pack.Pairs {
		p.pairs[pair.Index] = pair
	}
}

const (
	dataBytesInFull = 12
	dataBytesOfLong = 6
	leastEntryCells = 3
	foldCells       = 4
)

func shownData(entry *trace.Entry) []byte {
	return entry.Data[:choose(entry.DataSize > dataBytesInFull, dataBytesOfLong, len(entry.Data))]
}

func entryCells(entry *trace.Entry) int {
	data := len(shownData(entry))
	elision := choose(data < entry.DataSize, 2, 0)
	return max(len(entry.Head)+data+elision+len(entry.Back), leastEntryCells)
}

// fitting is the index after the last pair that fits when the view starts at first.
func (p *packScene) fitting(first, room int) (end int) {
	cells := choose(first > 0, foldCells, 0)
	for end = first; end < p.Length; end++ {
		pair, known := p.pairs[end]
		cells += entryCells(&pair.Member) + entryCells(&pair.Score)
		if !known || end > first && cells+choose(end+1 < p.Length, foldCells, 0) > room {
			break
		}
	}
	return end
}

// frame moves the view only when the focus has left it, and then leaves room on both sides.
func (p *packScene) frame(room int, paging bool) (first, end int) {
	focus := max(min(p.focus, p.Length-1), 0)
	first = p.first
	if paging || focus < first || focus >= p.fitting(first, room) {
		first = focus
		for !paging && first > 0 && p.fitting(first-1, room)-focus > focus-first+1 {
			first--
		}
	}
	for first > 0 && p.fitting(first-1, room) == p.Length {
		first--
	}
	p.first = first
	return first, p.fitting(first, room)
}

func (d *director) listpackView() *ListpackView {
	p := &d.pack
	view := &ListpackView{Size: p.Size, SizeBytes: hex(p.Header[:4]), Count: 2 * p.Length, CountBytes: hex(p.Header[4:])}
	first, end := p.frame(d.Fit.Bytes, d.op.Operation == trace.Rest && !d.op.Marked)
	fold := func(id string, from, to int) {
		if from < to {
			view.Entries = append(view.Entries, PackEntry{ID: id, Folded: to - from, Rank: from, Role: d.pairRole(from+1, to)})
		}
	}
	fold("fold-before", 0, first)
	offset := len(view.Entries)
	for index := first; index < end; index++ {
		pair := p.pairs[index]
		view.Entries = append(view.Entries, d.packEntry(&pair, false), d.packEntry(&pair, true))
	}
	fold("fold-after", end, p.Length)
	for _, bound := range d.bounds {
		if index := bound.rank - 1; first <= index && index <= end {
			bound.Before = offset + 2*(index-first)
			view.Bounds = append(view.Bounds, bound.BoundMark)
		}
	}
	return view
}

func (d *director) packEntry(pair *trace.Pair, isScore bool) PackEntry {
	entry, member := choose(isScore, &pair.Score, &pair.Member), pair.Member.Text
	id := choose(isScore, "score-", "member-") + d.Quote(member)
	if len(member) >= trace.MaxText {
		id += strconv.Itoa(pair.Index)
	}
	data := shownData(entry)
	return PackEntry{
		ID: id, Rank: pair.Index, IsScore: isScore, Text: d.Label(entry.Text), MemberArg: d.argument(member),
		Offset: entry.Offset, Encoding: entry.Encoding, Role: d.pairRole(pair.Index+1, pair.Index+1),
		Head: hex(entry.Head), Data: hex(data), Elided: entry.DataSize - len(data), Back: hex(entry.Back),
	}
}

func (d *director) pairRole(first, last int) Role {
	p := &d.pack
	for _, lit := range [...]run{{p.current, p.current, Current}, d.run, {p.target, p.target, Target}, p.shifted, p.read} {
		if role := lit.roleOf(first, last); role != Plain {
			return role
		}
	}
	return Plain
}

// gauge puts the listpack's measures against their limits in the status.
func (d *director) gauge(status *Status) {
	status.Entries = &Gauge{Value: d.pack.Length, Limit: d.op.MaxEntries}
	status.Longest = &Gauge{Value: d.pack.Longest, Limit: d.op.MaxValue}
	if status.Converting = d.moving.active; status.Converting {
		over := choose(d.moving.Cause == trace.MemberTooLong, status.Longest, status.Entries)
		over.Value, over.Over = d.moving.Value, true
	}
	if d.list == nil {
		status.Encoding, status.Length = "listpack", d.pack.Length
	}
}
