package workspace

import (
	"zset-playground/zset/cli/read"
	"zset-playground/zset/collector"
	"zset-playground/zset/engine"
	"zset-playground/zset/luawire"
)

// Lua is an interpreter that its host may still have to fetch.
type Lua interface {
	luawire.Interpreter
	// Provided says that the state is not LuaAbsent.
	Provided() bool
	// State is asked only when a line needs Lua, which is the host's cue to fetch it.
	State() LuaState
}

// LuaState says whether scripts can run.
type LuaState int

// The states.
const (
	LuaAbsent  LuaState = iota // the program did not ask for it
	LuaAwaited                 // work that needs it pauses, and goes on in a later turn
	LuaFailed                  // it could not be fetched
	LuaReady
)

const errLuaFailed = "ERR Lua could not be loaded, so the script was not run"

// luaFor is the state of Lua as far as a command cares.
func (w *world) luaFor(args [][]byte) LuaState {
	if len(args) == 0 || len(args[0]) == 0 || args[0][0]|0x20 != 'e' && args[0][0]|0x20 != 's' || !engine.NeedsLua(resolve(args)) {
		return LuaReady
	}
	return w.luaState()
}

func (w *world) luaState() LuaState {
	if w.lua == nil {
		return LuaAbsent
	}
	return w.lua.State()
}

func (s LuaState) refusal() string {
	if s == LuaAbsent {
		return engine.ErrNoLua
	}
	return errLuaFailed
}

// needsLua looks through a saved script, which starts here, and its undo notes.
func (r savedReader) needsLua(notes []byte) bool {
	if !mentionsLua(r.rest) {
		return false
	}
	var line read.Line
	if r.Next(&line); string(line.Args[len(line.Args)-1]) == "1" { // in that format, EVAL was unknown
		return false
	}
	for r.Next(&line) {
		collector.Offer()
		if r.lineNeedsLua(&line) {
			return true
		}
	}
	return undoNotesNeedLua(notes)
}

// mentionsLua spares most scripts another reading.
func mentionsLua(text []byte) bool {
	for i := range len(text) - 4 {
		if first := text[i] | 0x20; first == 'v' && text[i+1]|0x20 == 'a' && text[i+2]|0x20 == 'l' ||
			first == 'l' && text[i+1]|0x20 == 'o' && text[i+2]|0x20 == 'a' {
			return true
		}
	}
	return false
}

// awaitingLua holds back a saved script, of which nothing may run unless all of it can.
type awaitingLua struct {
	w       *Workspace
	start   func() Job
	started Job
}

func (j *awaitingLua) Step(s *Slice) {
	if j.started == nil {
		switch state := j.w.world.luaState(); state {
		case LuaAwaited:
			j.w.update.Job = JobReport{State: JobRunning, Kind: WorkScript}
			return
		case LuaReady:
			j.started = j.start()
		case LuaAbsent:
			j.started = refused{j.w, notice(NoticeLuaAbsent)}
		default:
			j.started = refused{j.w, notice(NoticeLuaFailed)}
		}
	}
	collector.Offer() // without this one, the script's own offers would be declined
	j.started.Step(s)
}

func (j *awaitingLua) Stop() {
	if j.started == nil {
		j.started = refused{w: j.w}
	}
	j.started.Stop()
}

func undoNotesNeedLua(notes []byte) bool {
	var note, line read.Line
	for r := (savedReader{rest: notes}); len(r.rest) > 0; {
		collector.Offer()
		if text := r.cut(); hasPrefix(text, undoNote+"event ") && mentionsLua(text) {
			note.ReadExact(text[len(undoNote):])
			if event := (savedReader{}); len(note.Args) > 0 {
				if event.rest = note.Args[len(note.Args)-1]; event.Next(&line) && event.lineNeedsLua(&line) {
					return true
				}
			}
		}
	}
	return false
}

func (r *savedReader) lineNeedsLua(line *read.Line) bool {
	return line.Args != nil && !r.marks.unknown && engine.NeedsLua(resolve(line.Args))
}
