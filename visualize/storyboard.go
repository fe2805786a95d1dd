// Package visualize turns a trace into a storyboard: complete frames that a page only has to draw.
//
// It runs no algorithm of its own. Each picture is a package below this one, which keeps a partial copy
// of its structure from the trace, applies the writes that the engine reported, and decides what fits and what to say.
package visualize

import (
	"slices"

	"zset-playground/visualize/algebra"
	"zset-playground/visualize/geo"
	"zset-playground/visualize/members"
	"zset-playground/visualize/storage"
	"zset-playground/visualize/story"
	"zset-playground/visualize/structure"
	"zset-playground/visualize/value"
	"zset-playground/zset/trace"
)

// Fit says how much the stage has room for.
type Fit = story.Fit

// Build makes the frames of a trace.
func Build(recorded *trace.Trace, options story.Options) (board Storyboard) {
	tell := func(sortedSets, others func(*story.Teller) story.Narrator) []*story.Step {
		return story.Tell(recorded, &options, sortedSets, algebra.New, geo.New, others)
	}
	var stacks []stack
	if options.Fit.Practice {
		options.Fit.Picture = story.ShowStructure
	}
	switch options.Fit.Picture {
	case story.ShowMembers:
		stacks = alone(tell(members.New, value.New))
	case story.ShowAuto, story.ShowBoth:
		var meaning []*story.Step
		stored := tell(structure.New, storage.New)
		if options.Fit.Picture == story.ShowBoth || slices.ContainsFunc(stored, isLedByMeaning) {
			meaning = tell(members.New, value.New)
		}
		stacks = together(meaning, stored, &options.Fit)
	default:
		stacks = alone(tell(structure.New, storage.New))
	}
	for _, stack := range compared(stacks, recorded, &options) {
		lead := stack.steps[stack.lead]
		frame := Frame{
			Key: options.Label(lead.Key), KeyArg: options.Argument(lead.Key), Command: lead.Command, Script: lead.Script,
			Moment: lead.Moment, Quick: lead.Quick, Lead: stack.lead,
		}
		for _, step := range stack.steps {
			frame.Lanes = append(frame.Lanes, *laneOf(step))
		}
		board.Frames = append(board.Frames, frame)
	}
	return board
}
