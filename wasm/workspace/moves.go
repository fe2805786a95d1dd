package workspace

import (
	"strconv"

	"zset-playground/zset/cli/read"
)

// largeData is the bytes above which two worlds are not kept side by side.
const largeData = 16 << 20

// move is a replay that the workspace will go to.
type move struct {
	*replay
	line    *read.Line // :undo or :redo; nil when it goes back to the last finished command
	target  checkpoint
	emptied bool // the present data has made room for it
}

func isRedo(line *read.Line) bool { return line != nil && directiveName(line) == ":redo" }

func (j *run) startMove(line *read.Line, target *checkpoint) {
	recordAt := 0
	if isRedo(line) && j.w.options.Page && target.history.lastChange > 0 {
		recordAt = target.history.lastSeen() + 1
	}
	j.move = &move{j.w.newReplay(target.history.events, recordAt), line, *target, j.w.discard(j.w.world)}
}

// rebuild remakes the data that the history stands for.
func (j *run) rebuild() { j.startMove(nil, &checkpoint{history: j.w.history, offset: j.w.offset}) }

func (j *run) continueMove() {
	w, m := j.w, j.move
	if !m.step() {
		return
	}
	j.move = nil
	here := checkpoint{history: w.history, offset: w.offset, line: m.target.line}
	result := LineResult{Output: "OK", Notice: moveNotice(NoticeUndone, NoticeUndoneWhole, m.target.line, &w.history)}
	switch {
	case m.line == nil:
	case isRedo(m.line):
		w.undone, result.Notice = w.undone[:len(w.undone)-1], moveNotice(NoticeRedone, NoticeRedoneWhole, m.target.line, &m.target.history)
	default:
		w.undone = append(w.undone, here)
	}
	w.update.Restarted = w.update.Restarted || m.target.line == ":reset"
	w.adopt(m.world, &m.target)
	if _, expiring := w.world.engine.NextExpiry(); !expiring {
		w.offset += m.target.behind
	}
	j.heldAt += w.offset - here.offset
	if m.trace != nil {
		result.Position, result.Event = m.recordAt, m.recordAt
		w.traces.add(m.recordAt, m.trace)
	}
	if m.line != nil {
		j.answer(m.line, &result)
	}
}

// moveNotice names the last change of a history, and counts the changes if several are joined.
func moveNotice(one, several NoticeID, line string, h *history) *SessionNotice {
	changes := 0
	for i := h.lastChange; i > 0; i-- {
		if e := &h.events[i]; e.changed {
			if changes++; !e.joined {
				break
			}
		}
	}
	if changes > 1 {
		return notice(several, shorten(line), strconv.Itoa(changes))
	}
	return notice(one, shorten(line))
}

// discard frees a world's data, if that is large, so that its memory can hold the next world's.
// A wasm memory never shrinks, and left to itself the collector would let several worlds pile up.
func (w *Workspace) discard(old *world) (emptied bool) {
	if old.engine.UsedMemory() <= largeData {
		return false
	}
	old.engine.NewClient(nil).Do([][]byte{[]byte("flushall")})
	w.hasGarbage = true
	return true
}
