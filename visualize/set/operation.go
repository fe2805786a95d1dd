// Package set has the words that every picture of a sorted set shares: what an operation was asked,
// how a range is read, and how each comes out.
package set

import (
	"slices"
	"strings"

	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// Operation is one operation on a sorted set, as far as it has been told.
type Operation struct {
	*story.Teller
	Asked    trace.Began
	OldScore string
	NewScore string
	Run      story.Run // members that are taken, added or leaving
	Bounds   []Bound
	Adding   story.Listing // of ZADD, in this encoding
	Unequal  bool          // the lowest and highest scores differ, so bytes do not give the order
}

// Begin starts telling an operation. Draw gives each of its steps a picture.
func Begin(t *story.Teller, asked *trace.Began, draw func(*story.Step)) *Operation {
	t.Begin(asked.Key, draw)
	return &Operation{Teller: t, Asked: *asked, NewScore: asked.Score, Adding: AddMember}
}

// Is says whether the operation is of one of these kinds.
func (op *Operation) Is(kinds ...trace.Operation) bool {
	return slices.Contains(kinds, op.Asked.Operation)
}

// Member is the member that was asked about, for a sentence.
func (op *Operation) Member() string { return op.Brief(op.Asked.Member) }

// Open says what was asked. A picture words ZSCORE and ZSCAN itself, since they depend on the encoding.
func (op *Operation) Open() {
	asked := &op.Asked
	switch asked.Operation {
	case trace.Add:
		phrase := sayAdd
		if asked.Increment {
			phrase = sayIncrement
		}
		op.Say("", phrase, "member", op.Member(), "score", asked.Score)
	case trace.Rank:
		op.Say("", op.byDirection(sayAskRank, sayAskReverseRank), "member", op.Member())
	case trace.Remove:
		op.Say("", sayRemove, "member", op.Member())
	case trace.Pick:
		op.Say("", sayPick, "rank", story.Rank(op.Outcome().Number+1))
	case trace.Pop:
		op.Say("", op.byDirection(sayPopMin, sayPopMax), "count", story.Number(op.Outcome().Number))
	case trace.Range, trace.Count, trace.RemoveRange:
		op.Say("", op.rangePhrase(), "min", op.BoundText(false), "max", op.BoundText(true))
	}
}

func (op *Operation) byDirection(forward, reverse story.Phrase) story.Phrase {
	if op.Asked.Reverse {
		return reverse
	}
	return forward
}

// Summed tells an increment.
func (op *Operation) Summed(f trace.Summed) {
	op.Listing, op.NewScore = op.Adding, f.Score
	op.TallyIncrement(f.Score)
	op.Say("increment", saySum, "member", op.Member(), "score", f.Score)
}

// TallyIncrement puts the sum that gave a new score in the ledger.
func (op *Operation) TallyIncrement(score string) {
	step := story.Term{Sign: "+", Value: op.Asked.Score}
	if size, negative := strings.CutPrefix(step.Value, "-"); negative {
		step = story.Term{Sign: "−", Value: size}
	}
	op.Ledger = []story.Sum{{Name: story.SumScore, Terms: []story.Term{{Value: op.OldScore}, step}, Total: score}}
}

var refusals = [...]struct {
	line   string
	phrase story.Phrase
}{
	trace.SameScore:  {"refuse", saySameScore},
	trace.RefusedNX:  {"nx", sayRefusedNX},
	trace.RefusedXX:  {"insert", sayRefusedXX},
	trace.RefusedGT:  {"refuse", sayRefusedGT},
	trace.RefusedLT:  {"refuse", sayRefusedLT},
	trace.NotANumber: {"increment", sayNotANumber},
}

// Refused tells why an Add changed nothing, and says whether that is so.
func (op *Operation) Refused(f *trace.Ended) bool {
	refused := trace.SameScore <= f.Verdict && f.Verdict <= trace.NotANumber
	if refused {
		refusal := &refusals[f.Verdict]
		op.Listing = op.Adding
		op.Say(refusal.line, refusal.phrase, "member", op.Member(), "old", op.OldScore, "score", f.Score)
	}
	return refused
}

// Picked tells the member at a random rank.
func (op *Operation) Picked(line string, rank int, member, score string) {
	op.Run = story.Between(rank, rank, story.Picked)
	op.Say(line, sayPicked, "pair", op.Pair(member, score))
}

// Scanned ends a call of ZSCAN.
func (op *Operation) Scanned(line string, f *trace.Ended) {
	phrase := sayScanPaused
	if reply := op.Reply(); len(reply.Items) == 0 || reply.Items[0] == "0" {
		phrase = sayScanDone
	}
	op.Tally(story.SumCollected, f.Number)
	op.Say(line, phrase, "count", story.Number(f.Number))
}

// Removed ends a removal that leaves some members, in a phrase that may say more than SayRemoved.
func (op *Operation) Removed(f *trace.Ended, phrase story.Phrase, left int) {
	op.Run, op.Bounds, op.Variables = story.Run{}, nil, nil
	op.Tally(story.SumRemoved, f.Number)
	if f.Number == 0 {
		phrase = op.Nothing()
	}
	op.Say("", phrase, "count", story.Number(f.Number), "left", story.Number(left))
}

// Focus is what another picture should light: the member being read, or else the one asked about once it is found.
func (op *Operation) Focus(member string, reading, found bool) (focus story.Focus) {
	if reading {
		focus.Member, focus.Role = member, story.Current
	} else if found {
		focus.Member, focus.Role = op.Asked.Member, story.Target
	}
	if op.Is(trace.Range, trace.Count, trace.Scan) {
		focus.Taken = op.Run
	}
	return focus
}
