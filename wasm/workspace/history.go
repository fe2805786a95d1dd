package workspace

import "strings"

// event is a line that has returned.
type event struct {
	line    string // as understood, with the clock filled in
	client  int
	time    int64 // 0 unless the line asked for it
	advance int64
	changed bool // undo stops here
	setUp   bool // undo may not take it back
	queued  bool // its client was in a transaction
}

// eventOverhead is the most that a script spends on an event besides its line.
const eventOverhead = len(":client 1000000\n") + len(":clock 1800000000000\n") + 1

// history is the events since the last reset. The first is always a :seed.
// An event's position is its index plus one.
type history struct {
	events     []event
	lastChange int // index of the event that undo would take back, or 0
	size       int // at least that of its script
	lost       int // events that were not kept
	beforeThat *undone
}

// undone is a state that the workspace can go to.
type undone struct {
	history history
	offset  int64
	line    string // that lies between there and here
}

func (h *history) position() int { return len(h.events) + h.lost }

func (h *history) add(e event) {
	size := len(e.line) + 1
	if e.time != 0 || len(h.events) == 0 || e.client != h.events[len(h.events)-1].client {
		size = len(e.line) + eventOverhead
	}
	if h.lost > 0 || h.size+size > MaxScript-scriptFrame {
		h.lost++
		return
	}
	switch {
	case e.setUp:
		h.lastChange, h.beforeThat = 0, nil
	case e.changed:
		h.lastChange = len(h.events)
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
		w.undone = nil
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

// beforeLastChange is the state that :undo goes to. A transaction goes as a whole.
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
	// The events are written over themselves, so that all the states to redo share them.
	target = undone{history{beforeThat: h.beforeThat, events: h.events[:0:cut]}, w.offset - last.advance, last.line}
	for _, e := range h.events[:cut] {
		target.history.add(e)
	}
	return target, true
}

// reset starts afresh, in a way that :undo can take back.
func (w *Workspace) reset(seed string) {
	before := undone{w.history, w.offset, ":reset"}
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
	kept := 0
	for old, now := w.history.events, state.history.events; kept < min(len(old), len(now)) && old[kept] == now[kept]; {
		kept++
	}
	w.closeConnections()
	old := w.world
	rebuilt.pinned, rebuilt.woken = false, nil
	w.world, w.history, w.offset, w.changes, w.caller = rebuilt, state.history, state.offset, rebuilt.engine.Changes(), nil
	w.rewritten(kept)
	if old != nil {
		w.carryOverWaits(old, kept)
	}
	for _, c := range rebuilt.clients {
		if !w.consoles[c.number] {
			w.disconnect(c.number)
		}
	}
}

// carryOverWaits keeps the waits that both worlds have, and ends the others.
func (w *Workspace) carryOverWaits(old *world, kept int) {
	for _, c := range w.world.clients {
		if was := old.find(c.number); was == nil || !was.Blocked() || was.waitsSince != c.waitsSince || c.waitsSince > kept {
			w.cancel(c.number, notice(NoticeCancelled))
		}
	}
	for _, was := range old.clients {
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
