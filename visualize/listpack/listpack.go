// Package listpack tells an operation on a sorted set that is one block of bytes.
package listpack

import (
	"cmp"

	"zset-playground/visualize/set"
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// Picture is the pairs that the trace has shown, and what is lit among them. Ranks count from 1.
type Picture struct {
	op      *set.Operation
	pack    trace.Pack
	holds   Holding
	pairs   map[int]*trace.Pair
	first   int // index where the last step started, so that the view does not wander
	focus   int // index that must be in view
	read    story.Run
	shifted story.Run
	current int
	target  int
	passed  int // pairs read so far
}

// New makes the picture of a listpack as an operation finds it.
func New(op *set.Operation, pack *trace.Pack) *Picture {
	p := &Picture{op: op, holds: HoldsScores, pairs: map[int]*trace.Pair{}}
	p.learn(pack)
	op.Adding, op.Unequal = packAdd, !story.SameScore(p.pair(0).Score.Text, p.pair(pack.Length-1).Score.Text)
	return p
}

func (p *Picture) learn(pack *trace.Pack) {
	p.pack = *pack
	for i := range pack.Pairs {
		p.pairs[pack.Pairs[i].Index] = &pack.Pairs[i]
	}
}

// pair is empty for one that the trace has not shown.
func (p *Picture) pair(index int) *trace.Pair { return cmp.Or(p.pairs[index], &unknownPair) }

var unknownPair trace.Pair

// Open says what was asked.
func (p *Picture) Open() {
	op := p.op
	switch op.Listing = packRange; {
	case op.Is(trace.Add):
		op.Listing = packAdd
	case op.Is(trace.Score, trace.Rank, trace.Remove):
		op.Listing = p.finding()
	case op.Is(trace.Range) && op.Asked.Reverse:
		p.focus = p.pack.Length
	}
	switch op.Asked.Operation {
	case trace.Score:
		op.Say("", sayAskScorePacked, "member", op.Member())
	case trace.Scan:
		op.Say("", sayScanPacked)
	default:
		op.Open()
	}
}

// finding is the listing of a pass that looks for a member.
func (p *Picture) finding() story.Listing {
	if p.op.Is(trace.Rank) {
		return packRank
	}
	return packFind
}

// Play is part of story.Narrator.
func (p *Picture) Play(fact trace.Fact) {
	switch f := fact.(type) {
	case trace.Pack:
		p.learn(&f)
	case trace.Read:
		p.readPairs(&f)
	case trace.Spliced:
		p.spliced(&f)
	case trace.Summed:
		p.op.Summed(f)
	case trace.Walked:
		p.op.Listing, p.current = packRange, 0
		p.op.Walk(f, p, sayTakePair)
	case trace.Ended:
		p.ended(&f)
	}
}

// Take is part of set.Walker.
func (p *Picture) Take(rank int) (member, score string) {
	p.focus = rank - 1
	pair := p.pair(p.focus)
	return pair.Member.Text, pair.Score.Text
}

// Stop is part of set.Walker.
func (p *Picture) Stop(rank int) (member, score string, done func()) {
	p.current = rank
	member, score = p.Take(rank)
	return member, score, func() { p.current = 0 }
}

// Drain shows the first pairs as moved out by a conversion, and the last of them as on its way.
func (p *Picture) Drain(pairs int) {
	p.read, p.current = story.Run{First: 1, Last: pairs, Role: story.Faded}, pairs
	if pairs > 0 {
		p.focus = pairs - 1
	}
}

// Rewind brings the first pair into view.
func (p *Picture) Rewind() { p.focus = 0 }

func (p *Picture) ended(f *trace.Ended) {
	if f.Verdict == trace.Missing {
		return
	}
	switch op := p.op; op.Asked.Operation {
	case trace.Add:
		op.Refused(f)
	case trace.Rank:
		p.endRank(f.Number)
	case trace.Pick:
		p.current = 0
		member, score := p.Take(f.Number + 1)
		op.Picked("take", f.Number+1, member, score)
	case trace.Range:
		op.Listing = packRange
		op.EndRange(f)
	case trace.Count:
		phrase := sayCountedPairs
		if f.Number == 0 {
			phrase = op.Nothing()
		}
		op.Tally(story.SumCount, f.Number)
		op.Say("result", phrase, "count", story.Number(f.Number))
	case trace.Remove, trace.RemoveRange, trace.Pop:
		p.shifted, p.read = story.Run{}, story.Run{}
		op.Removed(f, set.SayRemoved, p.pack.Length)
	case trace.Scan:
		op.Scanned("result", f)
	case trace.Store, trace.Rest:
		p.rest()
	}
}

func (p *Picture) endRank(rank int) {
	op, length := p.op, p.pack.Length
	line, row, phrase := "result", story.Equation(story.SumRank, rank), sayRankIsPassed
	if op.Asked.Reverse {
		line, row, phrase = "reverse", story.Difference(story.SumRank, rank, length, p.passed, 1), sayReverseRankPacked
	}
	op.Ledger = story.With(op.Ledger, row)
	op.Say(line, phrase, "member", op.Member(), "passed", story.Number(p.passed), "rank", story.Number(rank), "length", story.Number(length))
}

func (p *Picture) rest() {
	p.op.Listing, p.focus = packFields, p.op.Asked.Focus
	plain := sayRestPacked
	if entries, longest := p.Gauges(); entries.Over || longest.Over {
		plain = sayRestOver
	}
	p.op.Rest(&set.Resting{
		Plain: plain, Stored: sayStoredPacked, Counted: sayLengthPacked,
		Length: p.pack.Length, Values: []string{"bytes", story.Number(p.pack.Size)},
		Mark: func(rank int) (member, score string) {
			p.target = rank
			return p.Take(rank)
		},
	})
}
