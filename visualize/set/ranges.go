package set

import (
	"strings"

	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// Bound is one end of a range, standing just before a rank from 1.
type Bound struct {
	Rank int
	story.BoundMark
}

func (op *Operation) rangePhrase() story.Phrase {
	byRank, byScore, byLex := op.byDirection(sayRanks, sayRanksReversed), op.byDirection(sayScores, sayScoresReversed), op.byDirection(sayMembers, sayMembersReversed)
	switch op.Asked.Operation {
	case trace.Count:
		byScore, byLex = sayCountScores, sayCountMembers
	case trace.RemoveRange:
		byRank, byScore, byLex = sayRemoveRanks, sayRemoveScores, sayRemoveMembers
	}
	switch query := &op.Asked.Query; {
	case op.Unordered():
		return sayLexUnequal
	case query.ByRank:
		return byRank
	case query.ByLex:
		return byLex
	}
	return byScore
}

// Bound is one end of the range that was asked for.
func (op *Operation) Bound(upper bool) trace.Bound {
	if upper {
		return op.Asked.Query.Max
	}
	return op.Asked.Query.Min
}

// Condition is what a bound asks of members, as a sign and what it compares them with.
func (op *Operation) Condition(upper bool) (sign, text string) {
	bound := op.Bound(upper)
	if text = op.Brief(bound.Text); bound.Infinite {
		text = strings.Replace(bound.Text, "-", "−", 1) + "∞"
	}
	switch {
	case upper && bound.Open:
		return "<", text
	case upper:
		return "≤", text
	case bound.Open:
		return ">", text
	}
	return "≥", text
}

// BoundText is a bound for a sentence.
func (op *Operation) BoundText(upper bool) string {
	if op.Asked.Query.ByRank {
		return op.Bound(upper).Text
	}
	sign, text := op.Condition(upper)
	return sign + " " + text
}

// Unordered says that the range is one of bytes, over members that bytes have not put in order.
func (op *Operation) Unordered() bool { return op.Asked.Query.ByLex && op.Unequal }

// MarkBound puts a bound on stage, before a rank from 1.
func (op *Operation) MarkBound(rank int, upper bool) {
	if !op.Asked.Query.ByRank && !op.Is(trace.Scan) {
		bound := op.Bound(upper)
		op.Bounds = append(op.Bounds, Bound{rank, story.BoundMark{Text: op.Brief(bound.Text), Upper: upper, Open: bound.Open}})
	}
}

// ShowLexBound adds to a step the bytes that put a member on its side of a bound, if bytes did.
func (op *Operation) ShowLexBound(step *story.Step, member string, upper bool) {
	if bound := op.Bound(upper); op.Asked.Query.ByLex && !bound.Infinite {
		op.ShowTie(step, member, bound.Text)
	}
}

// Removes says that the operation takes a run of members out.
func (op *Operation) Removes() bool { return op.Is(trace.RemoveRange, trace.Pop) }

// Direction is 1 for a walk towards higher ranks, and -1 for one towards lower.
func (op *Operation) Direction() int {
	if op.Asked.Reverse && !op.Removes() {
		return -1
	}
	return 1
}

// Walker is a picture in which a range is read member by member. Ranks count from 1.
type Walker interface {
	// Take brings into view a member that the walk has reached.
	Take(rank int) (member, score string)
	// Stop lights the member that ended the walk, until the function that it returns is called.
	Stop(rank int) (member, score string, done func())
}

// Walk tells a run of members, with a phrase for the move from one to the next.
func (op *Operation) Walk(f trace.Walked, picture Walker, next story.Phrase) {
	role, tally := story.Picked, story.SumCollected
	if op.Removes() || op.Is(trace.Count) {
		tally, next = story.SumCount, sayInRange
	}
	if op.Removes() {
		role = story.Leaving
	}
	story.Abridge(0, f.Count, func(count, steps int) {
		rank := f.First + op.Direction()*(count-1)
		if count <= story.StepsAtHead {
			op.poseTake(rank, picture, true)
		}
		member, score := picture.Take(rank)
		pair := op.Pair(member, score)
		op.Run, op.Counters.Walked = story.Between(f.First, rank, role), count-1
		op.Tally(tally, count)
		op.Show("at", op.Brief(member), "count", story.Number(count))
		switch {
		case steps > 1:
			op.Say("take", sayTakeMany, "count", story.Number(steps), "pair", pair)
		case count == 1 && tally == story.SumCollected:
			op.Say("take", sayTakeFirst, "pair", pair, "rank", story.Rank(rank))
		default:
			op.Say("take", next, "pair", pair).Quick = count > story.StepsAtHead
		}
	})
	if op.Outcome().Verdict == trace.PastBound {
		op.pastBound(f, picture)
	}
}

// poseTake asks, in practice, whether a walk between bounds takes the member that it has reached.
func (op *Operation) poseTake(rank int, picture Walker, inRange bool) {
	if !op.Fit.Practice || op.Asked.Query.ByRank || op.Unordered() || op.Is(trace.Scan) {
		return
	}
	member, score, done := picture.Stop(rank)
	defer done()
	why := sayPastBound
	if inRange {
		why = sayWithinBound
	}
	values := []string{"pair", op.Pair(member, score), "bound", op.BoundText(op.Direction() > 0)}
	op.Pose("test", sayPoseTake, values...).Move.Either(sayTakeIt, sayEndWalk, inRange, story.Saying(why, values...))
}

// pastBound shows the member that stopped a walk.
func (op *Operation) pastBound(f trace.Walked, picture Walker) {
	rank, upper := f.First+op.Direction()*f.Count, op.Direction() > 0
	op.poseTake(rank, picture, false)
	member, score, done := picture.Stop(rank)
	defer done()
	if f.Count > 0 {
		op.MarkBound(max(rank, rank-op.Direction()), upper)
	}
	step := op.Say("test", sayPastBound, "pair", op.Pair(member, score), "bound", op.BoundText(upper))
	op.ShowLexBound(step, member, upper)
}

// Nothing is the phrase for a range in which no member was found.
func (op *Operation) Nothing() story.Phrase {
	if op.Unordered() {
		return sayNothingMet
	}
	return sayNothingInRange
}

// SayEmpty says why a range's reply is empty.
func (op *Operation) SayEmpty(line string, f *trace.Ended) {
	skipped, allSkipped := op.Previous().(trace.SkippedAll)
	switch {
	case f.Verdict == trace.TakesNone:
		op.Say(line, sayTakesNone)
	case f.Verdict == trace.NegativeOffset:
		op.Say(line, sayNegativeOffset)
	case allSkipped:
		op.Say(line, saySkippedAll, "count", story.Number(skipped.InRange), "offset", story.Number(op.Asked.Query.Offset))
	default:
		op.Say(line, op.Nothing())
	}
}

// EndRange says why a walk stopped, unless a member past the bound has said so.
func (op *Operation) EndRange(f *trace.Ended) {
	op.Tally(story.SumCollected, f.Number)
	switch count := story.Number(f.Number); {
	case f.Number == 0:
		op.SayEmpty("result", f)
	case f.Verdict == trace.LimitReached && op.Asked.Query.Limit == f.Number:
		op.Say("result", sayLimitReached, "count", count)
	case f.Verdict == trace.LimitReached && op.Asked.Query.ByRank:
		op.Say("result", sayStopReached, "count", count)
	case f.Verdict != trace.PastBound:
		op.Say("result", sayEndReached, "count", count)
	}
}
