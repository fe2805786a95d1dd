package visualize

import (
	"zset-playground/visualize/compare"
	"zset-playground/visualize/story"
	"zset-playground/visualize/structure"
	"zset-playground/zset/trace"
)

// compared puts a second index below the first, in each operation that has a twin and is told by its structure.
// Members give way to it, since three lanes would leave each too little. In practice it would give answers away.
func compared(stacks []stack, recorded *trace.Trace, options *story.Options) (all []stack) {
	tell := func(facts []trace.Fact) []*story.Step {
		return story.Tell(&trace.Trace{Facts: facts}, options, structure.New)
	}
	for len(stacks) > 0 && options.Fit.Picture != story.ShowMembers && !options.Fit.Practice {
		var leads []*story.Step
		for _, stack := range stacks {
			if lead := stack.steps[stack.lead]; len(leads) == 0 || lead.Operation == leads[0].Operation {
				leads = append(leads, lead)
			} else {
				break
			}
		}
		var pairs []compare.Pair
		if leads[0].Follow == nil {
			pairs = compare.Beside(recorded.Facts, leads, &options.Fit, tell)
		}
		for i := range pairs {
			all = append(all, stack{pairs[i].Steps[:], pairs[i].Lead})
		}
		if pairs == nil {
			all = append(all, stacks[:len(leads)]...)
		}
		stacks = stacks[len(leads):]
	}
	return append(all, stacks...)
}
