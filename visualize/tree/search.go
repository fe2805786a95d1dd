package tree

import (
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// Search is a descent in progress, or the last one.
type Search struct {
	trace.Searching
	Known   bool // it looks for a member that the dict has found
	passed  int
	terms   []int
	name    story.SumName
	earlier []story.Sum // ledger rows that stay above this search's
	below   int         // what the search for a range's start passed
}

// ByRank says that the search compares nothing, and goes by counts.
func (p *Picture) ByRank() bool {
	return p.Search.Goal == trace.ToRank || p.Search.Goal == trace.ToMin && p.Op.Asked.Query.ByRank
}

// Start tells the start of a descent.
func (p *Picture) Start(f *trace.Searching) {
	op, s := p.Op, &p.Search
	*s = Search{Searching: *f, Known: p.Target != 0, name: story.SumPassed, below: s.below}
	if op.Is(trace.Count) {
		if s.name, s.earlier = story.SumUpTo, op.Ledger; f.Goal == trace.ToMin {
			s.name = story.SumBelow
		}
	}
	end, _ := story.Upcoming[trace.Searched](op.Teller)
	p.Anchor, op.Listing = end.Passed+1, p.words.Search
	phrase := sayStartPlace
	switch {
	case p.ByRank() && op.Asked.Query.Offset > 0:
		op.Listing, phrase = p.words.Count, sayStartOffset
	case p.ByRank():
		op.Listing, phrase = p.words.Count, sayStartCounting
	case s.Known:
		phrase = sayStartMember
	case f.Goal == trace.ToMin:
		phrase = sayStartMin
	case f.Goal == trace.ToMax:
		phrase = sayStartMax
	}
	p.Pass()
	op.Say("start", phrase, "sought", p.Sought(), "offset", story.Number(op.Asked.Query.Offset))
}

// Sought is what the search looks for. By rank, that is how many members it has to pass.
func (p *Picture) Sought() string {
	switch s := &p.Search; {
	case p.ByRank():
		return story.Number(s.Rank - 1)
	case s.Goal == trace.ToMin || s.Goal == trace.ToMax:
		return p.Op.BoundText(s.Goal == trace.ToMax)
	}
	return p.Op.Pair(p.Op.Asked.Member, p.Search.Score)
}

// Passed is the number of members that the search has passed so far.
func (p *Picture) Passed() int { return p.Search.passed }

// Pass adds counts of members to the search's row of the ledger.
func (p *Picture) Pass(counts ...int) {
	s := &p.Search
	for _, count := range counts {
		if count > 0 {
			s.terms, s.passed = append(s.terms, count), s.passed+count
		}
	}
	p.Op.Ledger = story.With(s.earlier, story.SpanSum(s.name, s.terms))
	p.Op.Show("passed", story.Number(s.passed))
}

// Comparison is the values of a sentence that sets a member against what is sought.
func (p *Picture) Comparison(member, score string, passed, tie bool) []string {
	verdicts := [2]story.Phrase{sayBefore, sayNotBefore}
	switch {
	case tie:
		verdicts = [2]story.Phrase{sayTieBefore, sayTieAfter}
	case p.Search.Goal == trace.ToMin:
		verdicts = [2]story.Phrase{sayFailsMin, sayMeetsMin}
	case p.Search.Goal == trace.ToMax:
		verdicts = [2]story.Phrase{sayMeetsMax, sayFailsMax}
	}
	verdict, item := verdicts[1], p.Op.Pair(member, score)
	if passed {
		verdict = verdicts[0]
	}
	if p.Op.Asked.Query.ByLex {
		item = p.Op.Brief(member)
	}
	return []string{"item", item, "verdict", story.Word(verdict), "sought", p.Sought()}
}

// ShowBytes adds to the step of a comparison the bytes that decided it, if bytes did.
func (p *Picture) ShowBytes(step *story.Step, member string, tie bool) {
	if tie {
		p.Op.ShowTie(step, member, p.Op.Asked.Member)
	} else if goal := p.Search.Goal; goal == trace.ToMin || goal == trace.ToMax {
		p.Op.ShowLexBound(step, member, goal == trace.ToMax)
	}
}

func (p *Picture) searched(f trace.Searched) {
	op, s := p.Op, &p.Search
	switch {
	case op.Removes():
		count := op.Outcome().Number
		op.Run, op.Listing = story.Run{First: f.Passed + 1, Last: f.Passed + count, Role: story.Leaving}, cutTree
		if count > 0 {
			op.Say("start", sayRunToRemove, "count", story.Number(count), "rank", story.Rank(f.Passed+1))
		}
	case s.Goal == trace.ToMin:
		s.below = f.Passed
		op.MarkBound(f.Passed+1, false)
		op.Say("result", sayFoundMin, "passed", story.Number(f.Passed), "bound", op.BoundText(false))
	case s.Goal == trace.ToMax:
		op.MarkBound(f.Passed+1, true)
		op.Say("result", sayFoundMax, "passed", story.Number(f.Passed), "bound", op.BoundText(true))
	}
}
