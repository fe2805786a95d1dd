// Package record watches an engine run commands and gives their trace and storyboard.
// A sorted set reports its own steps; this package adds the commands, replies and other keys around them.
package record

import (
	"zset-playground/visualize"
	"zset-playground/visualize/story"
	"zset-playground/zset/cli/print"
	"zset-playground/zset/engine"
	"zset-playground/zset/trace"
)

const (
	keysWatched = 16
	keysShown   = 3
	// commandsWatched bounds the commands of a transaction whose steps on hashes, sets and lists are kept.
	commandsWatched = 20
	wordsShown      = 12
	longestWord     = 80 // bytes
)

// Recording is the engine's observer between Start and Stop.
type Recording struct {
	engine   *engine.Engine
	recorder trace.Recorder
	running  []running      // outermost first
	skipped  int            // commands after the trace was full
	last     *watchedKey    // the first key of the last of them
	latest   *watchedKey    // the first key of the latest command that had one
	keyless  []keylessCall  // that are still to be told
	commands int            // that have been recorded
	stored   []*storedValue // that the running command has worked on
}

// running is a command that has yet to reply. One without keys enters the trace only if a command inside it does.
type running struct {
	command *engine.Command
	call    *trace.Call
	traced  bool
	watched []*watchedKey
}

// Start records whatever the engine runs until Stop.
func Start(e *engine.Engine) *Recording {
	r := &Recording{engine: e}
	e.Observer = r
	return r
}

// Stop ends the recording. The trace is nil if no key was involved.
func (r *Recording) Stop() *trace.Trace {
	r.engine.Observer, r.engine.Watcher, r.engine.Env().Recorder = nil, nil, nil
	r.countSkipped()
	if len(r.recorder.Facts) == 0 {
		return nil
	}
	r.recorder.Now = r.engine.PeekNow()
	recorded := r.recorder.Trace // a pointer into the recording would keep its engine alive
	return &recorded
}

// Before is part of engine.Observer.
func (r *Recording) Before(c *engine.Client, command *engine.Command, args [][]byte) {
	r.running = append(r.running, running{command: command})
	keys := command.Keys(args)
	if len(keys) == 0 {
		return
	}
	if r.recorder.Full() {
		r.skipped++
		r.last = watch(r.engine, c.DB(), keys[0], 0, command, args)
		return
	}
	r.running[len(r.running)-1].call = callOf(c, args)
	for i := range r.running {
		if outer := &r.running[i]; !outer.traced {
			if outer.traced = true; outer.call != nil {
				r.tellKeyless(c.DB(), keys[0])
			}
			r.recorder.StartCommand(trace.Command{Name: outer.command.Title(), Call: outer.call})
		} else {
			outer.watched = nil // the commands inside it show their own keys
		}
	}
	current := &r.running[len(r.running)-1]
	for _, key := range keys[:min(len(keys), keysWatched)] {
		current.watched = append(current.watched, watch(r.engine, c.DB(), key, 0, command, args))
	}
	r.latest = current.watched[0]
	r.engine.Env().Recorder = &r.recorder
	if r.commands++; r.commands <= commandsWatched {
		r.engine.Watcher = r
	}
}

func callOf(c *engine.Client, args [][]byte) *trace.Call {
	if c.Script == nil {
		return nil
	}
	call := &trace.Call{Source: c.Script.Source, Line: c.Script.Line}
	for _, word := range args {
		if call.Cut = len(call.Words) == wordsShown || len(word) > longestWord; call.Cut {
			break
		}
		call.Words = append(call.Words, string(word))
	}
	return call
}

// After is part of engine.Observer.
func (r *Recording) After(c *engine.Client, command *engine.Command, args [][]byte, reply []byte) {
	current := r.running[len(r.running)-1]
	if r.running = r.running[:len(r.running)-1]; !current.traced {
		if c.Script == nil {
			r.keyless = nil
		} else if len(command.Keys(args)) == 0 && len(r.keyless) < keylessShown {
			call := callOf(c, args)
			call.Keyless = true
			r.keyless = append(r.keyless, keylessCall{trace.Command{Name: command.Title(), Call: call}, replied(reply)})
		}
		return
	}
	r.engine.Watcher, r.engine.Env().Recorder = nil, nil
	if r.keyless != nil {
		r.tellKeyless(r.latest.db, r.latest.name)
		current.watched = nil
	}
	if current.watched != nil {
		r.showKeys(current.watched)
	}
	r.stored = nil
	r.countSkipped()
	r.recorder.Add(replied(reply))
}

// showKeys shows the keys that a command changed without telling, or its first if it has told nothing.
func (r *Recording) showKeys(watched []*watchedKey) {
	facts := r.recorder.CommandFacts()
	shown := 0
	for _, key := range watched {
		// A sorted set that has told its own story needs no more, unless the key went with it.
		if now := key.value(r.engine); shown < keysShown && differs(key.before, now) && (len(facts) == 0 || now.Type != "zset") {
			r.show(key)
			shown++
		}
	}
	if shown == 0 && !endsInFull(facts) {
		r.show(watched[0])
	}
}

// countSkipped stands in for the commands that there was no room to record.
func (r *Recording) countSkipped() {
	if r.skipped > 0 {
		r.recorder.Add(trace.SkippedCommands{Count: r.skipped})
		r.show(r.last)
		r.skipped = 0
	}
}

// endsInFull says that the facts leave their set on stage as it now is.
func endsInFull(facts []trace.Fact) bool {
	if len(facts) == 0 {
		return false
	}
	_, skipped := facts[len(facts)-1].(*trace.Skipped)
	return !skipped
}

// Storyboard makes the frames of a trace for a stage of a given size.
func Storyboard(t *trace.Trace, fit visualize.Fit) visualize.Storyboard {
	return visualize.Build(t, story.Options{Fit: fit, Label: print.Label, Quote: print.Quote})
}
