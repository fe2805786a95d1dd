package workspace

import (
	"zset-playground/zset/cli/read"
	"zset-playground/zset/trace"
)

// replay rebuilds a world from events. It touches nothing else, so it can be dropped at any moment.
type replay struct {
	world    *world
	events   []event
	next     int
	reader   savedReader
	line     read.Line
	current  execution // of that line, unless it has no world
	recordAt int       // a position, or 0
	trace    *trace.Trace

	done, total int
}

func (w *Workspace) newReplay(events []event, recordAt int) *replay {
	r := &replay{world: newWorld(w.now, w.options.Lua), events: events, recordAt: recordAt}
	r.world.pin(w.now())
	for i := range events {
		r.total++
		if events[i].line[0] == ':' {
			events[i].read(&r.line, &r.reader)
			r.total += fillSize(&r.line)
		}
	}
	return r
}

func fillSize(line *read.Line) int {
	if (len(line.Args) == 3 || len(line.Args) == 5) && isDirective(line, ":fill") {
		return fillCount(line.Args[2])
	}
	return 0
}

func (r *replay) step() (over bool) {
	e, x := &r.events[r.next], &r.current
	if x.world == nil {
		if e.time != 0 {
			r.world.pin(e.time)
		}
		e.read(&r.line, &r.reader)
		*x = execution{world: r.world, number: e.client, line: &r.line, marks: r.reader.marks, recording: r.next+1 == r.recordAt}
	}
	if !x.step() {
		return false
	}
	r.next++
	r.done += 1 + fillSize(x.line)
	if c := r.world.find(e.client); c != nil && !x.line.IsDirective() {
		c.waitsSince = r.next
	}
	if x.recording {
		r.trace = x.trace
	}
	x.world, x.fill, r.world.woken = nil, nil, nil
	return r.next == len(r.events)
}

func (r *replay) progress() (done, total int) {
	if r.current.fill != nil {
		return r.done + r.current.fill.added, r.total
	}
	return r.done, r.total
}
