package set

import (
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// Resting is what a picture has to say of a set that it shows as it stands.
type Resting struct {
	Plain, Stored, Counted story.Phrase // on request, after a STORE, and for ZCARD
	Length                 int
	Values                 []string // for those phrases, beside key and length
	// Mark lights the member that was asked for, by its rank from 1.
	Mark func(rank int) (member, score string)
}

// Rest shows a set as it stands: on request, after steps that were not recorded,
// or for a command that has no steps.
func (op *Operation) Rest(r *Resting) *story.Step {
	say := func(phrase story.Phrase, values ...string) *story.Step {
		return op.Say("", phrase, append(values, "key", op.Brief(op.Asked.Key), "length", story.Number(r.Length))...)
	}
	if op.Is(trace.Store) {
		return say(r.Stored)
	}
	switch prelude := op.Prelude().(type) {
	case *trace.Skipped:
		return say(saySkipped, "count", story.Number(prelude.Count))
	case trace.SkippedCommands:
		return say(saySkippedCommands, "count", story.Number(prelude.Count))
	case trace.Expiring:
		return say(story.Expiry(prelude.TTL), "seconds", story.Seconds(prelude.TTL))
	}
	switch {
	case op.Reply().Failed:
		return say(story.SayFailed)
	case op.Command() == "ZCARD":
		return say(r.Counted)
	case op.Asked.Marked:
		rank := op.Asked.Focus + 1
		return say(sayRestMember, "pair", op.Pair(r.Mark(rank)), "rank", story.Rank(rank))
	case op.Asked.Member != "":
		return say(sayRestMissing, "member", op.Member())
	}
	return say(r.Plain, r.Values...)
}

// Paging says that the set is shown from a rank onwards, and not around one.
func (op *Operation) Paging() bool { return op.Is(trace.Rest) && !op.Asked.Marked }
