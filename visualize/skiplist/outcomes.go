package skiplist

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
	switch op := p.op; op.Asked.Operation {
	case trace.Add:
		if !op.Refused(f) && p.write.node != nil {
			p.endAdd(f)
		}
	case trace.Rank:
		p.endRank(f.Number)
	case trace.Score:
		op.Ledger = []story.Sum{{Name: story.SumScore, Total: f.Score}}
		op.Say("found", sayScoreIs, "member", op.Member(), "score", f.Score)
	case trace.Pick:
		p.lighting.current = nil
		member, score := p.look(f.Number + 1)
		op.Picked("result", f.Number+1, member, score)
	case trace.Range:
		op.Listing, p.lighting.current = walkRange, nil
		op.EndRange(f)
	case trace.Count:
		p.endCount(f)
	case trace.Remove, trace.RemoveRange, trace.Pop:
		p.endRemoval(f)
	case trace.Scan:
		op.Scanned("result", f)
	case trace.Store, trace.Rest:
		p.rest()
	}
}

func (p *Picture) endAdd(f *trace.Ended) {
	op, l := p.op, &p.lighting
	l.reset()
	phrase := sayInserted
	if l.role = story.Added; f.Verdict == trace.Updated {
		l.role, phrase = story.Changed, sayMovedTo
	}
	op.Listing, op.Variables = set.AddMember, nil
	op.Say("", phrase, "pair", op.Pair(op.Asked.Member, f.Score), "rank", story.Rank(l.target.Rank))
}

func (p *Picture) endRank(rank int) {
	op, length, passed := p.op, p.list.length, p.search.passed
	p.poseRank(rank)
	var phrase story.Phrase
	var operands []int
	switch asked := &op.Asked; {
	case asked.FromNode && asked.Reverse:
		phrase = sayReverseRankIsAfter
	case asked.FromNode:
		phrase, operands = sayRankFromAfter, []int{length, passed, 1}
	case asked.Reverse:
		phrase, operands = sayReverseRank, []int{length, passed}
	default:
		phrase, operands = sayRank, []int{passed, 1}
	}
	line := "result"
	if op.Asked.Reverse {
		line = "reverse"
	}
	op.Ledger = story.With(op.Ledger, story.Difference(story.SumRank, rank, operands...))
	step := op.Say(line, phrase, "member", op.Member(), "passed", story.Number(passed), "rank", story.Number(rank), "length", story.Number(length))
	if !op.Asked.FromNode {
		step.Ask(askHops, story.Number(op.Counters.Hops), "member", op.Member()).Before = p.search.moment
	}
}

func (p *Picture) endCount(f *trace.Ended) {
	op, ranked := p.op, p.list.ranked
	if f.Verdict == trace.EmptyRange {
		op.Tally(story.SumCount, 0)
		op.Say("result", op.Nothing())
		return
	}
	below, upTo := op.Bounds[0].Rank-1, p.search.passed
	op.Listing, op.Run = countRange, story.Run{First: below + 1, Last: upTo, Role: story.Picked}
	p.lighting.reset()
	p.lighting.focus = []*tower{ranked[below+1], ranked[upTo], ranked[below], ranked[upTo+1]}
	op.Show("below", story.Number(below), "upTo", story.Number(upTo))
	if below > upTo {
		op.Say("result", op.Nothing())
		return
	}
	p.poseCount(f.Number, below, upTo)
	op.Ledger = story.With(op.Ledger, story.Difference(story.SumCount, f.Number, upTo, below))
	op.Say("result", sayCounted, "upTo", story.Number(upTo), "below", story.Number(below), "count", story.Number(f.Number))
}

func (p *Picture) endRemoval(f *trace.Ended) {
	p.lighting = lighting{anchor: p.lighting.anchor}
	p.op.Removed(f, p.afterRemoval(), p.list.length)
}

// afterRemoval says why few members are still a skiplist, as far as the trace has shown them.
func (p *Picture) afterRemoval() story.Phrase {
	asked, left := &p.op.Asked, p.list.length
	if left == 0 || left > asked.MaxEntries {
		return set.SayRemoved
	}
	short := 0
	for rank, t := range p.list.ranked {
		if len(t.Member) > asked.MaxValue {
			return sayStaysLong
		} else if rank > 0 && len(t.Member) < trace.MaxText {
			short++
		}
	}
	if short < left {
		return sayStaysSkiplist
	}
	return sayNeverBack
}

func (p *Picture) rest() {
	op, l := p.op, &p.lighting
	op.Listing, l.anchor = listFields, op.Asked.Focus+1
	step := op.Rest(&set.Resting{
		Plain: sayRest, Stored: sayStored, Counted: sayLength,
		Length: p.list.length, Values: []string{"levels", story.Number(p.list.level)},
		Mark: func(rank int) (member, score string) {
			l.target, l.role = p.list.ranked[rank], story.Target
			return p.look(rank)
		},
	})
	if op.Is(trace.Rest) {
		step.Add(histogram(p.heights, p.list.length))
	}
}
