// Package skiplist tells an operation on a sorted set that is a skiplist beside a dict.
package skiplist

import (
	"zset-playground/visualize/dict"
	"zset-playground/visualize/set"
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// Picture is the part of a skiplist that the trace has shown, and what is lit in it.
type Picture struct {
	op       *set.Operation
	list     *mirror
	window   trace.Window // the latest
	dict     *dict.Picture
	lighting lighting
	search   search
	write    write
	heights  trace.Heights
	byLevels bool     // the search is drawn whole, in place of the towers
	shown    []*tower // the columns of the latest step, with nil for a fold
}

// New makes the picture of a skiplist from the first window on it.
func New(op *set.Operation, window *trace.Window) *Picture {
	table, _ := story.Upcoming[trace.Table](op.Teller)
	return &Picture{op: op, list: newMirror(window), window: *window, dict: dict.New(op.Teller, *table)}
}

var listings = [trace.Rest + 1]story.Listing{
	trace.Add: set.AddMember, trace.Score: dict.LookUp, trace.Rank: rankFromHeader, trace.Remove: unlinkNode,
	trace.Range: walkRange, trace.Count: countRange, trace.RemoveRange: removeRun, trace.Pop: removeRun,
	trace.Pick: findRank, trace.Scan: dict.ScanBuckets,
}

// Open says what was asked.
func (p *Picture) Open() {
	op := p.op
	p.aim()
	if first, last := p.list.ranked[1], p.list.ranked[p.list.length]; first != nil {
		op.Unequal = !story.SameScore(first.Score, last.Score)
	}
	if op.Listing = listings[op.Asked.Operation]; op.Asked.FromNode {
		op.Listing = rankFromNode
	}
	if op.Is(trace.Range) && op.Asked.Reverse && op.Asked.Query.ByRank {
		p.lighting.anchor = p.list.length
	}
	switch op.Asked.Operation {
	case trace.Score:
		p.dict.Cover()
		op.Say("", sayAskScore, "member", op.Member())
	case trace.Scan:
		op.Say("", sayScan)
	default:
		op.Open()
	}
}

// aim centres the picture where the action will be, so that it does not jump.
func (p *Picture) aim() {
	p.lookAhead()
	p.dict.Aim()
	if end, ok := story.Upcoming[trace.Searched](p.op.Teller); ok {
		p.lighting.anchor = end.Passed
	}
	if event, _ := story.Upcoming[trace.Hashed](p.op.Teller); p.list.towers[event.Node] != nil {
		p.lighting.anchor = p.list.towers[event.Node].Rank
	}
}

// Play is part of story.Narrator.
func (p *Picture) Play(fact trace.Fact) {
	if _, ended := fact.(trace.Ended); !ended || !p.op.Is(trace.Score) {
		p.dict.Dim()
	}
	switch f := fact.(type) {
	case trace.Window:
		p.window = f
	case trace.Table:
		p.dict.Learn(f)
	case trace.Heights:
		p.heights = f
	case trace.Hashed:
		p.hashed(&f)
	case trace.Summed:
		p.op.Summed(f)
	case trace.Searching:
		p.searching(&f)
	case trace.Compared:
		p.compared(f)
	case trace.Searched:
		p.searched(f)
	case trace.Climbed:
		p.climbed(f)
	case trace.Stepped:
		p.stepped(f)
	case trace.Walked:
		p.walked(f)
	case trace.Drew:
		p.write.drew = &f
	case trace.Linking:
		p.linking(&f)
	case trace.Unlinking:
		p.unlinking(f)
	case trace.SetLink:
		p.setLink(f)
	case trace.SetBackward:
		p.setBackward(f)
	case trace.Settled:
		p.settled(f)
	case trace.Rescoring:
		p.rescoring(f)
	case trace.Cleared:
		p.cleared(f)
	case trace.Ended:
		p.ended(&f)
	}
}

// hashed keeps the towers in step with the dict, which leads to the same nodes.
func (p *Picture) hashed(f *trace.Hashed) {
	op, l := p.op, &p.lighting
	switch f.Event {
	case trace.LookedUp:
		if op.Is(trace.Score) {
			p.dict.Follow(f)
		}
		if node := p.list.towers[f.Node]; node != nil {
			l.target, l.role, l.anchor, op.OldScore = node, story.Target, node.Rank, node.Score
		}
		p.dict.LookedUp(f, op.OldScore)
		return
	case trace.Dropped:
		l.target, l.focus = nil, []*tower{p.list.ranked[p.write.node.Rank]}
		delete(p.list.towers, p.write.node.ID)
	}
	p.dict.Play(f)
}

// named is a tower as a sentence names it.
func (p *Picture) named(t *tower) string {
	switch t {
	case nil:
		return "NULL"
	case p.list.header:
		return story.Word(sayHeader)
	}
	return p.op.Brief(t.Member)
}
