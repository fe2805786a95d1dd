package lua

import (
	"context"
	"runtime"
	"strconv"
	"time"

	glua "github.com/yuin/gopher-lua"
)

// Limits on one run of a script.
const (
	MaxSteps  = 20_000_000 // instructions, and their worth of work in libraries and commands
	MaxTime   = 5 * time.Second
	MaxMemory = 192 << 20 // a list of a million members fits, and a bomb fills it before MaxTime
	MaxString = 64 << 20
	MaxSource = 1 << 20
)

const (
	stepsPerLook = 256
	bytesPerStep = 64 // when they are only copied
	// The heap cannot grow by much in this time, and a short script never pays for weighing it.
	weighEvery = 2 * time.Millisecond
)

var (
	errSteps  = "ERR script exceeds the limit of " + strconv.Itoa(MaxSteps) + " steps"
	errTime   = "ERR script exceeds the limit of " + strconv.Itoa(int(MaxTime/time.Second)) + " seconds"
	errMemory = "ERR script exceeds the limit of " + strconv.Itoa(MaxMemory>>20) + " MiB of memory"
	errString = "ERR script exceeds the limit of " + strconv.Itoa(MaxString>>20) + " MiB in one string"
)

var closed = make(chan struct{})

func init() {
	close(closed)
	// gopher-lua fills an array up to any index below this, so t[60000000] = 1 would take a gigabyte.
	glua.MaxArrayIndex = 1 << 17
}

// meter counts a script's work. It is the context that the virtual machine asks before each instruction,
// so once a limit is reached every instruction fails, and pcall cannot go on.
type meter struct {
	steps, nextLook int
	again           bool
	began, weighed  time.Time
	lightest        int // the heap, since the script began
	stopped         string
	heap            heap
}

func (m *meter) Deadline() (time.Time, bool) { return time.Time{}, false }
func (m *meter) Value(any) any               { return nil }
func (m *meter) Err() error                  { return context.Canceled }

func (m *meter) Done() <-chan struct{} {
	if m.steps++; m.steps < m.nextLook || m.look() {
		return nil
	}
	return closed
}

func (m *meter) start(again bool) { *m = meter{nextLook: stepsPerLook, again: again, heap: m.heap} }

// afford counts work and says whether the script may go on.
func (m *meter) afford(steps int) bool {
	m.steps += steps
	return m.steps < m.nextLook || m.look()
}

func (m *meter) stop(why string) bool {
	if m.nextLook = 0; m.stopped == "" {
		m.stopped = why
	}
	return false
}

func (m *meter) look() bool {
	allowance, now := 1, time.Now()
	if m.again {
		allowance = 2
	}
	if m.began.IsZero() {
		m.began, m.weighed = now, now
	}
	switch {
	case m.stopped != "":
		return false
	case m.steps > allowance*MaxSteps:
		return m.stop(errSteps)
	case !m.again && now.Sub(m.began) > MaxTime:
		return m.stop(errTime)
	case now.Sub(m.weighed) > weighEvery:
		if m.weighed = now; !m.fits(allowance * MaxMemory) {
			return m.stop(errMemory)
		}
	}
	m.nextLook = m.steps + stepsPerLook
	return true
}

func (m *meter) fits(limit int) bool {
	growth, full := m.growth(), limit*5/4 // the margin is for garbage
	if growth > full {
		runtime.GC()
		return m.growth() <= limit
	}
	if m.heap.tidy(m.lightest+growth) && m.growth() > largestSmall {
		m.heap.growTo(m.lightest + full)
	}
	return true
}

func (m *meter) growth() int {
	size, _ := weighHeap()
	if m.lightest == 0 || size < m.lightest {
		m.lightest = size
	}
	return size - m.lightest
}

func (c call) spend(steps int) {
	if !c.afford(steps) {
		c.fail(c.stopped)
	}
}

// grow comes before a string gains some bytes and so reaches a size.
func (c call) grow(by, size int) {
	if size > MaxString {
		c.stop(errString)
	}
	c.spend(1 + by/bytesPerStep)
}

// add appends to a string that is being built.
func (c call) add(built []byte, text string) []byte {
	c.grow(len(text), len(built)+len(text))
	return append(built, text...)
}
