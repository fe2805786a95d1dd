package listpack

import (
	"strconv"

	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

const (
	dataBytesInFull = 12
	dataBytesOfLong = 6
	leastEntryCells = 3
	elisionCells    = 2
	foldCells       = 4
)

// Draw gives a step the listpack's bytes, and its measures against their limits.
func (p *Picture) Draw(step *story.Step) {
	step.Picture = picture
	step.Status = story.Status{Type: "zset", Encoding: "listpack", Length: p.pack.Length}
	step.Status.Entries, step.Status.Longest = p.Gauges()
	step.Add(p.View())
	step.Focus = p.op.Focus(p.pair(p.current-1).Member.Text, p.current > 0, p.target > 0)
}

// Gauges are the number of pairs and the longest member, each against its limit.
func (p *Picture) Gauges() (entries, longest *story.Gauge) {
	return story.Measure(p.pack.Length, p.op.Asked.MaxEntries), story.Measure(p.pack.Longest, p.op.Asked.MaxValue)
}

func shownData(entry *trace.Entry) []byte {
	if entry.DataSize > dataBytesInFull {
		return entry.Data[:dataBytesOfLong]
	}
	return entry.Data
}

func entryCells(entry *trace.Entry) int {
	data := len(shownData(entry))
	if data < entry.DataSize {
		data += elisionCells
	}
	return max(len(entry.Head)+data+len(entry.Back), leastEntryCells)
}

func (p *Picture) paired() bool { return p.holds == HoldsScores || p.holds == HoldsFields }

// foldFor is the cells of the fold that stands for some pairs.
func foldFor(pairs int) int { return foldCells * min(pairs, 1) }

// fitting is the index after the last pair that fits when the view starts at first.
func (p *Picture) fitting(first int) (end int) {
	cells := foldFor(first)
	for end = first; end < p.pack.Length; end++ {
		pair, known := p.pair(end), p.pairs[end] != nil
		if cells += entryCells(&pair.Member); p.paired() {
			cells += entryCells(&pair.Score)
		}
		if !known || end > first && cells+foldFor(p.pack.Length-end-1) > p.op.Fit.Bytes {
			break
		}
	}
	return end
}

// window moves the view only when the focus has left it, and then leaves room on both sides.
func (p *Picture) window() (first, end int) {
	focus, paging := max(min(p.focus, p.pack.Length-1), 0), p.op.Paging()
	first = p.first
	if paging || focus < first || focus >= p.fitting(first) {
		first = focus
		for !paging && first > 0 && p.fitting(first-1)-focus > focus-first+1 {
			first--
		}
	}
	for first > 0 && p.fitting(first-1) == p.pack.Length {
		first--
	}
	p.first = first
	return first, p.fitting(first)
}

// View is the entries that fit, between folds.
func (p *Picture) View() *View {
	pack := &p.pack
	view := &View{Holds: p.holds, Size: pack.Size, SizeBytes: story.Hex(pack.Header[:4]), Count: pack.Length, CountBytes: story.Hex(pack.Header[4:])}
	if p.paired() {
		view.Count *= 2
	}
	first, end := p.window()
	fold := func(id string, from, to int) {
		if from < to {
			view.add(&PackEntry{ID: id, Folded: to - from, Rank: from, Role: p.roleOf(from+1, to)})
		}
	}
	fold("fold-before", 0, first)
	offset := len(view.Entries)
	for index := first; index < end; index++ {
		pair := p.pair(index)
		if view.add(p.entry(pair, "member-", &pair.Member)); p.paired() {
			score := p.entry(pair, "score-", &pair.Score)
			score.IsScore = true
			view.add(score)
		}
	}
	fold("fold-after", end, pack.Length)
	for _, bound := range p.op.Bounds {
		if index := bound.Rank - 1; first <= index && index <= end {
			bound.Before = offset + 2*(index-first)
			view.Bounds = append(view.Bounds, bound.BoundMark)
		}
	}
	return view
}

func (v *View) add(entry *PackEntry) { v.Entries = append(v.Entries, *entry) }

func (p *Picture) entry(pair *trace.Pair, kind string, entry *trace.Entry) *PackEntry {
	op, member, data := p.op, pair.Member.Text, shownData(entry)
	id := kind + op.Quote(member)
	if len(member) >= trace.MaxText {
		id += strconv.Itoa(pair.Index)
	}
	return &PackEntry{
		ID: id, Rank: pair.Index, Text: op.Label(entry.Text), MemberArg: op.Argument(member),
		Offset: entry.Offset, Encoding: entry.Encoding, Role: p.roleOf(pair.Index+1, pair.Index+1),
		Head: story.Hex(entry.Head), Data: story.Hex(data), Elided: entry.DataSize - len(data), Back: story.Hex(entry.Back),
	}
}

func (p *Picture) roleOf(first, last int) story.Role {
	current, target := story.Between(p.current, p.current, story.Current), story.Between(p.target, p.target, story.Target)
	for _, lit := range [...]story.Run{current, p.op.Run, target, p.shifted, p.read} {
		if role := lit.RoleOf(first, last); role != story.Plain {
			return role
		}
	}
	return story.Plain
}
