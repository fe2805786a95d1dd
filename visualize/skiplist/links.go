package skiplist

import (
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// setLink tells a write to a forward link, with the arithmetic of its new span.
func (p *Picture) setLink(f trace.SetLink) {
	p.poseLink(f)
	op, m, s, l, node := p.op, p.list, &p.search, &p.lighting, p.write.node
	from, member, level := m.towers[f.From], p.named(node), story.Number(f.Level+1)
	newLevel := f.Level >= m.level
	if newLevel {
		m.level, from.Links = f.Level+1, append(from.Links[:f.Level], unlinked)
		s.update, s.rank = append(s.update[:f.Level], from), append(s.rank[:f.Level], 0)
	}
	old := from.Links[f.Level]
	from.Links[f.Level] = f.Link
	if l.stroke(from, f.Level, Written); from != node {
		l.mark(from, f.Level, UpdateMark)
	}
	l.level, l.focus, op.Variables = f.Level+1, []*tower{node, from}, p.pathVariables(f.Level)
	var step *story.Step
	fair := p.shows(from, m.towers[f.Link.To])
	switch next := p.farEnd(f.Link.To); {
	case newLevel:
		op.Say("newLevel", sayNewLevel, "level", level, "span", story.Number(f.Link.Span))
	case from == node:
		if node.outside {
			m.setOutside(node, false)
		}
		previous := s.update[f.Level]
		l.focus = append(l.focus, previous, m.towers[f.Link.To])
		cut, gap := previous.Links[f.Level].Span, p.gap(f.Level)
		op.Ledger = story.With(nil, story.Difference(story.SumSpan, f.Link.Span, cut, gap))
		step = op.Say("linkOut", sayLinkOut, "level", level, "member", member, "next", p.farEnd(f.Link.To), "old", story.Number(cut), "gap", story.Number(gap))
	case f.Link.To == node.ID:
		l.focus = append(l.focus, m.towers[old.To])
		gap := p.gap(f.Level)
		op.Tally(story.SumSpan, f.Link.Span, gap, 1)
		step = op.Say("linkIn", sayLinkIn, "level", level, "from", p.named(from), "member", member, "gap", story.Number(gap))
	case old.To == node.ID:
		op.Tally(story.SumSpan, f.Link.Span, old.Span, node.Links[f.Level].Span, -1)
		node.Links[f.Level] = unlinked
		l.focus = append(l.focus, m.towers[f.Link.To])
		step = op.Say("merge", sayMerge, "level", level, "from", p.named(from), "next", next, "member", member)
	default:
		p.spanOver(f, old)
	}
	// A span on level 1 is always 1, and one to NULL follows a rule of its own.
	if step != nil && fair && f.Level > 0 && f.Link.To != 0 {
		step.Ask(askLink, story.Number(f.Link.Span), "level", level, "from", p.named(from), "next", p.farEnd(f.Link.To))
	}
}

// gap is rank[1] - rank[level], and shows it among the variables.
func (p *Picture) gap(level int) int {
	op, rank := p.op, p.search.rank
	if op.Variables = p.pathOn(level); level > 0 {
		op.Variables = append(op.Variables, story.Named("rank[1]", story.Number(rank[0]))...)
	}
	op.Variables = append(op.Variables, story.Named("gap", story.Number(rank[0]-rank[level]))...)
	return rank[0] - rank[level]
}

// farEnd names where a link leads: by its rank, if the trace never copied that node.
func (p *Picture) farEnd(id trace.NodeID) string {
	t := p.list.towers[id]
	if t != nil && !t.copied {
		return story.Rank(t.Rank)
	}
	return p.named(t)
}

// spanOver shows all the links that pass over the tower in one step, after the last of them.
func (p *Picture) spanOver(f trace.SetLink, old trace.Link) {
	op, w := p.op, &p.write
	w.over++
	if _, more := op.Ahead()[0].(trace.SetLink); more {
		return
	}
	phrase := sayRaiseSpans
	if w.removing {
		phrase = sayLowerSpans
	}
	if op.Ledger = nil; w.over == 1 {
		op.Tally(story.SumSpan, f.Link.Span, old.Span, f.Link.Span-old.Span)
	}
	p.lighting.level, p.lighting.focus, op.Variables = 0, []*tower{w.node}, p.pathVariables(f.Level+1-w.over)
	fair := w.over == 1 && p.shows(p.list.towers[f.From], w.node)
	if step := op.Say("above", phrase, "count", story.Number(w.over), "member", p.named(w.node)); fair {
		step.Ask(askOver, story.Number(f.Link.Span), "member", p.named(w.node))
	}
}
