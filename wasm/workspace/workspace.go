// Package workspace is an engine with a past. It runs console text and directives, keeps the
// lines that have returned, and rebuilds the data from them for undo and for old pictures.
//
// A replay is exact because a history holds every input: each line with its client, the time if
// the engine asked for it, the effects that chance decided, and each wait that was given up.
// Long work is a Job, which runs in slices.
package workspace

import (
	"strconv"

	"github.com/cespare/xxhash/v2"

	"zset-playground/zset/engine"
	"zset-playground/zset/engine/core"
)

// Limits.
const (
	MaxScript = 32 << 20 // bytes in a text to run, and in a history that can be saved
	MaxFill   = 10_000_000
	MaxShown  = 64 << 20 // bytes that one line may print
)

// Options configure a workspace.
type Options struct {
	Seed string       // a number, or any other text, which is hashed
	Now  func() int64 // the real time, in Unix milliseconds
	Page bool         // record traces, and keep a page's copy of the script up to date
	Lua  Lua          // nil if there is none
}

// Workspace is a seed, a clock and the lines run so far.
type Workspace struct {
	options Options
	world   *world
	offset  int64 // of its clock from the real one

	history history
	undone  []checkpoint // what :redo brings back, the next one last
	traces  traces
	writer  scriptWriter
	notes   undoNotes
	changes int // the engine's count after the last event: a difference is a change behind our back

	hasGarbage bool // a large world has been discarded since the last turn

	consoles    map[int]bool
	connections []*connection
	crowded     bool // many other connections are about to write
	caller      *engine.Client

	update     Update
	plain      []byte // holds the Plain of its results
	plainLines int    // in the last of those
	deliveries []Delivery
}

// New makes an empty workspace.
func New(options Options) *Workspace {
	w := &Workspace{options: options, consoles: map[int]bool{}}
	w.restart(seedLine(options.Seed))
	return w
}

func seedLine(text string) string {
	seed, ok := parseSeed(text)
	if !ok {
		seed = xxhash.Sum64String(text)
	}
	return ":seed " + strconv.FormatUint(seed, 10)
}

func (w *Workspace) now() int64 { return w.options.Now() + w.offset }

// Attach says that a console speaks as a client, which then outlives scripts and replays.
func (w *Workspace) Attach(number int) { w.consoles[number] = true }

// Detach ends a console, leaving nothing of its wait or transaction.
func (w *Workspace) Detach(number int) {
	delete(w.consoles, number)
	w.disconnect(number)
}

// Cancel ends a client's wait, if it has one.
func (w *Workspace) Cancel(number int) { w.cancel(number, notice(NoticeCancelled)) }

func (w *Workspace) cancel(number int, why *SessionNotice) {
	if c := w.world.find(number); c != nil && c.Blocked() {
		c.Unblock()
		w.reportGivenUp(why)
	}
}

func (w *Workspace) disconnect(number int) {
	if w.world.disconnect(number) {
		w.keep(event{line: ":disconnect", client: number})
	}
}

// Tick answers the blocked clients whose time is up, and runs what woken connections had sent.
func (w *Workspace) Tick() {
	w.expireWaits()
	for _, c := range w.connections {
		w.drain(c)
	}
}

func (w *Workspace) expireWaits() {
	world := w.world
	if _, waits := world.engine.NextDeadline(); !waits {
		return
	}
	pinned := world.pinned
	if !pinned {
		world.pin(w.now())
	}
	if world.engine.WakeReady() && len(world.woken) > 0 {
		w.keep(event{line: ":wake", client: world.woken[0].client.number, time: world.time})
		w.reportWoken(0, nil)
	}
	world.engine.Tick()
	world.pinned = pinned
	w.reportGivenUp(nil)
}

// NextTimeout is the milliseconds until Tick has something to do, or -1.
func (w *Workspace) NextTimeout() int64 {
	for _, c := range w.connections {
		if w.isBacklogged(c) {
			return 0
		}
	}
	return w.until(w.world.engine.NextDeadline())
}

func (w *Workspace) until(ms int64, ok bool) int64 {
	if !ok {
		return -1
	}
	return max(ms-w.now(), 0)
}

// Flush hands over what has happened since it was last called.
func (w *Workspace) Flush() Update {
	update := w.update
	w.update, w.plain = Update{}, nil
	if w.options.Page {
		update.Script = w.writer.catchUp(w.history.events)
		w.flushUndoNotes(&update)
	}
	h := &w.history
	update.Untracked, update.Lost, update.FirstLost = h.lost > 0 || h.unsaved > 0, h.lostChanges, h.firstLost
	update.Timed, update.Offset = w.writer.timed || w.notes.timed, w.offset
	update.Undoable = h.lost == 0 && (h.lastChange > 0 || h.canUnreset())
	update.Redoable = len(w.undone) > 0
	update.NextExpiry, update.NextTimeout = w.until(w.world.nextExpiry()), w.NextTimeout()
	for _, c := range w.connections {
		if w.isBacklogged(c) {
			update.Backlogged = append(update.Backlogged, c.number)
		}
	}
	for _, number := range sortedNumbers(w.consoles) {
		if c := w.world.find(number); c != nil {
			update.Prompts = append(update.Prompts, ClientPrompt{c.number, c.DB(), c.InMulti(), c.Blocked(), len(c.Follows[core.Channels]), len(c.Follows[core.Patterns])})
		}
	}
	return update
}

func notice(id NoticeID, values ...string) *SessionNotice {
	return &SessionNotice{ID: id, Values: values}
}
