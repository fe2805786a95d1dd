// Package compare sets the steps of one operation on two indexes side by side.
//
// Both search together, step for step, and walk together. Writes differ too much for one sentence,
// so the first index tells its own while the second waits, and then the second tells.
// Where only one picture fits, they take whole turns, and the one that waits shows only its counters.
package compare

import (
	"slices"

	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// Pair is both lanes at one moment.
type Pair struct {
	Steps [2]*story.Step
	Lead  int // the lane that speaks
}

// Beside takes the steps of one operation, and tell makes those of its twin. It gives nothing if there is no twin,
// or nothing to compare: the index was not used, or was only now made.
func Beside(facts []trace.Fact, steps []*story.Step, fit *story.Fit, tell func([]trace.Fact) []*story.Step) []Pair {
	began := steps[0].Operation
	if !is[trace.Began](facts[began]) {
		return nil
	}
	own := facts[began:]
	own = own[:1+slices.IndexFunc(own, is[trace.Ended])]
	twin := own[len(own)-1].(trace.Ended).Twin
	if twin == nil || !usesIndex(own) || slices.ContainsFunc(own, is[trace.Converting]) {
		return nil
	}
	r := race{first: newLane(own, began, steps), second: newLane(twin, 0, tell(twin))}
	for r.second.shown = r.second.steps[0].Step; r.second.next() == opening; {
		r.second.advance()
	}
	if fit.Lanes < 2 {
		r.takeTurns()
	} else {
		r.together()
	}
	return r.pairs
}

func is[F any](fact trace.Fact) bool {
	_, ok := fact.(F)
	return ok
}

func usesIndex(operation []trace.Fact) bool {
	switch operation[0].(trace.Began).Operation {
	case trace.Score:
		return false
	case trace.Add, trace.Rank, trace.Remove:
		verdict := operation[len(operation)-1].(trace.Ended).Verdict
		return verdict == trace.Done || verdict == trace.Inserted || verdict == trace.Updated
	}
	return true
}

type race struct {
	first, second *lane
	pairs         []Pair
	moment        int
}

func (r *race) takeTurns() {
	for len(r.first.steps) > 1 {
		r.first.advance()
		r.firstSpeaks()
	}
	for len(r.second.steps) > 0 {
		if r.second.advance(); len(r.pairs) > 0 { // a set at rest stays one step
			r.secondSpeaks()
		}
	}
	r.first.advance()
	r.firstSpeaks()
	for i := range r.pairs {
		waiting := &r.pairs[i].Steps[1-r.pairs[i].Lead]
		counters := **waiting
		counters.Picture, *waiting = picture, &counters
	}
}

func (r *race) together() {
	first, second := r.first, r.second
	for wrote := false; first.next() != closing || second.next() != closing; {
		mine, theirs := first.next(), second.next()
		secondsTurn := mine == closing || theirs == writing && wrote || theirs == searching && mine > searching
		if wrote = mine == writing && !secondsTurn; secondsTurn {
			for second.next() == theirs {
				second.advance()
				r.secondSpeaks()
			}
			continue
		}
		for first.next() == mine {
			if first.advance(); second.next() == mine && mine != writing {
				second.advance()
			}
			r.firstSpeaks()
		}
	}
	for second.shown = second.steps[len(second.steps)-1].Step; len(first.steps) > 0; {
		first.advance()
		r.firstSpeaks()
	}
}

func (r *race) firstSpeaks() {
	r.moment = r.first.shown.Moment
	r.pairs = append(r.pairs, Pair{Steps: [2]*story.Step{r.first.shown, r.second.shown}})
}

// secondSpeaks gives the twin's step a moment between two of the first's.
func (r *race) secondSpeaks() {
	own, step := r.first.steps[0], *r.second.shown
	r.moment = max(min(r.moment+1, own.Moment-1), r.moment)
	step.Key, step.Command, step.Moment, step.Questions = own.Key, own.Command, r.moment, nil
	r.pairs = append(r.pairs, Pair{Steps: [2]*story.Step{r.first.shown, &step}, Lead: 1})
}
