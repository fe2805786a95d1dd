package workspace

import (
	"strconv"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/read"
)

// maxClock is the end of the year 9999.
const maxClock = 253_402_300_799_999

// latestAdvance leaves a year for time to pass by itself.
const latestAdvance = maxClock - 365*day

// control runs the directives that act on the job or the history, and says whether the line was one.
func (j *run) control(line *read.Line, now int64) bool {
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
		if j.require(line, number > 0, NoticeUsage, ":version number", ":version 2") {
			j.beginScript(line, int(number))
		}
	case ":advance":
		if len(line.Args) != 2 || now+parseDuration(ascii.Lower(string(line.Args[1]))) <= latestAdvance {
			return false
		}
		j.require(line, false, NoticeClockLimit)
		j.next = nil // nor would its repeats run
	case ":clock":
		if j.require(line, 0 < number && number <= maxClock, NoticeUsage, ":clock milliseconds", ":clock 1800000000000") {
			j.held, j.heldAt, j.dated = true, number, j.saved != nil
		}
	case ":client":
		if j.require(line, j.maySpeakAs(number), NoticeUsage, ":client number", ":client 2") {
			j.speakAs(int(number))
		}
	default:
		return false
	}
	return true
}

func (j *run) maySpeakAs(number int64) bool {
	return 0 < number && number <= maxClient && j.w.connection(int(number)) == nil
}

// resumeSpeaker keeps the rest of a text with the client that a line before its held one chose.
func (j *run) resumeSpeaker(line *read.Line) {
	if line.IsDirective() && directiveName(line) == ":client" && len(line.Args) == 2 {
		if number, _ := strconv.ParseInt(string(line.Args[1]), 10, 64); j.maySpeakAs(number) {
			j.speakAs(int(number))
		}
	}
}

func (j *run) require(line *read.Line, ok bool, id NoticeID, values ...string) bool {
	if !ok {
		j.answer(line, &LineResult{Failed: true, Notice: notice(id, values...)})
	}
	return ok
}

// beginScript follows :version. A saved script may come in the middle of a paste, and is exact there too.
func (j *run) beginScript(line *read.Line, version int) {
	var why *SessionNotice
	if j.saved == nil {
		saved := newSavedReader(j.text)
		for saved.number < line.Number-1 {
			saved.cut()
		}
		if saved.atVersion() {
			why = saved.check()
			saved.nextText()
			j.saved, j.reader = saved, saved
		}
	}
	if version > Version {
		why = notice(NoticeNewerScript)
	}
	if why != nil {
		j.stopped = !j.require(line, false, why.ID, why.Values...)
	}
	j.version, j.impatient = version, true
	j.speakAs(firstClient)
}

func (j *run) speakAs(number int) {
	if j.client = number; j.speakers == nil {
		j.speakers = map[int]bool{}
	}
	j.speakers[number] = true
}

func (j *run) controlHistory(name string, line *read.Line) {
	w := j.w
	switch name {
	case ":end":
		j.release()
		j.version = 0
		// A saved clock stands still only for the sake of keys that would expire.
		if _, expiring := w.world.engine.NextExpiry(); !expiring {
			j.caughtUp = max(-w.offset, 0)
			w.offset += j.caughtUp
		}
	case ":reset":
		w.reset(w.history.events[0].line)
		j.held = false
		result := LineResult{Output: "OK"}
		if w.history.canUnreset() {
			result.Notice = notice(NoticeReset)
		}
		j.answer(line, &result)
	case ":undo":
		if j.require(line, w.history.lost == 0, NoticeUntracked) {
			if target, ok := w.beforeLastChange(); j.require(line, ok, NoticeNothingToUndo) {
				j.startMove(line, &target)
			}
		}
	case ":redo":
		if j.require(line, len(w.undone) > 0, NoticeNothingToRedo) {
			j.startMove(line, &w.undone[len(w.undone)-1])
		}
	}
}
