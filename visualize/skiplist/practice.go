package skiplist

import (
	"slices"
	"strconv"

	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// Each function here poses the step that the trace takes next, and does nothing outside practice.

const nullID = "null"

func (p *Picture) idOf(t *tower) string {
	if t == nil {
		return nullID
	}
	return p.column(t).ID
}

func (p *Picture) cellID(t *tower, level int) string { return p.idOf(t) + ":" + strconv.Itoa(level+1) }

// poseHop asks whether the search follows a link. It is told why not in the words of the comparison.
func (p *Picture) poseHop(f trace.Compared, next *tower) {
	op, s := p.op, &p.search
	if !op.Fit.Practice || next == nil {
		return
	}
	p.placeCursor(next)
	span := s.at.Links[f.Level].Span
	values := []string{
		"level", story.Number(f.Level + 1), "next", op.Pair(next.Member, next.Score), "sought", p.sought(),
		"span", story.Number(span), "reach", story.Number(s.passed + span),
	}
	phrase, drop, why := goals[s.Goal].pose, sayDropALevel, story.Saying(p.comparison(f, next), values...)
	if f.Level == 0 {
		drop = sayStopHere
	}
	move := op.Pose("test", phrase, values...).Move
	move.Offer(p.cellID(next, f.Level), story.Saying(sayMoveRight), f.Taken, why).Button = true
	move.Offer(p.cellID(s.at, f.Level-1), story.Saying(drop), !f.Taken, why).Button = true
	p.lighting.mark(s.at, f.Level, PathMark)
}

// poseClimb asks by which link a count from the node leaves a tower.
func (p *Picture) poseClimb(from *tower, top int) {
	if !p.op.Fit.Practice || top == 0 {
		return
	}
	p.lighting.mark(from, top, NoMark)
	p.lighting.level, p.lighting.focus = 0, []*tower{from}
	move := p.op.Pose("loop", sayPoseClimb, "from", p.named(from)).Move
	for level, link := range from.Links {
		values := []string{"level", story.Number(level + 1), "span", story.Number(link.Span), "from", p.named(from)}
		move.Offer(p.cellID(from, level), story.Saying(sayLevelName, values...), level == top, story.Saying(sayNotTheTop, values...)).Button = top < 4
	}
}

func (p *Picture) poseRank(rank int) {
	op := p.op
	if !op.Fit.Practice {
		return
	}
	phrase, why := sayPoseRank, sayWrongRank
	if op.Asked.Reverse {
		phrase, why = sayPoseReverseRank, sayWrongReverseRank
	}
	if op.Asked.FromNode {
		why = sayWrongRankFromNode
	}
	values := []string{"member", op.Member(), "passed", story.Number(p.search.passed), "length", story.Number(p.list.length)}
	op.Pose("", phrase, values...).Move.Number(rank, story.Saying(why, values...))
}

func (p *Picture) poseCount(count, below, upTo int) {
	if values := []string{"below", story.Number(below), "upTo", story.Number(upTo)}; p.op.Fit.Practice {
		p.op.Pose("", sayPoseCount, values...).Move.Number(count, story.Saying(sayWrongCount, values...))
	}
}

func (p *Picture) poseDraw(draw Draw, chance string) {
	if values := []string{"member", p.named(p.write.node), "draw", draw.Value, "chance", chance}; p.op.Fit.Practice {
		p.op.Pose("height", sayPoseDraw, values...).Move.Either(sayItGrows, sayItStops, draw.Grow, story.Saying(sayWrongDraw, values...))
	}
}

func (p *Picture) poseRescore(f trace.Rescoring, node *tower, low, high string) {
	if values := []string{"member", p.named(node), "score", f.Score, "low", low, "high", high}; p.op.Fit.Practice {
		why := sayMustMove
		if f.InPlace {
			why = sayInPlace
		}
		p.op.Pose("", sayPoseRescore, values...).Move.Either(sayItStays, sayItMoves, f.InPlace, story.Saying(why, values...))
	}
}

// poseLink asks for a write to a link: whose it is, where it now leads, and its span.
func (p *Picture) poseLink(f trace.SetLink) {
	op, m, w := p.op, p.list, &p.write
	if !op.Fit.Practice || f.Level >= m.level {
		return
	}
	from, to, update := m.towers[f.From], m.towers[f.Link.To], p.search.update[f.Level]
	old, level := update.Links[f.Level], story.Number(f.Level+1)
	values := []string{"level", level, "from", p.named(from), "next", p.farEnd(f.Link.To), "member", p.named(w.node), "old", story.Number(old.Span)}
	p.lighting.level, p.lighting.focus, op.Ledger = f.Level+1, []*tower{update, to, w.node}, nil
	line, phrase, why := "above", sayPoseOver, sayWrongOver
	gap := story.Number(p.search.rank[0] - p.search.rank[f.Level])
	switch {
	case from == w.node:
		line, phrase, why = "linkOut", sayPoseSpan, sayWrongSpanOut
		p.poseEnds(line, f)
	case to == w.node:
		line, phrase, why = "linkIn", sayPoseSpan, sayWrongSpanIn
	case old.To == w.node.ID:
		line, phrase, why = "merge", sayPoseSpan, sayWrongSpanMerged
		gap = story.Number(w.node.Links[f.Level].Span)
		p.poseEnds(line, f)
	case w.over > 0:
		return
	case w.removing:
		why = sayWrongOverRemoved
	}
	// Every span on level 1 is 1.
	if values = append(values, "gap", gap); f.Level > 0 {
		op.Pose(line, phrase, values...).Move.Number(f.Link.Span, story.Saying(why, values...))
	}
}

// poseEnds asks whose link changes and where a link now leads, unless there are no other nodes to choose from.
func (p *Picture) poseEnds(line string, f trace.SetLink) {
	if m := p.list; m.length > 1 || m.length == 1 && p.write.node.outside {
		p.poseUpdate(f.Level)
		p.poseTarget(line, m.towers[f.From], m.towers[f.Link.To], f.Level)
	}
}

// towersInView are those of the latest step from left to right, less the one that is being written.
func (p *Picture) towersInView() []*tower {
	return slices.DeleteFunc(slices.Clone(p.shown), func(t *tower) bool { return t == nil || t == p.write.node })
}

// isBefore says that a tower stands left of the node that is being written.
func (p *Picture) isBefore(t *tower) bool { return t.Rank < p.write.node.Rank }

func (p *Picture) poseUpdate(level int) {
	update, member := p.search.update[level], p.named(p.write.node)
	move := p.op.Pose("levels", sayPoseUpdate, "level", story.Number(level+1), "member", member).Move
	for _, t := range p.towersInView() {
		why, beyond := sayNotTheLast, ""
		switch {
		case !p.isBefore(t):
			why = sayComesAfter
		case len(t.Links) <= level:
			why = sayTooShort
		default:
			beyond = p.farEnd(t.Links[level].To)
		}
		move.Offer(p.idOf(t), story.Saying(sayTowerName, "tower", p.named(t)), t == update, p.whyNot(why, t, level, beyond))
	}
	p.lighting.mark(update, level, UpdateMark)
}

func (p *Picture) poseTarget(line string, from, to *tower, level int) {
	step := p.op.Pose(line, sayPoseTarget, "level", story.Number(level+1), "from", p.named(from))
	next := "NULL"
	if to != nil {
		next = p.farEnd(to.ID)
	}
	for _, t := range append(p.towersInView()[1:], nil) {
		why := sayNotTheFirst
		switch {
		case t == nil:
		case p.isBefore(t):
			why = sayComesBefore
		case len(t.Links) <= level:
			why = sayTooShort
		}
		step.Move.Offer(p.idOf(t), story.Saying(sayTowerName, "tower", p.named(t)), t == to, p.whyNot(why, t, level, next))
	}
	// A link may lead to a node that the trace never copied, which stays in its fold.
	if view := step.Views[0].(*View); !p.shows(to) {
		step.Move.Offer(view.Columns[view.columnAt(to.Rank)].ID, story.Saying(sayAFoldedNode), true, &story.Sentence{})
	}
}

func (p *Picture) whyNot(phrase story.Phrase, t *tower, level int, other string) *story.Sentence {
	height := 0
	if t != nil {
		height = len(t.Links)
	}
	return story.Saying(phrase, "tower", p.named(t), "height", story.Number(height), "level", story.Number(level+1), "member", p.named(p.write.node), "other", other)
}
