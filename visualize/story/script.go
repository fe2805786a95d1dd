package story

import (
	"slices"
	"strings"

	"zset-playground/zset/trace"
)

const (
	wholeScript = 40 // lines; of a longer script only those around the call are listed
	linesAround = 12
	longestLine = 400 // bytes
)

// scriptAt lists a script at one of its calls.
func (t *Teller) scriptAt(call *trace.Call) *Script {
	if call.Source != t.source {
		t.source, t.sourceLines = call.Source, strings.Split(strings.TrimRight(strings.ReplaceAll(call.Source, "\r\n", "\n"), " \t\n"), "\n")
	}
	first, last := 1, len(t.sourceLines)
	if last > wholeScript {
		first = min(max(call.Line-linesAround, 1), last-2*linesAround)
		last = first + 2*linesAround
	}
	for first < last && strings.TrimSpace(t.sourceLines[first-1]) == "" {
		first++
	}
	script := &Script{First: first, Line: call.Line, Total: len(t.sourceLines)}
	for _, line := range t.sourceLines[first-1 : last] {
		if len(line) > longestLine {
			line = line[:longestLine] + "…"
		}
		script.Lines = append(script.Lines, strings.ToValidUTF8(line, "\uFFFD"))
	}
	words := make([]string, len(call.Words))
	for i, word := range call.Words {
		words[i] = t.Argument(word)
	}
	if script.Call = strings.Join(words, " "); call.Cut {
		script.Call += " …"
	}
	return script
}

// endScript adds a step for a script's own reply, on the picture that its last call left.
func (t *Teller) endScript(reply trace.Replied) {
	last := t.steps[len(t.steps)-1]
	script, phrase := *last.Script, sayScriptReturned
	if script.Line, script.Call = 0, ""; reply.Failed {
		phrase = sayScriptFailed
	}
	t.steps = append(t.steps, &Step{
		Caption: Caption{Picture: last.Picture, Status: last.Status, Say: Sentence{ID: phrase}},
		Views:   slices.Clone(last.Views), Key: last.Key, Command: t.Command(), Script: &script,
		Operation: t.at, Moment: t.moment, Follow: last.Follow,
	})
	t.commands[len(t.commands)-1].told = true
}

func (t *Teller) open(command trace.Command) {
	opened := openCommand{name: command.Name, first: len(t.steps)}
	if command.Call != nil {
		opened.keyless = command.Call.Keyless
		opened.script, t.commands[len(t.commands)-1].isScript = t.scriptAt(command.Call), true
	}
	t.commands = append(t.commands, opened)
}

// script is where the running script is, if there is one. Calls that were not recorded have no line.
func (t *Teller) script() *Script {
	current := t.commands[len(t.commands)-1]
	if !current.isScript || len(t.steps) == 0 || t.steps[len(t.steps)-1].Script == nil {
		return current.script
	}
	later := *t.steps[len(t.steps)-1].Script
	later.Line, later.Call = 0, "…"
	return &later
}
