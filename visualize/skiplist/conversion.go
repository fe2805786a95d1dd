package skiplist

import (
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// Grow tells that more of a listpack's pairs have become nodes, and gives the ID of the newest on stage.
func (p *Picture) Grow(f *trace.Moved, moved, pairs int) (id string) {
	op, drew := p.op, p.write.drew
	p.list, p.write.drew = newMirror(&p.window), nil
	if f.Pairs == 0 {
		op.Say("create", sayEmptyList, "size", story.Number(p.dict.Size()))
		return ""
	}
	last, phrase := p.list.towers[f.Last], sayMovePair
	if moved > 1 {
		phrase = sayMoveMany
	}
	p.lighting = lighting{target: last, role: story.Added, anchor: last.Rank}
	p.lightPath(f.Path)
	p.dict.LightEntry(last.Member, f.Hash)
	height := story.Number(len(last.Links))
	op.Show("member", p.named(last), "score", last.Score, "height", height)
	step := op.Say("link", phrase, "done", story.Number(f.Pairs), "pairs", story.Number(pairs),
		"pair", op.Pair(last.Member, last.Score), "height", height, "count", story.Number(moved), "comparisons", story.Number(f.Comparisons))
	if drew != nil {
		step.Add(p.dice(drew, len(drew.Throws)))
	}
	return columnID(last.ID)
}

// lightPath marks the nodes at which the search for the newest one's place stood, each on its top level.
func (p *Picture) lightPath(path []trace.NodeID) {
	for _, id := range path {
		if t := p.list.towers[id]; t != nil && t.copied {
			p.lighting.mark(t, len(t.Links)-1, PathMark)
		}
	}
}

// Grown readies the finished list for the rest of the operation.
func (p *Picture) Grown() {
	p.lighting = lighting{anchor: p.list.length}
	p.aim()
}
