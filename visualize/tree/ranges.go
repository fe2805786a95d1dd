package tree

import (
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// Take is part of set.Walker.
func (p *Picture) Take(rank int) (member, score string) {
	p.Anchor = rank
	_, member, score = p.shape.Item(rank)
	return member, score
}

// Stop is part of set.Walker.
func (p *Picture) Stop(rank int) (member, score string, done func()) {
	member, score = p.Take(rank)
	p.stopped = rank
	return member, score, func() { p.stopped = 0 }
}

// Bounds are the ends of the range that have been found so far.
func (p *Picture) Bounds() (marks []story.BoundMark) {
	for _, bound := range p.Op.Bounds {
		bound.Before = bound.Rank - 1
		marks = append(marks, bound.BoundMark)
	}
	return marks
}

func (p *Picture) stepped(f trace.Stepped) {
	op := p.Op
	p.shape.Dim()
	last := f.First + op.Direction()*(f.Count-1)
	op.Listing, op.Run = walkTree, story.Between(f.First, last, story.Faded)
	op.Say("offset", sayStepOver, "count", story.Number(f.Count), "pair", op.Pair(p.Take(last+op.Direction())))
}

func (p *Picture) walked(f trace.Walked) {
	p.shape.Dim()
	next := p.words.Next
	if p.Op.Direction() < 0 {
		next = p.words.Previous
	}
	p.Op.Listing = walkTree
	p.Op.Walk(f, p, next)
}

func (p *Picture) cleared(f trace.Cleared) {
	op := p.Op
	p.shape.Dim()
	op.Listing, op.Run, op.Variables, p.Anchor = cutTree, story.Run{}, nil, f.Rank
	op.Say("remove", sayCleared, "count", story.Number(f.Count))
}
