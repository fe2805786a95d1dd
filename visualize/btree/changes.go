package btree

import (
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

func (p *Picture) changed(f *trace.BTreeChanged) {
	op, before := p.Op, p.tree
	if f.Change == trace.ItemPlaced {
		p.poseRoom(f)
	}
	p.tree = newMirror(f.After)
	b := p.tree.blocks[f.Node]
	p.lighting = lighting{focus: []place{{f.Node, -1}}, roles: map[trace.NodeID]story.Role{}}
	fanout, member := story.Number(p.tree.Fanout), op.Brief(f.Member)
	switch f.Change {
	case trace.ItemPlaced:
		p.Enter(f.Other)
		phrase := sayPlaced
		if op.Listing = insert; len(b.Slots) > p.tree.Fanout {
			phrase = sayPlacedOver
		}
		op.Say("place", phrase, "member", member, "fanout", fanout, "moved", story.Number(b.ranks[len(b.Slots)]-p.Anchor-1))
	case trace.ItemRemoved:
		p.Leave()
		phrase := sayRemoved
		if op.Listing = remove; len(b.Slots) == 0 {
			phrase = sayRemovedLast
		}
		op.Say("remove", phrase, "member", member)
	case trace.CountsMended:
		p.mendedCounts(before)
	case trace.RootGrown:
		p.roles[f.Node] = story.Added
		op.Say("root", sayRootGrown, "levels", story.Number(len(p.tree.levels)))
	case trace.NodeFreed:
		p.roles[f.Node] = story.Changed
		op.Say("free", sayFreed)
	case trace.RootDropped:
		p.roles[f.Node] = story.Changed
		op.Say("root", sayRootDropped, "levels", story.Number(len(p.tree.levels)))
	default:
		p.split(f, b, p.tree.blocks[f.Other])
	}
}

// mendedCounts lights the counts that differ from those in the copy before.
func (p *Picture) mendedCounts(before *mirror) {
	p.focus = nil
	phrase := sayCountsLowered
	for _, level := range p.tree.levels {
		for _, b := range level {
			if was := before.blocks[b.ID]; b.parent.block != nil && was != nil && was.parent.held().Count != b.parent.held().Count {
				p.mended, p.focus = append(p.mended, b.ID), append(p.focus, place{b.parent.block.ID, b.parent.slot})
				if b.parent.held().Count > was.parent.held().Count {
					phrase = sayCountsRaised
				}
			}
		}
	}
	p.Op.Say("counts", phrase, "count", story.Number(len(p.focus)))
}

func (p *Picture) split(f *trace.BTreeChanged, left, right *block) {
	p.focus = []place{{left.ID, len(left.Slots) - 1}, {right.ID, 0}}
	p.roles[left.ID], p.roles[right.ID] = story.Changed, story.Added
	p.mended = []trace.NodeID{left.ID, right.ID}
	line, phrase := "split", sayInnerSplit
	switch {
	case f.Change == trace.FirstLeafStarted:
		p.roles[left.ID], p.roles[right.ID] = story.Added, story.Changed
		line, phrase = "end", sayFirstLeaf
	case f.Change == trace.LastLeafStarted:
		line, phrase = "end", sayLastLeaf
	case left.Level == 0:
		phrase = sayLeafSplit
	}
	p.Op.Say(line, phrase, "left", story.Number(len(left.Slots)), "right", story.Number(len(right.Slots)), "member", p.Op.Member())
}
