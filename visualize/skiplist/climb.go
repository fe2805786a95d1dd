package skiplist

import (
	"zset-playground/visualize/descent"
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// climbed is a hop of a rank that counts from the node to the tail, by each tower's top link.
func (p *Picture) climbed(f trace.Climbed) {
	op, s, l := p.op, &p.search, &p.lighting
	from := p.list.towers[f.From]
	if s.at == nil {
		p.startClimb(from, f.Level)
	}
	p.poseClimb(from, f.Level)
	link := from.Links[f.Level]
	next := p.list.towers[link.To]
	l.mark(from, f.Level, PathMark)
	l.stroke(from, f.Level, Taken)
	l.level, l.focus, l.trail = f.Level+1, []*tower{next, from}, append(l.trail, from)
	s.spans, s.passed = append(s.spans, link.Span), s.passed+link.Span
	s.path.Enter(f.Level + 1)
	s.path.Hop(link.Span, p.label(next))
	phrase := sayClimbEnd
	if next != nil {
		phrase = sayClimb
		l.mark(next, len(next.Links)-1, CursorMark)
	}
	l.position = &Position{Length: p.list.length, From: l.target.Rank, Count: s.passed}
	op.Counters.Hops, op.Counters.PlainHops = op.Counters.Hops+1, s.passed
	op.Ledger = story.With(nil, story.SpanSum(story.SumAfter, s.spans))
	level := story.Number(f.Level + 1)
	op.Show("at", p.named(next), "level", level, "after", story.Number(s.passed))
	step := op.Say("hop", phrase, "level", level, "from", p.named(from), "next", p.named(next), "span", story.Number(link.Span))
	step.Quick = len(s.spans) > story.SpansShown
	if next == nil {
		p.endPath("loop")
	}
}

func (p *Picture) startClimb(from *tower, level int) {
	op, l := p.op, &p.lighting
	p.search = search{at: from}
	l.mark(from, level, CursorMark)
	l.level, l.focus = level+1, []*tower{from}
	op.Tally(story.SumAfter, 0)
	op.Show("at", p.named(from), "after", "0")
	op.Say("start", sayStartClimb, "member", p.named(from))
	p.startPath(descent.Up(p.label(from)))
}
