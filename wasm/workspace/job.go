package workspace

import (
	"runtime"

	"zset-playground/zset/collector"
)

// Job is work that runs in slices. A workspace must do nothing else that changes it
// while a job other than a recall is in the state JobRunning.
type Job interface {
	// Step works until the slice is over, and reports in the workspace's next Update.
	Step(s *Slice)
	// Stop gives up. The job must still be stepped until it is over.
	Stop()
}

// Slice is a turn of limited length.
type Slice struct {
	now   func() int64
	time  int64 // when the latest unit began
	until int64
	units int
}

// unitsPerSlice ends a slice even where the clock stands still.
const unitsPerSlice = 20_000

// NewSlice starts a turn.
func (w *Workspace) NewSlice(milliseconds int) *Slice {
	if w.hasGarbage {
		w.hasGarbage = false
		runtime.GC() // safe in the packed module, where only direct calls lead here
	}
	return &Slice{now: w.options.Now, until: w.options.Now() + int64(milliseconds)}
}

// more counts a unit of work and says whether to do it. The first is always allowed.
func (s *Slice) more() bool {
	collector.Offer()
	s.units++
	s.time = s.now()
	return s.units == 1 || s.units <= unitsPerSlice && s.time < s.until
}

func (s *Slice) end() { s.until = 0 }

// refused is a job that is over before it starts.
type refused struct {
	w   *Workspace
	why *SessionNotice
}

func (j refused) Step(*Slice) { j.w.update.Job = JobReport{State: JobOver, Refusal: j.why} }
func (refused) Stop()         {}
