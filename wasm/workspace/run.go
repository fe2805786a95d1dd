package workspace

import (
	"bytes"
	"slices"

	"zset-playground/zset/cli/read"
	"zset-playground/zset/collector"
)

const (
	recordedTail = 2 << 10 // lines that start this near the end of a text are recorded
	listedTail   = 1000    // lines of a loaded script that get results
)

// run is the job that runs a text.
type run struct {
	w          *Workspace
	mode       RunMode
	text       []byte
	reader     lineReader
	saved      *savedReader // the same, in a saved script
	pasted     *read.Reader // or in any other text
	version    int          // of the script that is running, or 0
	notes      []byte       // the undo notes at the end of the text
	listed     int          // the first line that gets a result
	stagedLine int
	staged     int // the position of an earlier one that does
	console    int // who asked
	client     int // who speaks now, after :client
	speakers   map[int]bool

	whole   bool // its changes are undone together
	changed int  // index of the latest of those

	impatient bool // a wait is given up as soon as it is in the way
	held      bool // the clock stands at heldAt, after :clock
	heldAt    int64
	dated     bool  // a saved :clock came just before the next line, which keeps that time for its picture
	caughtUp  int64 // by how much the clock did at :end

	next    *read.Line // read and not started
	current *execution
	room    struct { // for those two, so that a line allocates neither
		line      read.Line
		execution execution
	}
	queued bool
	out    printout
	move   *move

	ownTurns               map[string]int // by the command's name
	waiting, stopped, over bool
}

// Run makes the job that runs a text as a client. Start may be empty: for ModeLoad it is the seed, and for
// ModeConsole the choices that were made on the text's held lines, as read.Reader takes them.
func (w *Workspace) Run(client int, text []byte, mode RunMode, start string) Job {
	return w.RunStaging(client, text, mode, start, 0)
}

// RunStaging is Run for a script of which one position gets a result, however early it comes.
func (w *Workspace) RunStaging(client int, text []byte, mode RunMode, start string, position int) Job {
	if len(text) > MaxScript && mode != ModeRecover {
		return refused{w, notice(NoticeScriptTooLarge)}
	}
	text = bytes.Clone(text)
	reader, why := openText(text)
	if why != nil {
		return refused{w, why}
	}
	begin := func() Job { return w.newRun(client, text, reader, mode, start, position) }
	if saved, ok := reader.(*savedReader); ok && mode != ModeNotRun && saved.needsLua(undoNotesOf(text)) {
		return &awaitingLua{w: w, start: begin}
	}
	return begin()
}

func (w *Workspace) newRun(client int, text []byte, reader lineReader, mode RunMode, start string, position int) Job {
	w.noticeDirectUse()
	whole := mode == ModeWhole
	if whole {
		mode = ModeConsole
	}
	j := &run{w: w, mode: mode, whole: whole, text: text, reader: reader, staged: position, console: client, client: client, impatient: mode != ModeConsole}
	switch reader := reader.(type) {
	case *savedReader:
		if j.saved = reader; mode == ModeLoad || mode == ModeRecover {
			j.notes = undoNotesOf(text)
		}
	case *read.Reader:
		if j.pasted, reader.Database = reader, j.database; mode == ModeConsole || mode == ModeNotRun {
			reader.Asks, reader.Choices, reader.Earlier = mode == ModeConsole, start, j.resumeSpeaker
		}
	}
	switch mode {
	case ModeLoad:
		j.listed = bytes.Count(text[:j.size()], []byte{'\n'}) - listedTail
		if start == "" {
			start = w.options.Seed
		}
		if w.reset(seedLine(start)); w.history.canUnreset() {
			w.history.beforeReset.apart = true
		}
	case ModeNotRun:
		j.listNotRun()
		j.over, j.stopped = true, true
	}
	return j
}

func (j *run) size() int { return len(j.text) - len(j.notes) }

func (j *run) Step(s *Slice) {
	state := JobRunning
	for state == JobRunning && !j.over && s.more() {
		switch {
		case j.w.hasGarbage: // which the next turn collects
			s.end()
		case j.move != nil:
			j.continueMove()
		case j.current != nil:
			j.continueLine()
		case j.next == nil && !j.read():
			j.finish()
		case j.mustWait():
			state = JobWaiting
		case s.units > 1 && j.needsOwnTurn(), j.saved == nil && j.w.world.luaFor(j.next.Args) == LuaAwaited:
			s.end()
		default:
			j.start(s.time + j.w.offset)
		}
	}
	if j.over {
		state = JobOver
	}
	j.waiting = state == JobWaiting
	j.w.update.Job = j.progress(state)
}

func (j *run) read() bool {
	collector.Offer() // without this one, the reader's own offers would be declined
	if j.stopped || !j.reader.Next(&j.room.line) {
		return false
	}
	j.next = &j.room.line
	return true
}

func (j *run) database() int {
	if c := j.w.world.find(j.client); c != nil {
		return c.DB()
	}
	return 0
}

// mustWait holds a line back while its client is blocked. Directives that need no client pass.
func (j *run) mustWait() bool {
	if !j.held {
		j.w.expireWaits()
	}
	if !j.w.world.isBlocked(j.client) || j.next.IsDirective() && directiveName(j.next) != ":fill" {
		return false
	}
	if j.impatient {
		j.w.cancel(j.client, notice(NoticeDidNotWait))
	}
	return !j.impatient
}

func (j *run) start(now int64) {
	w, line := j.w, j.next
	if j.next = nil; j.held {
		now = j.heldAt
	}
	line.SetClock(now)
	if line.Args == nil {
		j.answer(line, &LineResult{Output: line.Refusal, Failed: true})
		return
	}
	if line.IsDirective() {
		j.postpone(line, 1)
		if j.control(line, now) {
			return
		}
	}
	w.world.pin(now)
	w.world.timeRead, j.dated = j.dated, false
	c := w.world.find(j.client)
	j.queued, j.out = c != nil && c.InMulti(), printout{readable: j.out.readable[:0], readableOnly: !w.options.Page}
	recording := w.options.Page && j.mode != ModeSetUp && j.mode != ModeRecover && j.size()-j.reader.Offset() < recordedTail
	j.room.execution = execution{world: w.world, number: j.client, line: line, marks: j.marksOf(line), recording: recording}
	if w.history.position()+1 == j.staged {
		j.stagedLine = line.Number
	}
	j.current = &j.room.execution
	j.continueLine()
}

func (j *run) marksOf(line *read.Line) marks {
	switch {
	case j.version == 1:
		return format1Marks(line)
	case j.saved != nil:
		return j.saved.marks
	}
	return marks{}
}

// postpone splits a repeated line, so that the rest of it starts later.
func (j *run) postpone(line *read.Line, runs int) {
	if line.Repeat > runs && !j.stopped {
		rest := *line
		rest.Repeat -= runs
		j.next = &rest
	}
	line.Repeat = runs
}

func (j *run) continueLine() {
	x := j.current
	over := x.step()
	if j.wants(x.line, isError(x.reply)) {
		j.out.add(x.line.Args, x.reply)
	}
	if over {
		j.endLine()
	}
}

func (j *run) endLine() {
	w, x := j.w, j.current
	j.current = nil
	j.postpone(x.line, x.runs)
	if x.line.IsDirective() {
		x.line.Args[0] = []byte(directiveName(x.line))
	}
	result := LineResult{Command: x.line.Echo(), Notice: x.refusal, Waiting: len(x.reply) == 0 && x.refusal == nil}
	joined := x.changed && j.changed > 0 && j.changed == w.history.lastChange
	w.commit(x, event{line: result.Command, setUp: j.mode == ModeSetUp, queued: j.queued, joined: joined}, &result)
	if j.whole && x.changed {
		j.changed = w.history.lastChange
	}
	w.offset, j.heldAt = w.offset+x.advance, j.heldAt+x.advance
	result.Failed = x.refusal != nil || j.out.failed
	if j.describe(x.line, &result, x.reply) && (x.recording || !w.reportPlain(&result, &j.out)) {
		j.out.into(&result)
		w.report(&result)
	}
	if w.world.woken != nil {
		if !j.wants(x.line, false) {
			w.world.woken = slices.DeleteFunc(w.world.woken, func(a answer) bool { return a.pushed })
		}
		w.reportWoken(result.Position, nil)
	}
}

// Stop keeps the runs of a repeated line that have returned, and takes back half a fill or half an undo.
func (j *run) Stop() {
	if j.stopped || j.over {
		return
	}
	if j.waiting {
		j.listNotRun()
	}
	stoppedMove := j.move
	j.stopped, j.next, j.move = true, nil, nil
	switch x := j.current; {
	case stoppedMove != nil:
		if j.w.discard(stoppedMove.world); stoppedMove.emptied {
			j.rebuild()
		}
	case x == nil:
	case x.fill == nil:
		j.endLine()
	case j.w.history.lost > 0:
		x.fill.count = x.fill.added + 1 // there is nothing to rebuild from
	default:
		j.current = nil
		j.rebuild()
	}
}

func (j *run) finish() {
	j.reportNothingRan()
	j.release()
	if j.impatient {
		j.w.cancel(j.console, notice(NoticeDidNotWait))
	}
	if j.notes != nil && !j.stopped {
		j.w.readUndoNotes(j.notes, j.caughtUp)
	}
	j.over = true
}

// release lets go of the clock and the clients that the text took over.
func (j *run) release() {
	w := j.w
	if j.dated = false; j.held {
		w.offset, j.held = j.heldAt-w.options.Now(), false
	}
	for _, number := range sortedNumbers(j.speakers) {
		if j.impatient {
			w.cancel(number, notice(NoticeDidNotWait))
		}
		if !w.consoles[number] {
			w.cancel(number, notice(NoticeCancelled))
			w.disconnect(number)
		}
	}
	j.speakers, j.client = nil, j.console
}
