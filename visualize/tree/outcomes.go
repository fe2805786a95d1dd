package tree

import (
	"zset-playground/visualize/set"
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// ended closes an operation with a step that says how it came out.
func (p *Picture) ended(f *trace.Ended) {
	if f.Verdict == trace.Missing {
		return
	}
	switch op := p.Op; op.Asked.Operation {
	case trace.Add:
		if !op.Refused(f) {
			p.shape.Dim()
			op.Listing, p.Anchor = op.Adding, p.shape.RankOf(p.Target)
			op.Say("", sayInserted, "pair", op.Pair(op.Asked.Member, f.Score), "rank", story.Rank(p.Anchor))
		}
	case trace.Rank:
		p.endRank(f.Number)
	case trace.Score:
		op.Ledger = []story.Sum{{Name: story.SumScore, Total: f.Score}}
		op.Say("found", sayScoreIs, "member", op.Member(), "score", f.Score)
	case trace.Pick:
		member, score := p.Take(f.Number + 1)
		op.Picked("result", f.Number+1, member, score)
	case trace.Range:
		op.Listing = walkTree
		op.EndRange(f)
	case trace.Count:
		p.endCount(f)
	case trace.Remove, trace.RemoveRange, trace.Pop:
		p.shape.Dim()
		op.Removed(f, set.SayRemoved, p.shape.Length())
	case trace.Scan:
		op.Scanned("result", f)
	case trace.Store, trace.Rest:
		p.rest()
	}
}

func (p *Picture) endRank(rank int) {
	op, length, passed := p.Op, p.shape.Length(), p.Passed()
	values := []string{"member", op.Member(), "passed", story.Number(passed), "length", story.Number(length)}
	if op.Asked.Reverse {
		p.poseNumber(rank, sayPoseReverseRank, sayWrongReverseRank, values...)
	} else {
		p.poseNumber(rank, sayPoseRank, sayWrongRank, values...)
	}
	phrase, row := sayRank, &story.Sum{Name: story.SumRank, Terms: op.Ledger[0].Terms, Total: story.Number(rank)}
	if op.Asked.Reverse {
		phrase, row = sayReverseRank, story.Difference(story.SumRank, rank, length, passed, 1)
	} else {
		op.Ledger = nil
	}
	op.Ledger = story.With(op.Ledger, row)
	op.Say("result", phrase, append(values, "rank", story.Number(rank))...)
}

func (p *Picture) endCount(f *trace.Ended) {
	op, below, upTo := p.Op, p.Search.below, p.Passed()
	p.shape.Dim()
	if op.Listing = countInTree; f.Verdict == trace.EmptyRange || below > upTo {
		op.Tally(story.SumCount, 0)
		op.Say("result", op.Nothing())
		return
	}
	p.poseNumber(f.Number, sayPoseCount, sayWrongCount, "below", story.Number(below), "upTo", story.Number(upTo))
	op.Run, p.Anchor = story.Run{First: below + 1, Last: upTo, Role: story.Picked}, upTo
	op.Show("below", story.Number(below), "upTo", story.Number(upTo))
	op.Ledger = story.With(op.Ledger, story.Difference(story.SumCount, f.Number, upTo, below))
	op.Say("result", sayCounted, "upTo", story.Number(upTo), "below", story.Number(below), "count", story.Number(f.Number))
}

func (p *Picture) rest() {
	op := p.Op
	op.Listing, p.Anchor = p.words.Fields, op.Asked.Focus+1
	op.Rest(&set.Resting{
		Plain: p.words.Rest, Stored: sayStored, Counted: sayLength, Length: p.shape.Length(),
		Mark: func(rank int) (member, score string) {
			p.Target, member, score = p.shape.Item(rank)
			p.Role = story.Target
			return member, score
		},
	})
}
