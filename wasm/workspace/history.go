package workspace

import "strings"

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
	beforeReset *checkpoint
}

// checkpoint is a state that the workspace can go to.
type checkpoint struct {
	history history
	offset  int64
	behind  int64  // what the clock lost while the workspace was closed, and makes up if no key would expire
	line    string // that lies between there and here
	apart   bool   // it is another workspace, which this one was opened over, so it is not saved with this one
}

// historyOf writes the events over themselves, so that all the states to redo share them.
func historyOf(events []event, beforeReset *checkpoint) history {
	h := history{beforeReset: beforeReset, events: events[:0:len(events)]}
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
		h.lastChange, h.beforeReset, h.setUpEnd = 0, nil, len(h.events)+1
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

func (h *history) canUnreset() bool { return h.beforeReset != nil }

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
