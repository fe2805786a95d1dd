package story

import (
	"slices"

	"zset-playground/zset/trace"
)

// In practice, each step that a learner can work out comes after one that poses it.

// Saying makes a sentence from names and values in turn.
func Saying(phrase Phrase, values ...string) *Sentence { return &Sentence{phrase, Named(values...)} }

// Pose adds a step that waits for the learner's move.
func (t *Teller) Pose(line string, phrase Phrase, values ...string) *Step {
	step := t.Say(line, phrase, values...)
	step.Move, t.commands[len(t.commands)-1].posed = &Move{}, true
	return step
}

// Number has the learner type a number.
func (m *Move) Number(answer int, why *Sentence) {
	m.Answer, m.Numeric, m.Why = Number(answer), true, *why
}

// Offer adds a mark in the picture to choose. Why is what the learner is told if it is not the right one.
func (m *Move) Offer(id string, label *Sentence, right bool, why *Sentence) *Option {
	if right {
		m.Answer, why = id, &Sentence{}
	}
	m.Options = append(m.Options, Option{ID: id, Label: *label, Why: *why})
	return &m.Options[len(m.Options)-1]
}

// Either has the learner choose between two buttons. Why is about the one that is wrong.
func (m *Move) Either(first, second Phrase, firstIsRight bool, why *Sentence) {
	m.Offer(string(first), Saying(first), firstIsRight, why).Button = true
	m.Offer(string(second), Saying(second), !firstIsRight, why).Button = true
}

// conceal takes out of the steps before a command's last move whatever would answer one.
func conceal(steps []*Step) {
	last := -1
	for i, step := range steps {
		if step.Move != nil {
			last = i
		}
	}
	for _, step := range steps[:last+1] {
		step.Concealed, step.Variables, step.Counters = true, nil, Counters{}
		step.Ledger = slices.DeleteFunc(slices.Clone(step.Ledger), func(row Sum) bool { return isRunningTotal(row.Name) && len(row.Terms) == 0 })
		for i := range step.Ledger {
			if isRunningTotal(step.Ledger[i].Name) {
				step.Ledger[i].Total = "?"
			}
		}
	}
}

func isRunningTotal(name SumName) bool {
	return name == SumPassed || name == SumAfter || name == SumBelow || name == SumUpTo
}

// poseReply makes the reply itself the move, for a command that has had no other.
// It asks on the command's first picture: after that step's sentence, unless that is the only one.
func (t *Teller) poseReply(f trace.Replied, first int) {
	ask := *t.steps[first]
	ask.Say, ask.Step, ask.Ledger, ask.Questions, ask.Move = *Saying(sayPoseReply), "", nil, nil, &Move{}
	switch {
	case f.Failed || len(f.Items) == 0 || f.Items[0] == "(nil)" || f.Items[0] == "" || len(f.Items[0]) > runesInSentence:
		right := sayAValue
		if f.Failed {
			right = sayAnError
		} else if len(f.Items) == 0 || f.Items[0] == "(nil)" {
			right = sayNothing
		}
		for _, kind := range []Phrase{sayAValue, sayNothing, sayAnError} {
			ask.Move.Offer(string(kind), Saying(kind), kind == right, Saying(sayNotThatKind, "command", t.Command())).Button = true
		}
	case f.List:
		ask.Say = *Saying(sayPoseFirstItem)
		fallthrough
	default:
		ask.Move.Answer, ask.Move.Why = t.Label(f.Items[0]), *Saying(sayNotTheReply, "command", t.Command())
	}
	at := min(first+1, len(t.steps)-1)
	ask.Moment = t.steps[at].Moment - 1
	t.steps = slices.Insert(t.steps, at, &ask)
}
