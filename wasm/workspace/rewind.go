package workspace

// beforeLastChange is the state that :undo goes to. A transaction goes as a whole, and so do joined changes.
func (w *Workspace) beforeLastChange() (target checkpoint, ok bool) {
	h := &w.history
	if h.lastChange == 0 {
		if !h.canUnreset() {
			return checkpoint{}, false
		}
		return *h.beforeReset, true
	}
	last, cut := h.events[h.lastChange], h.lastChange
	for i := cut - 1; h.events[cut].queued && i > 0 && !h.events[i].changed && !h.events[i].setUp; i-- {
		if h.events[i].client == last.client {
			cut = i
		}
	}
	offset := w.offset - last.advance
	for i := cut - 1; h.events[cut].joined && i > 0 && !h.events[i].setUp; i-- {
		if e := h.events[i]; e.changed {
			cut, offset = i, offset-e.advance
		}
	}
	return checkpoint{history: historyOf(h.events[:cut], h.beforeReset), offset: offset, line: h.events[h.lastSeen()].label()}, true
}

// lastSeen is the last change or, if that is a joined setting, the line that it only tidies up after.
func (h *history) lastSeen() int {
	at, change := h.lastChange, h.lastChange
	for at > 1 && h.events[change].joined && h.events[at].isSetting() {
		if at--; h.events[at].changed {
			change = at
		}
	}
	return at
}

// reset starts afresh, in a way that :undo can take back.
func (w *Workspace) reset(seed string) {
	before := checkpoint{history: w.history, offset: w.offset, line: ":reset"}
	if before.history.position() == 1 {
		w.restart(seed)
		w.history.beforeReset = before.history.beforeReset
		return
	}
	w.restart(seed)
	if before.history.beforeReset = nil; before.history.lost == 0 {
		w.history.beforeReset = &before
	}
}

func (w *Workspace) restart(seed string) {
	var fresh history
	fresh.add(event{line: seed, client: firstClient})
	r := w.newReplay(fresh.events, 0)
	r.step()
	w.undone, w.update.Restarted = nil, true
	w.adopt(r.world, &checkpoint{history: fresh})
}

// adopt moves to a world that was rebuilt from another history.
func (w *Workspace) adopt(rebuilt *world, state *checkpoint) {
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
			w.report(&LineResult{Client: was.number, Woken: true, Notice: notice(NoticeCancelled)})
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
