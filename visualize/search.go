package visualize

import (
	"strconv"

	"zset-playground/zset/trace"
)

// search is a descent in progress, or the path that the last one left.
type search struct {
	trace.Searching
	at      *tower
	level   int
	passed  int
	limit   int // the rank of the nearest node known to be too far
	spans   []int
	name    SumName
	earlier []Sum // ledger rows that stay above this search's
	update  []*tower
	rank    []int
	keeps   bool // update[] and rank[] matter, because a write follows
}

// The lines that every search's pseudocode shares.
const (
	lineStart  = 1
	lineHop    = 4
	lineDrop   = 5
	lineResult = 6
)

func (d *director) searching(f trace.Searching) {
	d.lookAhead()
	m, op := d.list, &d.op
	earlier := d.ledger
	d.lighting.reset()
	d.search = search{
		Searching: f, at: m.header, level: m.level - 1, limit: m.length + 1, name: SumPassed,
		update: make([]*tower, m.level), rank: make([]int, m.level),
		keeps: f.Goal == trace.ToPlace || op.Operation == trace.RemoveRange || op.Operation == trace.Pop,
	}
	s := &d.search
	if end, ok := upcoming[trace.Searched](d); ok {
		d.lighting.anchor = end.Passed
	}
	if f.Goal == trace.ToMin && op.Query.ByRank {
		s.Goal, s.Rank = trace.ToRank, f.Rank-1
	}
	if op.Operation == trace.Count {
		s.name, s.earlier = choose(f.Goal == trace.ToMin, SumBelow, SumUpTo), earlier
	}
	phrase, sought := SayStartSearch, d.sought()
	switch s.Goal {
	case trace.ToMember:
		d.program, phrase = RankFromHeader, SayStartRank
	case trace.ToPlace:
		d.program, phrase = FindPlace, choose(d.leavesNext(), SayStartBefore, SayStartSearch)
	case trace.ToRank:
		d.program, phrase = FindRank, choose(op.Query.Offset > 0, SayStartOffset, SayStartCounting)
	case trace.ToMin:
		d.program, phrase = FindBound, SayStartMin
	case trace.ToMax:
		d.program, phrase = FindBound, SayStartMax
	}
	d.placeCursor(nil)
	d.shoot(lineStart, phrase, number(m.level), sought, number(op.Query.Offset))
}

// leavesNext says that the search is for a node to take out, not for a gap to fill.
func (d *director) leavesNext() bool { return d.lighting.target != nil && !d.lighting.target.outside }

func (d *director) sought() string {
	switch s := &d.search; s.Goal {
	case trace.ToRank:
		return number(s.Rank)
	case trace.ToMin:
		return d.boundText(false)
	case trace.ToMax:
		return d.boundText(true)
	}
	return d.pair(d.op.Member, d.search.Score)
}

// placeCursor lights the cursor's cell and brings the ledger and the variables up to date.
func (d *director) placeCursor(next *tower) {
	s, l := &d.search, &d.lighting
	l.light(s.at, s.level, CursorMark, "")
	l.level, l.focus = s.level+1, []*tower{s.at, next}
	l.position = &Position{Length: d.list.length, Passed: s.passed, From: s.passed, Count: s.limit - s.passed - 1, Search: true}
	d.ledger = with(s.earlier, spanSum(s.name, s.spans))
	d.show("at", d.named(s.at), "level", number(s.level+1), "passed", number(s.passed))
	if s.keeps {
		d.variables = append(d.variables, d.pathVariables(s.level)...)
	}
}

// pathVariables is update[] and rank[] for a few levels, from one upwards.
func (d *director) pathVariables(from int) (variables []Variable) {
	s := &d.search
	for level := from; level < len(s.update) && len(variables) < 6; level++ {
		if index := "[" + number(level+1) + "]"; s.update[level] != nil {
			variables = append(variables,
				Variable{"update" + index, d.named(s.update[level])}, Variable{"rank" + index, number(s.rank[level])})
		}
	}
	return variables
}

func (d *director) compared(f trace.Compared) {
	s, l := &d.search, &d.lighting
	l.light(s.at, s.level, PathMark, "")
	s.level = f.Level
	from, link := s.at, s.at.Links[f.Level]
	next := d.list.towers[link.To]
	reach := s.passed + link.Span
	again := !f.Taken && next != nil && reach == s.limit
	if f.Taken {
		l.light(from, f.Level, PathMark, Taken)
		l.trail = append(l.trail, from)
		s.at, s.passed, s.spans = next, reach, append(s.spans, link.Span)
		d.hops, d.plainHops = d.hops+1, max(d.plainHops, reach)
		d.placeCursor(from)
	} else {
		l.light(from, f.Level, "", Refused)
		s.update[f.Level], s.rank[f.Level] = from, s.passed
		if next != nil {
			s.limit = reach
		}
		d.placeCursor(next)
	}
	level, line := number(f.Level+1), choose(f.Taken, lineHop, lineDrop)
	if next == nil {
		d.shoot(line, SayDropNull, level).Quick = true
		return
	}
	named := choose(d.op.Query.ByLex, d.brief(next.Member), d.pair(next.Member, next.Score))
	frame := d.shoot(line, d.comparison(f, next), level, named, d.sought(), number(link.Span), number(reach))
	frame.Quick = again || len(s.spans) > termsShown && !f.Tie
	if f.Tie {
		frame.Tie = d.tie(next.Member, d.op.Member)
	} else if d.op.Query.ByLex && (s.Goal == trace.ToMin || s.Goal == trace.ToMax) {
		frame.Tie = d.tieWithBound(next.Member, s.Goal == trace.ToMax)
	}
}

func (d *director) comparison(f trace.Compared, next *tower) Phrase {
	switch goal := d.search.Goal; {
	case f.Tie:
		return choose(f.Taken, SayHopTie, SayDropTie)
	case goal == trace.ToRank:
		return choose(f.Taken, SayHopRank, SayDropRank)
	case goal == trace.ToMin:
		return choose(f.Taken, SayHopMin, SayDropMin)
	case goal == trace.ToMax:
		return choose(f.Taken, SayHopMax, SayDropMax)
	case next == d.lighting.target:
		return choose(f.Taken, SayHopFound, SayDropSelf)
	}
	return choose(f.Taken, SayHop, SayDrop)
}

func (d *director) searched(f trace.Searched) {
	s := &d.search
	d.lighting.position = &Position{Length: d.list.length, Passed: f.Passed, From: f.Passed}
	switch {
	case s.keeps && s.Goal != trace.ToPlace:
		d.markRemoval(f.Passed)
	case s.Goal == trace.ToMin || s.Goal == trace.ToMax:
		upper := s.Goal == trace.ToMax
		d.markBound(f.Passed+1, upper)
		d.lighting.focus = []*tower{s.at, d.list.ranked[f.Passed+1]}
		d.shoot(lineResult, choose(upper, SayFoundMax, SayFoundMin), number(f.Passed), d.boundText(upper))
	case s.Goal == trace.ToRank:
		d.lighting.current = s.at
	}
}

// climbed is Redis 8.8's rank: from the node to the tail by each tower's top link.
func (d *director) climbed(f trace.Climbed) {
	s, l := &d.search, &d.lighting
	from := d.list.towers[f.From]
	if s.at == nil {
		*s = search{at: from, level: f.Level}
		l.light(from, f.Level, CursorMark, "")
		l.level, l.focus, d.ledger = f.Level+1, []*tower{from}, []Sum{spanSum(SumAfter, nil)}
		d.show("at", d.named(from), "after", "0")
		d.shoot(1, SayStartClimb, d.named(from))
	}
	link := from.Links[f.Level]
	next := d.list.towers[link.To]
	l.light(s.at, s.level, PathMark, "")
	l.light(from, f.Level, PathMark, Taken)
	l.level, l.focus, l.trail = f.Level+1, []*tower{next, from}, append(l.trail, from)
	s.spans, s.passed = append(s.spans, link.Span), s.passed+link.Span
	if next != nil {
		s.at, s.level = next, len(next.Links)-1
		l.light(next, s.level, CursorMark, "")
	}
	l.position = &Position{Length: d.list.length, From: l.target.Rank, Count: s.passed}
	d.hops, d.plainHops = d.hops+1, s.passed
	d.ledger = []Sum{spanSum(SumAfter, s.spans)}
	d.show("at", d.named(next), "level", number(f.Level+1), "after", number(s.passed))
	phrase := choose(next == nil, SayClimbEnd, SayClimb)
	d.shoot(4, phrase, number(f.Level+1), d.named(from), d.named(next), number(link.Span)).Quick = len(s.spans) > termsShown
}

// dice is the first few throws of a height.
func (d *director) dice(drew *trace.Drew, throws int) *DrawsView {
	view := &DrawsView{Member: d.Label(drew.Member), Height: drew.Height, Pinned: len(drew.Throws) == 0}
	for i, throw := range drew.Throws[:throws] {
		grow := i+1 < drew.Height
		view.Draws = append(view.Draws, Draw{Value: "0." + strconv.Itoa(100 + throw)[1:], Grow: grow})
		view.Height = choose(grow, i+2, i+1)
	}
	return view
}
