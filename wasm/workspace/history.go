package workspace

import (
	"strings"
	"unsafe"

	"zset-playground/zset/cli/read"
)

// event is a line that has returned.
type event struct {
	line    string // as a script has it: understood, with the clock filled in, and with its marks and effects
	client  int
	time    int64 // 0 unless the line asked for it
	advance int64
	changed bool // undo stops here
	setUp   bool // undo may not take it back
	queued  bool // its client was in a transaction
	joined  bool // undo takes it back with the change before it
	format1 bool // it was read from a script of that format
}

// read leaves the event's marks in the reader.
func (e *event) read(line *read.Line, r *savedReader) (ok bool) {
	r.rest = unsafe.Slice(unsafe.StringData(e.line), len(e.line)) // nothing writes to arguments
	ok = r.Next(line) && line.Args != nil
	r.marks.format1 = e.format1
	return ok
}

// label is the event's command alone.
func (e *event) label() string {
	command, _, _ := strings.Cut(strings.TrimPrefix(e.line, markWaking), "\n")
	return command
}

func (e *event) isSetting() bool {
	return strings.HasPrefix(e.line, ":") || strings.HasPrefix(e.line, "CONFIG ")
}

// A history that is too long to save goes on in memory, for undo and for a restarted engine, up to this many
// more bytes. An event there counts as its line and eventBytes.
const (
	maxUnsaved = 128 << 20
	eventBytes = 128
)

// eventOverhead is the most that a script spends on an event besides its line.
const eventOverhead = len(":client 1000000\n") + len(":clock 1800000000000\n") + 1

// history is the events since the last reset. The first is always a :seed.
// An event's position is its index plus one.
type history struct {
	events      []event
	lastChange  int // index of the event that undo would take back, or 0
	size        int // at least that of its script
	setUpEnd    int // position of the last event that undo may not take back, or 0
	joined      int // events that are
	unsaved     int // bytes past what a script may hold
	lost        int // events that were not kept
	lostChanges int
	firstLost   string // of those changes
	beforeThat  *undone
}

// undone is a state that the workspace can go to.
type undone struct {
	history history
	offset  int64
	behind  int64  // what the clock lost while the workspace was closed, and makes up if no key would expire
	line    string // that lies between there and here
	apart   bool   // it is another workspace, which this one was opened over, so it is not saved with this one
}

// historyOf writes the events over themselves, so that all the states to redo share them.
func historyOf(events []event, beforeThat *undone) history {
	h := history{beforeThat: beforeThat, events: events[:0:len(events)]}
	for _, e := range events {
		h.add(e)
	}
	return h
}

func sharedEvents(a, b []event) (count int) {
	most := min(len(a), len(b))
	if most > 0 && &a[0] == &b[0] {
		return most
	}
	for count < most && a[count] == b[count] {
		count++
	}
	return count
}

func (h *history) position() int { return len(h.events) + h.lost }

func (h *history) add(e event) {
	size := len(e.line) + 1
	if e.time != 0 || len(h.events) == 0 || e.client != h.events[len(h.events)-1].client {
		size = len(e.line) + eventOverhead
	}
	if h.size+size > maxSaved {
		h.unsaved += len(e.line) + eventBytes
	}
	if h.lost > 0 || h.unsaved > maxUnsaved {
		if h.lost++; e.changed {
			if h.lostChanges++; h.firstLost == "" {
				h.firstLost = strings.Clone(shorten(e.label()))
			}
		}
		return
	}
	switch {
	case e.setUp:
		h.lastChange, h.beforeThat, h.setUpEnd = 0, nil, len(h.events)+1
	case e.changed:
		h.lastChange = len(h.events)
	}
	if e.joined {
		h.joined++
	}
	if len(h.events) == cap(h.events) { // append's smaller steps would copy a long history five times over
		h.events = append(make([]event, 0, 2*len(h.events)+8), h.events...)
	}
	h.events, h.size = append(h.events, e), h.size+size
}

func (h *history) canUnreset() bool { return h.beforeThat != nil }

// keep adds an event to the history, and gives its position.
func (w *Workspace) keep(e event) int {
	h := &w.history
	if e.changed {
		w.undone, w.update.Wrote = nil, true
	}
	if h.position() == 1 && strings.HasPrefix(e.line, ":seed ") {
		// The first seed is where a reset goes back to, so a script's own takes its place.
		h.events = []event{{line: e.line, client: firstClient}}
		w.rewritten(0)
	} else {
		h.add(e)
	}
	w.changes = w.world.engine.Changes()
	return h.position()
}

// noticeDirectUse gives up on the history once Call or a stream has changed the data.
func (w *Workspace) noticeDirectUse() {
	if w.changes != w.world.engine.Changes() {
		w.changes = w.world.engine.Changes()
		w.history.lost++
		w.undone = nil
	}
}

// beforeLastChange is the state that :undo goes to. A transaction goes as a whole, and so do joined changes.
func (w *Workspace) beforeLastChange() (target undone, ok bool) {
	h := &w.history
	if h.lastChange == 0 {
		if !h.canUnreset() {
			return undone{}, false
		}
		return *h.beforeThat, true
	}
	last, cut := h.events[h.lastChange], h.lastChange
	for i := cut - 1; h.events[cut].queued && i > 0 && !h.events[i].changed && !h.events[i].setUp; i-- {
		if h.events[i].client == last.client {
			cut = i
		}
	}
	offset := w.offset - last.advance
	for i := cut - 1; h.events[cut].joined && i > 0 && !h.events[i].setUp; i-- {
		e := h.events[i]
		if last.isSetting() { // which only tidies up after what the user saw
			last = e
		}
		if e.changed {
			cut, offset = i, offset-e.advance
		}
	}
	return undone{history: historyOf(h.events[:cut], h.beforeThat), offset: offset, line: last.label()}, true
}

// reset starts afresh, in a way that :undo can take back.
func (w *Workspace) reset(seed string) {
	before := undone{history: w.history, offset: w.offset, line: ":reset"}
	if before.history.position() == 1 {
		w.restart(seed)
		w.history.beforeThat = before.history.beforeThat
		return
	}
	w.restart(seed)
	if before.history.beforeThat = nil; before.history.lost == 0 {
		w.history.beforeThat = &before
	}
}

func (w *Workspace) restart(seed string) {
	var fresh history
	fresh.add(event{line: seed, client: firstClient})
	r := w.newReplay(fresh.events, 0)
	r.step()
	w.undone, w.update.Restarted = nil, true
	w.adopt(r.world, undone{history: fresh})
}

// adopt moves to a world that was rebuilt from another history.
func (w *Workspace) adopt(rebuilt *world, state undone) {
	kept := sharedEvents(w.history.events, state.history.events)
	w.closeConnections()
	old := w.world
	rebuilt.pinned, rebuilt.woken = false, nil
	w.world, w.history, w.offset, w.changes, w.caller = rebuilt, state.history, state.offset, rebuilt.engine.Changes(), nil
	w.rewritten(kept)
	if old != nil {
		w.carryOverWaits(old, kept)
		w.discard(old)
		w.update.Wrote = true
	}
	for _, c := range rebuilt.inOrder() {
		if !w.consoles[c.number] {
			w.disconnect(c.number)
		}
	}
}

// carryOverWaits keeps the waits that both worlds have, and ends the others.
func (w *Workspace) carryOverWaits(old *world, kept int) {
	for _, c := range w.world.inOrder() {
		if was := old.find(c.number); was == nil || !was.Blocked() || was.waitsSince != c.waitsSince || c.waitsSince > kept {
			w.cancel(c.number, notice(NoticeCancelled))
		}
	}
	for _, was := range old.inOrder() {
		if was.Blocked() && !w.world.isBlocked(was.number) {
			w.report(LineResult{Client: was.number, Woken: true, Notice: notice(NoticeCancelled)})
		}
	}
}

// rewritten notes that only the first positions still mean what they did.
func (w *Workspace) rewritten(kept int) {
	if !w.update.Rewritten || kept < w.update.Kept {
		w.update.Kept = kept
	}
	for i := range w.update.Results {
		if result := &w.update.Results[i]; max(result.Position, result.Event) > kept {
			result.Position, result.Event = 0, -1
		}
	}
	w.update.Rewritten, w.writer = true, scriptWriter{}
	w.traces.forgetAfter(kept)
}
