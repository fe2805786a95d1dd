package listpack

import (
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// readPairs tells a linear pass: the pairs passed over, and then the one where it stopped.
func (p *Picture) readPairs(f *trace.Read) {
	op := p.op
	p.read, p.shifted, op.Run = story.Run{}, story.Run{}, story.Run{}
	from, line, phrase, sought := 0, "skip", sayReadOther, op.Member()
	switch f.Goal {
	case trace.ToMember:
		op.Listing = p.finding()
		p.poseRank(f)
	case trace.ToPlace:
		p.posePlace(f)
		op.Listing, phrase, sought = packInsert, sayReadLower, op.Pair(op.Asked.Member, f.Score)
	case trace.ToRank:
		op.Listing, from, line, phrase, sought = packRange, p.passed, "offset", sayReadSkip, story.Number(f.Passed-p.passed)
	default:
		op.Listing, line, phrase, sought = packRange, "start", sayReadOutside, op.BoundText(f.Backward)
	}
	story.Abridge(from, f.Passed, func(count, steps int) {
		member, score := p.look(f, count)
		op.Tally(story.SumScanned, count)
		switch {
		case steps > 1:
			op.Say(line, sayReadMany, "count", story.Number(steps))
		case f.Goal == trace.ToPlace && story.SameScore(score, f.Score):
			op.ShowTie(op.Say(line, sayReadTie, "pair", op.Pair(member, score), "sought", sought), member, op.Asked.Member)
		default:
			op.Say(line, phrase, "pair", op.Pair(member, score), "sought", sought).Quick = count > 1
		}
	})
	p.passed, p.current = f.Passed, 0
	op.Tally(story.SumScanned, f.Passed)
	p.stopReading(f, sought)
}

func (p *Picture) stopReading(f *trace.Read, sought string) {
	op, passed := p.op, story.Number(f.Passed)
	switch {
	case f.Goal == trace.ToMember && f.Found:
		_, op.OldScore = p.look(f, f.Passed+1)
		p.target, p.current = p.current, 0
		op.Say("found", sayReadFound, "member", sought, "passed", passed, "score", op.OldScore)
	case f.Goal == trace.ToMember && p.pack.Length == 0:
		op.Say("missing", sayReadNothing, "member", sought)
	case f.Goal == trace.ToMember:
		op.Say("missing", sayReadMissing, "member", sought, "passed", passed)
	case f.Goal == trace.ToPlace && f.Found:
		member, score := p.look(f, f.Passed+1)
		if step := op.Say("stop", sayReadHigher, "pair", op.Pair(member, score), "sought", sought); story.SameScore(score, f.Score) {
			op.ShowTie(step, member, op.Asked.Member)
		}
	case f.Goal == trace.ToMin:
		op.MarkBound(max(p.rankOf(f, f.Passed), p.rankOf(f, f.Passed+1)), f.Backward)
	case op.Is(trace.Pick):
		p.look(f, f.Passed+1)
	}
}

// rankOf is the rank of the pair that a pass reads as its count-th.
func (p *Picture) rankOf(f *trace.Read, count int) int {
	if f.Backward {
		return p.pack.Length + 1 - count
	}
	return count
}

func (p *Picture) look(f *trace.Read, count int) (member, score string) {
	p.current = p.rankOf(f, count)
	p.read = story.Between(p.rankOf(f, 1), p.current, story.Visited)
	member, score = p.Take(p.current)
	p.op.Show("at", p.op.Brief(member), "offset", story.Number(p.pair(p.focus).Member.Offset))
	return member, score
}

func (p *Picture) spliced(f *trace.Spliced) {
	p.read, p.current, p.target, p.focus, p.op.Variables = story.Run{}, 0, 0, f.Index, nil
	if f.Pairs > 0 {
		p.inserted(f)
	} else {
		p.cut(f)
	}
}

func (p *Picture) inserted(f *trace.Spliced) {
	op, rank, bytes, shifted := p.op, f.Index+1, story.Number(f.Bytes), story.Number(f.Shifted)
	op.Listing = packInsert
	phrase := sayAppendPair
	if rank <= p.pack.Length {
		phrase = sayWritePair
		p.shiftFrom(rank)
		step := op.Say("shift", sayMakeRoom, "shifted", shifted, "bytes", bytes)
		step.Ask(askBytes, bytes, "member", op.Member(), "score", op.NewScore)
		step.Ask(askShift, shifted, "member", op.Member(), "score", op.NewScore)
	}
	p.replace(f)
	p.shiftFrom(rank + 1)
	op.Run = story.Between(rank, rank, story.Added)
	op.Say("write", phrase, "pair", op.Pair(p.Take(rank)), "bytes", bytes)
}

func (p *Picture) cut(f *trace.Spliced) {
	op, bytes := p.op, story.Number(-f.Bytes)
	op.Listing, op.Run = packCut, story.Between(f.Index+1, f.Index-f.Pairs, story.Leaving)
	if op.Is(trace.Add) {
		op.Say("cut", sayCutToMove, "member", op.Member(), "bytes", bytes)
	} else {
		op.Say("cut", sayCut, "count", story.Number(-f.Pairs), "bytes", bytes)
	}
	p.replace(f)
	p.shiftFrom(f.Index + 1)
	op.Run, op.Bounds = story.Run{}, nil
	op.Say("shift", sayCloseGap, "shifted", story.Number(f.Shifted), "bytes", bytes)
}

func (p *Picture) shiftFrom(rank int) {
	p.shifted = story.Run{First: rank, Last: p.pack.Length, Role: story.Shifted}
}

func (p *Picture) replace(f *trace.Spliced) {
	p.op.Tally(story.SumBytes, f.After.Size, p.pack.Size, f.Bytes)
	clear(p.pairs)
	p.learn(&f.After)
}
