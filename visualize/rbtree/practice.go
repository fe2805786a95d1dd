package rbtree

import (
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// Each function here poses the step that the trace takes next, and does nothing outside practice.

// poseTurn asks which way a search leaves a node. It is told why not in the words of the step.
func (p *Picture) poseTurn(f trace.Turned, why *story.Sentence, item string) {
	if op := p.Op; op.Fit.Practice && f.Turn != trace.Arrived {
		step := op.Pose("loop", p.Posing(sayPoseTurn, sayPoseTurnByCount), "item", item, "sought", p.Sought())
		step.Move.Either(sayGoLeft, sayGoRight, f.Turn == trace.WentLeft, why)
	}
}

// poseRepair asks what a node that has just become red needs, unless it is the root.
func (p *Picture) poseRepair(red *node) {
	op := p.Op
	if !op.Fit.Practice || red.parent == nil {
		return
	}
	right, why := sayNeedsNothing, sayParentIsBlack
	if next, ok := op.Ahead()[0].(trace.RBTreeChanged); ok && next.Change == trace.RedUncle {
		right, why = sayNeedsColours, sayUncleIsRed
	} else if ok {
		right, why = sayNeedsRotation, sayUncleIsNotRed
	}
	p.lighting = lightingOn(red.parent.ID)
	p.roles[red.ID] = story.Changed
	values := []string{"node", p.named(red), "parent", p.named(red.parent)}
	move := op.Pose("loop", sayPoseRepair, values...).Move
	for _, choice := range []story.Phrase{sayNeedsNothing, sayNeedsColours, sayNeedsRotation} {
		move.Offer(string(choice), story.Saying(choice), choice == right, story.Saying(why, values...)).Button = true
	}
}
