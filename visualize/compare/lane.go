package compare

import (
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// phase is the part of an operation that a step belongs to.
type phase uint8

const (
	opening phase = iota // what was asked, and the dict's lookup
	searching
	walking
	writing
	closing
	untold // the dict's other work, which is the same beside every index
)

// lane is one index's steps: the one on stage, and those to come.
type lane struct {
	shown *story.Step
	steps []phased
}

type phased struct {
	*story.Step
	phase phase
}

// newLane takes the facts of an operation, which start at began in their trace.
// Each step keeps only the picture of its index, and gains its counters.
func newLane(facts []trace.Fact, began int, steps []*story.Step) *lane {
	l, costs := &lane{}, facts[len(facts)-1].(trace.Ended).Costs
	for _, told := range steps {
		step, at := *told, told.Fact()-began
		cost := story.Meter(costs[at])
		step.Views, step.Meter = step.Views[:1:1], &cost
		if phase := phaseOf(facts[at]); phase != untold {
			l.steps = append(l.steps, phased{&step, phase})
		}
	}
	return l
}

func phaseOf(fact trace.Fact) phase {
	switch f := fact.(type) {
	case trace.Window, trace.BTree, trace.RBTree, trace.Summed:
		return opening
	case trace.Hashed:
		if f.Event == trace.LookedUp {
			return opening
		}
		return untold
	case trace.Searching, trace.Compared, trace.Climbed, trace.Probed, trace.Chose, trace.Turned, trace.Searched:
		return searching
	case trace.Stepped, trace.Walked:
		return walking
	case trace.Ended:
		return closing
	}
	return writing
}

// next is the phase of the step to come. An operation's last step is always its closing one.
func (l *lane) next() phase { return l.steps[0].phase }

func (l *lane) advance() { l.shown, l.steps = l.steps[0].Step, l.steps[1:] }
