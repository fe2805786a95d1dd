package visualize

import "zset-playground/zset/trace"

// A long run of like steps shows its first few and its last few, and one frame for all between.
const (
	stepsInFull = 8
	stepsAtHead = 3
	stepsAtTail = 2
)

// abridge calls step for the counts from+1 to to, with how many steps each call stands for.
func abridge(from, to int, step func(count, steps int)) {
	for count := from + 1; count <= to; count++ {
		steps := 1
		if to-from > stepsInFull && count == from+stepsAtHead+1 {
			steps = to - stepsAtTail - count + 1
			count = to - stepsAtTail
		}
		step(count, steps)
	}
}

func (d *director) bound(upper bool) trace.Bound {
	return choose(upper, d.op.Query.Max, d.op.Query.Min)
}

// boundText is a bound as the condition that members must meet.
func (d *director) boundText(upper bool) string {
	bound := d.bound(upper)
	switch {
	case d.op.Query.ByRank || bound.Infinite:
		return bound.Text
	case upper:
		return choose(bound.Open, "< ", "≤ ") + d.brief(bound.Text)
	}
	return choose(bound.Open, "> ", "≥ ") + d.brief(bound.Text)
}

func (d *director) markBound(rank int, upper bool) {
	if !d.op.Query.ByRank && d.op.Operation != trace.Scan {
		bound := d.bound(upper)
		d.bounds = append(d.bounds, boundAt{rank, BoundMark{Text: d.brief(bound.Text), Upper: upper, Open: bound.Open}})
	}
}

// memberAt is the member and score of a rank from 1, in either encoding, and brings it into view.
func (d *director) memberAt(rank int) (member, score string) {
	if d.list == nil {
		d.pack.focus = rank - 1
		pair := d.pack.pairs[rank-1]
		return pair.Member.Text, pair.Score.Text
	}
	t, l := d.list.ranked[rank], &d.lighting
	l.anchor, l.focus = rank, []*tower{t}
	return t.Member, t.Score
}

func (d *director) removes() bool {
	return d.op.Operation == trace.RemoveRange || d.op.Operation == trace.Pop
}

func (d *director) walked(f trace.Walked) {
	l := &d.lighting
	reverse := d.op.Reverse && !d.removes()
	direction := choose(reverse, -1, 1)
	role, name, phrase := Picked, SumCollected, choose(reverse, SayTakeBackward, SayTake)
	switch {
	case d.removes():
		role, name, phrase = Leaving, SumCount, SayInRange
	case d.op.Operation == trace.Count:
		name, phrase = SumCount, SayInRange
	case d.list == nil:
		phrase = SayTakePair
	}
	d.program = choose(d.list == nil, PackRange, WalkRange)
	if d.list != nil && d.search.at != nil {
		l.light(d.search.at, d.search.level, PathMark, "")
	}
	l.current, l.position, l.level, d.pack.current = nil, nil, choose(reverse, 0, 1), 0
	abridge(0, f.Count, func(count, steps int) {
		rank := f.First + direction*(count-1)
		member, score := d.memberAt(rank)
		d.run = run{min(f.First, rank), max(f.First, rank), role}
		if d.list != nil {
			d.lightWalk(f.First, rank, direction)
		}
		d.ledger = []Sum{equation(name, count)}
		d.show("at", d.brief(member), "count", number(count))
		switch {
		case steps > 1:
			d.shoot(4, SayTakeMany, number(steps), d.pair(member, score))
		case count == 1 && role == Picked && d.op.Operation != trace.Count:
			d.shoot(4, SayTakeFirst, d.pair(member, score), rankLabel(rank))
		default:
			d.shoot(4, phrase, d.pair(member, score)).Quick = count > stepsAtHead
		}
	})
	if end, _ := upcoming[trace.Ended](d); end.Verdict == trace.PastBound {
		d.pastBound(f.First+direction*f.Count, reverse, f.Count > 0)
	}
}

// lightWalk lights the links followed on the way to a rank, and keeps the walk's start in view.
func (d *director) lightWalk(first, rank, direction int) {
	m, l := d.list, &d.lighting
	l.focus = append(l.focus, m.ranked[first])
	l.trail = nil
	for at := rank; at != first && m.ranked[at-direction] != nil; at -= direction {
		if from := m.ranked[at-direction]; direction > 0 {
			l.light(from, 0, "", Walked)
		} else {
			l.lightBackward(from)
		}
	}
	if direction > 0 && first > 1 {
		l.trail = []*tower{m.ranked[first-1]}
	}
}

// pastBound shows the member that stopped a walk.
func (d *director) pastBound(rank int, reverse, bordersRange bool) {
	member, score := d.memberAt(rank)
	if bordersRange {
		d.markBound(choose(reverse, rank+1, rank), !reverse)
	}
	if d.pack.current = rank; d.list != nil {
		l := &d.lighting
		l.current = d.list.ranked[rank]
		l.focus = append(l.focus, d.list.ranked[d.run.last], d.list.ranked[d.run.first])
	}
	frame := d.shoot(3, SayPastBound, d.pair(member, score), d.boundText(!reverse))
	if d.op.Query.ByLex {
		frame.Tie = d.tieWithBound(member, !reverse)
	}
	d.lighting.current, d.pack.current = nil, 0
}

// markRemoval shows the range that is about to go, once the search has found its start.
func (d *director) markRemoval(passed int) {
	end, _ := upcoming[trace.Ended](d)
	d.run, d.program = run{passed + 1, passed + end.Number, Leaving}, RemoveRun
	d.markBound(passed+1, false)
	if end.Number > 0 {
		d.markBound(passed+end.Number+1, true)
		d.lighting.position = nil
		d.lighting.focus = []*tower{d.list.ranked[passed+1], d.search.at, d.list.ranked[passed+end.Number]}
		d.shoot(1, SayRunToRemove, number(end.Number), rankLabel(passed+1))
	}
}

func (d *director) cleared(f trace.Cleared) {
	d.list, d.program = newMirror(d.window), RemoveRun
	d.lighting, d.run, d.bounds, d.variables = lighting{anchor: f.Rank}, run{}, nil, nil
	d.shoot(3, SayCleared, number(f.Count))
}
