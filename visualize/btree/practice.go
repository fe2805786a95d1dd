package btree

import (
	"zset-playground/visualize/story"
	"zset-playground/visualize/tree"
	"zset-playground/zset/trace"
)

// Each function here poses the step that the trace takes next, and does nothing outside practice.

// poseChild asks which child a search goes into, before any of that node's comparisons.
func (p *Picture) poseChild(f trace.Chose) {
	op, b := p.Op, p.tree.blocks[f.Node]
	if !op.Fit.Practice || op.Unequal || b.Level == 0 || len(b.Slots) < 2 {
		return
	}
	p.focus = []place{{f.Node, f.Slot}, {f.Node, max(f.Slot-1, 0)}, {f.Node, min(f.Slot+1, len(b.Slots)-1)}}
	step := op.Pose("loop", p.Posing(sayPoseChild, sayPoseChildByCount), "sought", p.Sought())
	for slot, held := range b.Slots {
		id := tree.ID("node", held.Child)
		if !step.Views[0].(*View).draws(id) {
			continue
		}
		why := story.Saying(sayChildTooEarly, p.Comparison(held.Member, held.Score, true, false)...)
		if p.ByRank() {
			why = story.Saying(sayChildWrongRanks, "before", story.Number(b.ranks[slot]-1), "count", story.Number(held.Count), "sought", p.Sought())
		} else if right := b.Slots[f.Slot]; slot > f.Slot {
			why = story.Saying(sayChildTooLate, p.Comparison(right.Member, right.Score, false, false)...)
		}
		step.Move.Offer(id, story.Saying(sayChildName, "pair", op.Pair(held.Member, held.Score)), slot == f.Slot, why)
	}
}

func (v *View) draws(id string) bool {
	for _, tier := range v.Tiers {
		for _, node := range tier.Nodes {
			for _, slot := range node.Slots {
				if slot.ID == id {
					return true
				}
			}
		}
	}
	return false
}

// poseRoom asks what a leaf does with a new item.
func (p *Picture) poseRoom(f *trace.BTreeChanged) {
	op := p.Op
	if !op.Fit.Practice {
		return
	}
	right, why := sayItFits, sayHasRoom
	if used := len(p.tree.blocks[f.Node].Slots); used == p.tree.Fanout {
		right, why = sayItSplits, sayIsFull
		if p.Passed() == 0 || p.Passed() == p.tree.Length {
			right, why = sayItStartsALeaf, sayIsAnEnd
		}
	}
	values := []string{"member", op.Member(), "used", story.Number(len(p.tree.blocks[f.Node].Slots)), "fanout", story.Number(p.tree.Fanout)}
	move := op.Pose("", sayPoseRoom, values...).Move
	for _, choice := range []story.Phrase{sayItFits, sayItSplits, sayItStartsALeaf} {
		move.Offer(string(choice), story.Saying(choice), choice == right, story.Saying(why, values...)).Button = true
	}
}
