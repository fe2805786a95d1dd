package workspace

import (
	"bytes"
	"strconv"

	"zset-playground/zset/cli/print"
	"zset-playground/zset/cli/read"
)

// Undo notes hold what :undo and :redo know beyond the script: the workspace before the latest reset, the states
// to redo, where the set-up ends and which changes are joined. They are comments after the script's end, which a page
// adds only to its own saved copy, so a link or a file never carries what was reset or undone.
//
//	# undo: set-up POSITION
//	# undo: joined POSITION
//	# undo: reset 0 SHIFT LABEL        a state, whose clock is SHIFT ahead of the script's
//	# undo: redo SHARED SHIFT LABEL    a state that starts with SHARED events of the one before it
//	# undo: event CLIENT TIME ADVANCE FLAGS LINE
const (
	undoNote     = "# undo: "
	maxUndoNotes = 4 << 20 // bytes for the state before the reset, and again for those to redo
	// mostSharedEvents bounds the copying that a file with made-up notes could ask for.
	mostSharedEvents = 4 << 20
)

// The flags of an event.
const (
	flagChanged = 1 << iota
	flagSetUp
	flagQueued
	flagJoined
)

// undoOutline changes whenever the notes do, unless the script is rewritten too.
type undoOutline struct {
	beforeReset *checkpoint
	redos       int
	setUp       int
	joined      int
	offset      int64
}

// undoNotes is the page's copy of the notes.
type undoNotes struct {
	outline undoOutline
	size    int
	timed   bool // they hold a state that depends on the clock
}

// flushUndoNotes renews the page's copy, which with the script must stay small enough to open.
func (w *Workspace) flushUndoNotes(update *Update) {
	h, notes := &w.history, &w.notes
	outline := undoOutline{h.beforeReset, len(w.undone), h.setUpEnd, h.joined, w.offset}
	if outline == notes.outline && !update.Rewritten && (notes.size == 0 || h.size+notes.size <= maxSaved) {
		return
	}
	text, timed := w.writeUndoNotes()
	if h.size+len(text) > maxSaved {
		text, timed = nil, false
	}
	update.UndoNotes, update.Renoted = string(text), true
	*notes = undoNotes{outline, len(text), timed}
}

func (w *Workspace) writeUndoNotes() (text []byte, timed bool) {
	write := func(kind string, state *checkpoint, shared int) {
		text = appendNote(text, kind, state.line, int64(shared), state.offset-w.offset)
		for _, e := range state.history.events[shared:] {
			text, timed = appendNote(text, "event", e.line, int64(e.client), e.time, e.advance, e.flags()), timed || e.time != 0
		}
	}
	previous := &w.history
	if previous.setUpEnd > 0 {
		text = appendNote(text, "set-up", "", int64(previous.setUpEnd))
	}
	for i, left := len(previous.events)-1, previous.joined; left > 0; i-- {
		if previous.events[i].joined {
			text, left = appendNote(text, "joined", "", int64(i+1)), left-1
		}
	}
	if before := previous.beforeReset; before != nil && !before.apart && before.history.size <= maxUndoNotes {
		write("reset", before, 0)
	}
	for i, room := len(w.undone)-1, maxUndoNotes; i >= 0; i-- {
		state := &w.undone[i]
		shared := sharedEvents(previous.events, state.history.events)
		for _, e := range state.history.events[shared:] {
			room -= len(e.line) + 1
		}
		if room < 0 {
			break
		}
		write("redo", state, shared)
		previous = &state.history
	}
	return text, timed
}

func (e *event) flags() (flags int64) {
	for i, set := range [...]bool{e.changed, e.setUp, e.queued, e.joined} {
		if set {
			flags |= 1 << i
		}
	}
	return flags
}

func appendNote(text []byte, kind, last string, numbers ...int64) []byte {
	text = append(append(text, undoNote...), kind...)
	for _, number := range numbers {
		text = strconv.AppendInt(append(text, ' '), number, 10)
	}
	return append(append(append(text, ' '), print.Quote(last)...), '\n')
}

// undoNotesOf is the end of a text from its first note on.
func undoNotesOf(text []byte) []byte {
	if at := bytes.Index(text, []byte("\n"+undoNote)); at >= 0 {
		return text[at+1:]
	}
	return nil
}

// readUndoNotes follows a script that has been opened, whose clock has since caught up by that much.
// Notes that cannot be read are dropped whole.
func (w *Workspace) readUndoNotes(text []byte, caughtUp int64) {
	n := notesReader{offset: w.offset - caughtUp, behind: caughtUp}
	n.previous = checkpoint{history: w.history, offset: n.offset, behind: n.behind}
	var line read.Line
	for r := (savedReader{rest: text}); len(r.rest) > 0; {
		if note, ok := bytes.CutPrefix(r.cut(), []byte(undoNote)); ok {
			if line.ReadExact(note); len(line.Args) < 3 || !n.read(line.Args) {
				return
			}
		}
	}
	if !n.endState() {
		return
	}
	if n.marked {
		w.history = historyOf(w.history.events, nil)
	}
	if n.beforeReset != nil {
		w.history.beforeReset = n.beforeReset
	}
	w.undone = nil
	for i := len(n.redos) - 1; i >= 0; i-- {
		w.undone = append(w.undone, n.redos[i])
	}
}

type notesReader struct {
	offset, behind int64

	marked      bool // some events of the script itself
	beforeReset *checkpoint
	redos       []checkpoint // the next one first

	previous checkpoint  // the state that the next redo follows
	state    *checkpoint // being read
	isRedo   bool
	copied   int
}

func (n *notesReader) read(words [][]byte) (ok bool) {
	var numbers []int64
	for _, word := range words[1 : len(words)-1] {
		number, err := strconv.ParseInt(string(word), 10, 64)
		if err != nil || max(number, -number) > maxClock {
			return false
		}
		numbers = append(numbers, number)
	}
	first, last := int(numbers[0]), string(words[len(words)-1])
	switch kind := string(words[0]); {
	case first < 0:
		return false
	case (kind == "set-up" || kind == "joined") && n.state == nil:
		if first == 0 || first > len(n.previous.history.events) {
			return false
		}
		e := &n.previous.history.events[first-1]
		e.setUp, e.joined, n.marked = e.setUp || kind == "set-up", e.joined || kind == "joined", true
		return true
	case kind == "event" && len(numbers) == 4 && n.state != nil:
		e := event{line: last, client: first, time: numbers[1], advance: numbers[2]}
		e.changed, e.setUp, e.queued = numbers[3]&flagChanged != 0, numbers[3]&flagSetUp != 0, numbers[3]&flagQueued != 0
		e.joined = numbers[3]&flagJoined != 0
		n.state.history.add(e)
		var line read.Line
		return e.read(&line, &savedReader{}) && 0 < first && first <= maxClient && n.state.history.lost == 0
	case (kind == "reset" || kind == "redo") && len(numbers) == 2 && n.endState():
		n.state, n.isRedo = &checkpoint{offset: n.offset + numbers[1], behind: n.behind, line: last}, kind == "redo"
		return n.share(first)
	}
	return false
}

// share starts a state with the first events of the one before it.
func (n *notesReader) share(count int) (ok bool) {
	before := n.previous.history
	if count == len(before.events) && len(n.redos) > 0 {
		n.state.history = before // which goes on in the same array, as a row of undos leaves it
		return true
	}
	if n.copied += count; count > len(before.events) || n.copied > mostSharedEvents {
		return false
	}
	n.state.history = historyOf(append([]event(nil), before.events[:count]...), before.beforeReset)
	return true
}

func (n *notesReader) endState() (ok bool) {
	state := n.state
	switch n.state = nil; {
	case state == nil:
		return true
	case len(state.history.events) == 0:
		return false
	case !n.isRedo:
		state.history.beforeReset = nil
		n.beforeReset, n.previous.history.beforeReset = state, state
		return true
	case state.line == ":reset":
		before := n.previous.clipped()
		before.line, before.history.beforeReset = state.line, nil
		state.history.beforeReset = &before
	}
	n.previous, n.redos = *state, append(n.redos, state.clipped())
	return true
}

// clipped is a state that can grow without writing over the states that share its events.
func (u checkpoint) clipped() checkpoint {
	u.history.events = u.history.events[:len(u.history.events):len(u.history.events)]
	return u
}
