package workspace

import (
	"slices"
	"strconv"

	"zset-playground/zset/cli/read"
)

// maxClock is the end of the year 9999.
const maxClock = 253_402_300_799_999

// move is a replay that the workspace will go to.
type move struct {
	*replay
	line   *read.Line // :undo or :redo; nil when a stopped fill is taken back
	target undone
}

// control runs the directives that act on the job or the history, and says whether the line was one.
func (j *run) control(line *read.Line) bool {
	name, number := directiveName(line), int64(0)
	if len(line.Args) == 2 {
		number, _ = strconv.ParseInt(string(line.Args[1]), 10, 64)
	}
	switch name {
	case ":undo", ":redo", ":reset", ":end":
		if j.require(line, len(line.Args) == 1, NoticeUsage, name, name) {
			j.controlHistory(name, line)
		}
	case ":version":
		if j.require(line, number > 0, NoticeUsage, ":version number", ":version 1") {
			j.stopped = !j.require(line, number <= Version, NoticeNewerScript)
			j.impatient = true
			j.speakAs(firstClient)
		}
	case ":clock":
		if j.require(line, 0 < number && number <= maxClock, NoticeUsage, ":clock milliseconds", ":clock 1800000000000") {
			j.held, j.heldAt = true, number
		}
	case ":client":
		if j.require(line, 0 < number && number <= maxClient && j.w.connection(int(number)) == nil, NoticeUsage, ":client number", ":client 2") {
			j.speakAs(int(number))
		}
	default:
		return false
	}
	return true
}

func (j *run) require(line *read.Line, ok bool, id NoticeID, values ...string) bool {
	if !ok {
		j.answer(line, LineResult{Failed: true, Notice: notice(id, values...)})
	}
	return ok
}

func (j *run) speakAs(number int) {
	if j.client = number; !slices.Contains(j.clients, number) {
		j.clients = append(j.clients, number)
	}
}

func (j *run) controlHistory(name string, line *read.Line) {
	w := j.w
	switch name {
	case ":end":
		j.release()
		// A saved clock stands still only for the sake of keys that would expire.
		if _, expiring := w.world.engine.NextExpiry(); !expiring {
			w.offset = max(w.offset, 0)
		}
	case ":reset":
		w.reset(w.history.events[0].line)
		j.held = false
		result := LineResult{Output: "OK"}
		if w.history.canUnreset() {
			result.Notice = notice(NoticeReset)
		}
		j.answer(line, result)
	case ":undo":
		if j.require(line, w.history.lost == 0, NoticeUntracked) {
			if target, ok := w.beforeLastChange(); j.require(line, ok, NoticeNothingToUndo) {
				j.startMove(line, target)
			}
		}
	case ":redo":
		if j.require(line, len(w.undone) > 0, NoticeNothingToRedo) {
			j.startMove(line, w.undone[len(w.undone)-1])
		}
	}
}

func isRedo(line *read.Line) bool { return line != nil && directiveName(line) == ":redo" }

func (j *run) startMove(line *read.Line, target undone) {
	recordAt := 0
	if isRedo(line) && j.w.options.Page && target.history.lastChange > 0 {
		recordAt = target.history.lastChange + 1
	}
	j.move = &move{j.w.newReplay(target.history.events, recordAt), line, target}
}

func (j *run) continueMove() {
	w, m := j.w, j.move
	if !m.step() {
		return
	}
	j.move = nil
	j.heldAt += m.target.offset - w.offset
	here := undone{w.history, w.offset, m.target.line}
	result := LineResult{Output: "OK", Notice: notice(NoticeUndone, shorten(m.target.line))}
	switch {
	case m.line == nil:
	case isRedo(m.line):
		w.undone, result.Notice.ID = w.undone[:len(w.undone)-1], NoticeRedone
	default:
		w.undone = append(w.undone, here)
	}
	w.update.Restarted = w.update.Restarted || m.target.line == ":reset"
	w.adopt(m.world, m.target)
	if m.trace != nil {
		result.Position, result.Event = m.recordAt, m.recordAt
		w.traces.add(m.recordAt, m.trace)
	}
	if m.line != nil {
		j.answer(m.line, result)
	}
}
