package workspace

import (
	"zset-playground/visualize"
	"zset-playground/wasm/record"
	"zset-playground/zset/trace"
)

const keptTraces = 512

// traces are those of recent lines. A nil trace says that the line has nothing to show.
type traces struct {
	recent []tracedLine
	epoch  int // grows when positions change their meaning
}

type tracedLine struct {
	position int
	trace    *trace.Trace
}

func (t *traces) add(position int, recorded *trace.Trace) {
	if len(t.recent) == keptTraces {
		t.recent = t.recent[:copy(t.recent, t.recent[keptTraces/4:])]
	}
	t.recent = append(t.recent, tracedLine{position, recorded})
}

func (t *traces) forgetAfter(position int) {
	kept := t.recent[:0]
	for _, line := range t.recent {
		if line.position <= position {
			kept = append(kept, line)
		}
	}
	t.recent = kept
	t.epoch++
}

// Storyboard is the picture of the line at a position, or at a negative one of the line that was last traced.
func (w *Workspace) Storyboard(position int, fit visualize.Fit) Staged {
	if recent := w.traces.recent; position < 0 && len(recent) > 0 {
		position = recent[len(recent)-1].position
	}
	for _, line := range w.traces.recent {
		if line.position == position {
			return Staged{Storyboard: storyboard(line.trace, fit), Position: position}
		}
	}
	return Staged{Forgotten: 0 < position && position <= len(w.history.events)}
}

func storyboard(recorded *trace.Trace, fit visualize.Fit) *visualize.Storyboard {
	if recorded == nil {
		return nil
	}
	board := record.Storyboard(recorded, fit)
	return &board
}

// recall is the job that remakes a trace in a world of its own.
type recall struct {
	*replay
	w       *Workspace
	epoch   int
	stopped bool
}

// Recall makes the job after which a forgotten line has its storyboard again.
func (w *Workspace) Recall(position int) Job {
	if position < 1 || position > len(w.history.events) {
		return refused{w: w}
	}
	return &recall{replay: w.newReplay(w.history.events[:position], position), w: w, epoch: w.traces.epoch}
}

func (j *recall) Stop() { j.stopped = true }

func (j *recall) Step(s *Slice) {
	report := JobReport{State: JobRunning, Kind: WorkReplay}
	for report.State == JobRunning && s.more() {
		if j.stopped || j.epoch != j.w.traces.epoch {
			report.State = JobOver
		} else if j.step() {
			report.State, report.Complete = JobOver, true
			j.w.traces.add(j.recordAt, j.trace)
		}
	}
	if report.State == JobOver {
		j.w.discard(j.world)
	}
	report.Done, report.Total = j.progress()
	j.w.update.Job = report
}
