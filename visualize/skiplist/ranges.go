package skiplist

import (
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// look brings a rank from 1 into view.
func (p *Picture) look(rank int) (member, score string) {
	t, l := p.list.ranked[rank], &p.lighting
	l.anchor, l.focus = rank, []*tower{t}
	return t.Member, t.Score
}

// startWalk leaves the search for level 1, or for the backward links.
func (p *Picture) startWalk(first int) walk {
	l := &p.lighting
	if p.search.at != nil {
		l.mark(p.search.at, p.search.level, PathMark)
	}
	p.op.Listing, l.current, l.position, l.level = walkRange, nil, nil, max(p.op.Direction(), 0)
	return walk{p, first}
}

// stepped tells an offset that is short enough to be walked.
func (p *Picture) stepped(f trace.Stepped) {
	op, w := p.op, p.startWalk(f.First)
	op.Ledger = nil
	for count := 1; count <= f.Count; count++ {
		rank := f.First + op.Direction()*(count-1)
		member, score := w.Take(rank)
		op.Run = story.Between(f.First, rank, story.Visited)
		op.Show("at", op.Brief(member), "skipped", story.Number(count))
		step := op.Say("offset", sayStepOver, "pair", op.Pair(member, score), "count", story.Number(count), "offset", story.Number(f.Count))
		step.Quick = count > 1
	}
}

func (p *Picture) walked(f trace.Walked) {
	next := sayTake
	if p.op.Direction() < 0 {
		next = sayTakeBackward
	}
	p.op.Walk(f, p.startWalk(f.First), next)
}

// walk is the picture of a range that starts at a rank from 1.
type walk struct {
	p     *Picture
	first int
}

// Take lights the links followed on the way to a rank, and keeps the walk's start in view.
func (w walk) Take(rank int) (member, score string) {
	member, score = w.p.look(rank)
	m, l, direction := w.p.list, &w.p.lighting, w.p.op.Direction()
	l.focus, l.trail = append(l.focus, m.ranked[w.first]), nil
	for at := rank; at != w.first && m.ranked[at-direction] != nil; at -= direction {
		if from := m.ranked[at-direction]; direction > 0 {
			l.stroke(from, 0, Walked)
		} else {
			l.lightBackward(from)
		}
	}
	if direction > 0 && w.first > 1 {
		l.trail = []*tower{m.ranked[w.first-1]}
	}
	return member, score
}

func (w walk) Stop(rank int) (member, score string, done func()) {
	member, score = w.p.look(rank)
	ranked, l := w.p.list.ranked, &w.p.lighting
	l.current = ranked[rank]
	l.focus = append(l.focus, ranked[w.p.op.Run.Last], ranked[w.p.op.Run.First])
	return member, score, func() { l.current = nil }
}

// markRemoval shows the range that is about to go, once the search has found its start.
func (p *Picture) markRemoval(passed int) {
	op, count := p.op, p.op.Outcome().Number
	op.Run, op.Listing = story.Run{First: passed + 1, Last: passed + count, Role: story.Leaving}, removeRun
	op.MarkBound(passed+1, false)
	if count > 0 {
		op.MarkBound(passed+count+1, true)
		p.lighting.position = nil
		p.lighting.focus = []*tower{p.list.ranked[passed+1], p.search.at, p.list.ranked[passed+count]}
		op.Say("start", sayRunToRemove, "count", story.Number(count), "rank", story.Rank(passed+1))
	}
}

func (p *Picture) cleared(f trace.Cleared) {
	op := p.op
	p.list, p.lighting = newMirror(&p.window), lighting{anchor: f.Rank}
	op.Listing, op.Run, op.Bounds, op.Variables = removeRun, story.Run{}, nil, nil
	op.Say("unlink", sayCleared, "count", story.Number(f.Count))
}
