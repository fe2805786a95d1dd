package listpack

import (
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// Each function here poses what the trace does next, and does nothing outside practice.

// PoseConversion asks whether a new member makes the set outgrow its listpack.
func (p *Picture) PoseConversion(converts bool) {
	op, asked := p.op, &p.op.Asked
	if !op.Fit.Practice || !op.Is(trace.Add) || op.OldScore != "" || len(asked.Member) >= trace.MaxText {
		return
	}
	values := []string{
		"member", op.Member(), "bytes", story.Number(len(asked.Member)), "count", story.Number(p.pack.Length + 1),
		"maxEntries", story.Number(asked.MaxEntries), "maxValue", story.Number(asked.MaxValue),
	}
	op.Listing = packAdd
	op.Pose("insert", sayPoseConversion, values...).Move.Either(sayItConverts, sayItStaysPacked, converts, story.Saying(sayWrongConversion, values...))
}

// posePlace asks where a pair goes, before the pass that finds out.
func (p *Picture) posePlace(f *trace.Read) {
	p.PoseConversion(false)
	op, length := p.op, p.pack.Length
	if !op.Fit.Practice || length == 0 {
		return
	}
	op.Listing, op.Ledger, p.first, p.focus = packInsert, nil, max(f.Passed-1, 0), min(f.Passed, length-1)
	sought := op.Pair(op.Asked.Member, f.Score)
	step := op.Pose("loop", sayPosePlace, "sought", sought)
	pairAt := func(index int) string { return op.Pair(p.pair(index).Member.Text, p.pair(index).Score.Text) }
	offer := func(id string, label *story.Sentence, index int) *story.Option {
		why := story.Saying(sayPlacedEarly, "pair", pairAt(index), "sought", sought)
		if index > f.Passed {
			why = story.Saying(sayPlacedLate, "pair", pairAt(index-1), "sought", sought)
		}
		return step.Move.Offer(id, label, index == f.Passed, why)
	}
	for _, entry := range step.Views[0].(*View).Entries {
		if entry.Folded == 0 && !entry.IsScore {
			offer(entry.ID, story.Saying(sayBeforePair, "pair", pairAt(entry.Rank)), entry.Rank)
		}
	}
	offer("end", story.Saying(sayAtTheEnd), length).Button = true
}

// poseRank has the learner count, with the member in view, before the pass that does.
func (p *Picture) poseRank(f *trace.Read) {
	op := p.op
	if !op.Fit.Practice || !op.Is(trace.Rank) || !f.Found {
		return
	}
	phrase, why := sayPosePackedRank, sayWrongPackedRank
	if p.focus = f.Passed; op.Asked.Reverse {
		phrase, why = sayPosePackedReverse, sayWrongPackedReverse
	}
	values := []string{"member", op.Member(), "length", story.Number(p.pack.Length)}
	op.Pose("", phrase, values...).Move.Number(op.Outcome().Number, story.Saying(why, values...))
}
