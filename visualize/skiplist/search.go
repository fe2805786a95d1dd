package skiplist

import (
	"zset-playground/visualize/descent"
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// search is a descent in progress, or the path that the last one left.
type search struct {
	trace.Searching
	path    *descent.Path
	moment  int // of its first step
	at      *tower
	level   int
	passed  int
	limit   int // the rank of the nearest node known to be too far
	spans   []int
	name    story.SumName
	earlier []story.Sum // ledger rows that stay above this search's
	update  []*tower
	rank    []int
	keeps   bool // update[] and rank[] matter, because a write follows
}

// goals word a search by what it looks for.
var goals = [...]struct {
	listing                story.Listing
	start, pose, hop, drop story.Phrase
}{
	trace.ToMember: {rankFromHeader, sayStartRank, sayPoseHop, sayHop, sayDrop},
	trace.ToPlace:  {findPlace, sayStartSearch, sayPoseHopBefore, sayHop, sayDrop},
	trace.ToRank:   {findRank, sayStartCounting, sayPoseHopRank, sayHopRank, sayDropRank},
	trace.ToOffset: {findOffset, sayStartOffset, sayPoseHopRank, sayHopRank, sayDropRank},
	trace.ToMin:    {findBound, sayStartMin, sayPoseHopMin, sayHopMin, sayDropMin},
	trace.ToMax:    {findBound, sayStartMax, sayPoseHopMax, sayHopMax, sayDropMax},
}

func (p *Picture) searching(f *trace.Searching) {
	p.lookAhead()
	op, m, s := p.op, p.list, &p.search
	p.lighting.reset()
	*s = search{
		Searching: *f, at: m.towers[f.From], passed: f.Passed, level: m.level - 1, limit: m.length + 1, name: story.SumPassed,
		update: make([]*tower, m.level), rank: make([]int, m.level), keeps: f.Goal == trace.ToPlace || op.Removes(),
	}
	if end, ok := story.Upcoming[trace.Searched](op.Teller); ok {
		p.lighting.anchor = end.Passed
	}
	if f.Passed > 0 {
		s.spans = []int{f.Passed}
	}
	if f.Goal == trace.ToMin && op.Asked.Query.ByRank {
		s.Goal, s.Rank = trace.ToRank, f.Rank-1
	}
	if op.Is(trace.Count) {
		if s.name, s.earlier = story.SumUpTo, op.Ledger; f.Goal == trace.ToMin {
			s.name = story.SumBelow
		}
	}
	phrase, leaving := goals[s.Goal].start, p.lighting.target != nil && !p.lighting.target.outside
	if s.Goal == trace.ToPlace && leaving {
		phrase = sayStartBefore
	}
	op.Listing = goals[s.Goal].listing
	p.startPath(descent.Down(f.Passed, m.length, p.label(s.at)))
	s.path.Enter(m.level)
	p.placeCursor(nil)
	s.moment = op.Say("start", phrase,
		"level", story.Number(m.level), "from", p.named(s.at), "sought", p.sought(), "offset", story.Number(op.Asked.Query.Offset)).Moment
}

func (s *search) seeksBound() bool { return s.Goal == trace.ToMin || s.Goal == trace.ToMax }

func (s *search) seeksRank() bool { return s.Goal == trace.ToRank || s.Goal == trace.ToOffset }

func (p *Picture) sought() string {
	switch s := &p.search; {
	case s.seeksRank():
		return story.Number(s.Rank)
	case s.seeksBound():
		return p.op.BoundText(s.Goal == trace.ToMax)
	}
	return p.op.Pair(p.op.Asked.Member, p.search.Score)
}

// placeCursor lights the cursor's cell and brings the ledger and the variables up to date.
func (p *Picture) placeCursor(next *tower) {
	op, s, l := p.op, &p.search, &p.lighting
	l.mark(s.at, s.level, CursorMark)
	l.level, l.focus = s.level+1, []*tower{s.at, next}
	l.position = &Position{Length: p.list.length, Passed: s.passed, From: s.passed, Count: s.limit - s.passed - 1, Search: true}
	op.Ledger = story.With(s.earlier, story.SpanSum(s.name, s.spans))
	op.Show("at", p.named(s.at), "level", story.Number(s.level+1), "passed", story.Number(s.passed))
	if s.keeps {
		op.Variables = append(op.Variables, p.pathVariables(s.level)...)
	}
}

const pathLevelsShown = 3

// pathVariables is update[] and rank[] for a few levels, from one upwards.
func (p *Picture) pathVariables(from int) (variables []story.Variable) {
	for level := from; level < len(p.search.update) && len(variables) < 2*pathLevelsShown; level++ {
		if p.search.update[level] != nil {
			variables = append(variables, p.pathOn(level)...)
		}
	}
	return variables
}

func (p *Picture) pathOn(level int) []story.Variable {
	index := "[" + story.Number(level+1) + "]"
	return story.Named("update"+index, p.named(p.search.update[level]), "rank"+index, story.Number(p.search.rank[level]))
}

func (p *Picture) compared(f trace.Compared) {
	op, s, l := p.op, &p.search, &p.lighting
	l.mark(s.at, s.level, PathMark)
	s.level = f.Level
	from, link := s.at, s.at.Links[f.Level]
	next := p.list.towers[link.To]
	p.poseHop(f, next)
	reach := s.passed + link.Span
	again := !f.Taken && next != nil && reach == s.limit
	line, move, fair := "hop", "right", p.shows(from, next)
	if s.path.Enter(f.Level + 1); f.Taken {
		s.path.Hop(link.Span, p.label(next))
		l.mark(from, f.Level, PathMark)
		l.stroke(from, f.Level, Taken)
		l.trail = append(l.trail, from)
		s.at, s.passed, s.spans = next, reach, append(s.spans, link.Span)
		op.Counters.Hops, op.Counters.PlainHops = op.Counters.Hops+1, max(op.Counters.PlainHops, reach)
		p.placeCursor(from)
	} else {
		line, move = "drop", "down"
		s.path.Refuse(link.Span, p.label(next))
		l.stroke(from, f.Level, Refused)
		s.update[f.Level], s.rank[f.Level] = from, s.passed
		if next != nil {
			s.limit = reach
		}
		p.placeCursor(next)
	}
	level := story.Number(f.Level + 1)
	if next == nil {
		op.Say(line, sayDropNull, "level", level).Quick = true
		return
	}
	op.Counters.Compared++
	named := op.Pair(next.Member, next.Score)
	if op.Asked.Query.ByLex {
		named = op.Brief(next.Member)
	}
	step := op.Say(line, p.comparison(f, next),
		"level", level, "next", named, "sought", p.sought(), "span", story.Number(link.Span), "reach", story.Number(reach))
	step.Quick = again || len(s.spans) > story.SpansShown && !f.Tie
	switch {
	case f.Tie:
		op.ShowTie(step, next.Member, op.Asked.Member)
	case s.seeksBound():
		op.ShowLexBound(step, next.Member, s.Goal == trace.ToMax)
	case s.Goal == trace.ToMember && fair:
		step.Ask(askPath, move, "sought", p.sought(), "level", level)
	}
}

func (p *Picture) comparison(f trace.Compared, next *tower) story.Phrase {
	hop, drop := goals[p.search.Goal].hop, goals[p.search.Goal].drop
	if f.Tie {
		hop, drop = sayHopTie, sayDropTie
	} else if next == p.lighting.target {
		hop, drop = sayHopFound, sayDropSelf
	}
	if f.Taken {
		return hop
	}
	return drop
}

func (p *Picture) searched(f trace.Searched) {
	op, s := p.op, &p.search
	p.lighting.position = &Position{Length: p.list.length, Passed: f.Passed, From: f.Passed}
	p.endPath("levels")
	// A rank is the search's own sum. Anything else goes on among the towers.
	p.byLevels = p.byLevels && op.Is(trace.Rank)
	switch {
	case op.Removes():
		p.markRemoval(f.Passed)
	case s.seeksBound():
		upper, phrase := s.Goal == trace.ToMax, sayFoundMin
		if upper {
			phrase = sayFoundMax
		}
		op.MarkBound(f.Passed+1, upper)
		p.lighting.focus = []*tower{s.at, p.list.ranked[f.Passed+1]}
		op.Say("result", phrase, "passed", story.Number(f.Passed), "bound", op.BoundText(upper))
	case s.seeksRank():
		p.lighting.current = s.at
	}
}
