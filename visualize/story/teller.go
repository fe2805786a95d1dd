// Package story is what all pictures share: reading a trace, wording a step, and the ledger.
//
// A Narrator hears each fact in turn, changes what is lit, and calls Teller.Say for each step worth showing.
package story

import (
	"strings"

	"zset-playground/zset/trace"
)

// Options are the room on stage and the ways to write a member.
type Options struct {
	Fit   Fit
	Label func(string) string // for reading
	Quote func(string) string // for typing in a command
}

// Narrator tells the facts that it knows, and passes over the others.
type Narrator interface {
	Play(fact trace.Fact)
}

// Step is one lane at one moment.
type Step struct {
	Caption
	Views     []any // pointers to the views that make up the picture
	Key       string
	Command   string
	Script    *Script
	Operation int // the same for all steps of one operation
	Moment    int
	Quick     bool
	Focus     Focus
	// Follow draws this step's picture again, lit like a step of another picture.
	Follow func(Focus) (view any)
}

// Focus is the members that a step is about, for another picture to light too.
type Focus struct {
	Member string
	Role   Role // that member's; empty if there is none
	Taken  Run
}

// Teller walks through a trace and collects its narrators' steps.
type Teller struct {
	Options
	Now      int64 // the engine's clock, in milliseconds
	facts    []trace.Fact
	at       int
	commands []openCommand // outermost first
	steps    []*Step
	moment   int

	source      string // of the latest script
	sourceLines []string

	// These last from one step to the next, until the next operation begins.
	Listing   Listing
	Variables []Variable
	Ledger    []Sum
	Counters  Counters
	key       string
	operation int
	draw      func(*Step)
}

type openCommand struct {
	name  string
	first int  // index of its first step
	told  bool // it has a step of its own
	posed bool // and a move

	script   *Script // that calls it
	isScript bool
	keyless  bool
}

// momentsPerFact leaves room for the steps of one fact, and for a question before each.
const momentsPerFact = 200

// Tell plays a trace to some narrators.
func Tell(recorded *trace.Trace, options *Options, makers ...func(*Teller) Narrator) []*Step {
	t := &Teller{Options: *options, Now: recorded.Now, facts: recorded.Facts, commands: []openCommand{{}}}
	var narrators []Narrator
	for _, makeNarrator := range makers {
		narrators = append(narrators, makeNarrator(t))
	}
	for at, fact := range t.facts {
		t.at, t.moment = at, at*momentsPerFact+2
		switch f := fact.(type) {
		case trace.Command:
			t.open(f)
		case trace.Replied:
			t.replied(f)
			t.commands = t.commands[:len(t.commands)-1]
		default:
			for _, narrator := range narrators {
				narrator.Play(fact)
			}
		}
		// An operation's last step has the same moment in every picture.
		if _, ended := fact.(trace.Ended); ended && len(t.steps) > 0 && t.steps[len(t.steps)-1].Operation == t.operation {
			t.steps[len(t.steps)-1].Moment = (at+1)*momentsPerFact - 1
		}
	}
	conceal(t.steps)
	return t.steps
}

// Begin starts an operation on a key. Draw gives each of its steps a picture and a status.
func (t *Teller) Begin(key string, draw func(*Step)) {
	t.Listing, t.Variables, t.Ledger, t.Counters = "", nil, nil, Counters{}
	t.key, t.operation, t.draw = key, t.at, draw
}

// Say adds a step that lights a line of the listing. Its values come as names and values in turn.
func (t *Teller) Say(line string, phrase Phrase, values ...string) *Step {
	step := &Step{
		Caption: Caption{
			Say: Sentence{phrase, Named(values...)}, Listing: t.Listing, Step: line,
			Variables: t.Variables, Ledger: t.Ledger, Counters: t.Counters,
		},
		Key: t.key, Command: t.Command(), Operation: t.operation, Moment: t.moment, Script: t.script(),
	}
	t.draw(step)
	t.steps, t.moment = append(t.steps, step), t.moment+2
	t.commands[len(t.commands)-1].told = true
	return step
}

// Show sets the variables, from names and values in turn.
func (t *Teller) Show(values ...string) { t.Variables = Named(values...) }

// Named pairs each name with the value after it.
func Named(namesAndValues ...string) []Variable {
	variables := make([]Variable, len(namesAndValues)/2)
	for i := range variables {
		value, word := strings.CutPrefix(namesAndValues[2*i+1], wordMark)
		variables[i] = Variable{namesAndValues[2*i], value, word}
	}
	return variables
}

// wordMark cannot start a label, in which control characters are escaped.
const wordMark = "\x00"

// Word is a value that is one of our own words, and not a member that is spelt the same.
func Word(phrase Phrase) string { return wordMark + string(phrase) }

// Fact is the place in the trace of the fact that the step tells.
func (s *Step) Fact() int { return s.Moment / momentsPerFact }

// Add puts one more view in a step's picture.
func (s *Step) Add(view any) { s.Views = append(s.Views, view) }

// Ask notes a question that this step answers, to be asked just before it.
func (s *Step) Ask(ask Phrase, answer string, values ...string) *Question {
	s.Questions = append(s.Questions, Question{Sentence{ask, Named(values...)}, answer, s.Moment - 1})
	return &s.Questions[len(s.Questions)-1]
}

// Command is the name of the innermost command that is running.
func (t *Teller) Command() string { return t.commands[len(t.commands)-1].name }

// Told says whether that command has had a step yet.
func (t *Teller) Told() bool { return t.commands[len(t.commands)-1].told }

// replied ends the ledger of a command's last step with the reply.
func (t *Teller) replied(f trace.Replied) {
	if t.commands[len(t.commands)-1].isScript && len(t.steps) > 0 && t.steps[len(t.steps)-1].Script != nil {
		t.endScript(f)
	}
	if !t.Told() || f.Waits {
		return
	}
	items := make([]string, len(f.Items))
	for i, item := range f.Items {
		if items[i] = t.Label(item); f.List || len(item) > 32 {
			items[i] = t.Brief(item)
		}
	}
	if f.More {
		items = append(items, "…")
	}
	reply := &Sum{Name: SumReply, Total: strings.Join(items, ", ")}
	if f.List {
		reply.Total = "[" + reply.Total + "]"
	}
	step := t.steps[len(t.steps)-1]
	rows := step.Ledger
	if last := len(rows) - 1; last >= 0 && strings.ReplaceAll(rows[last].Total, ",", "") == reply.Total {
		switch rows[last].Name {
		case SumRank, SumCount, SumScore, SumRemoved:
			reply.Terms, rows = rows[last].Terms, rows[:last]
		}
	}
	step.Ledger = With(rows, reply)
	if command := t.commands[len(t.commands)-1]; command.keyless {
		step.Say, step.Questions = Sentence{sayKeyless, Named("command", command.name)}, nil
	} else if t.Fit.Practice && !command.posed {
		t.poseReply(f, command.first)
	}
}
