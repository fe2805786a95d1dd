package workspace

import (
	"slices"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/print"
	"zset-playground/zset/resp"
)

func (w *Workspace) report(result *LineResult) { w.update.Results = append(w.update.Results, *result) }

// reportPlain adds a result to the last one's Plain, if it has nothing to say but its command and output.
func (w *Workspace) reportPlain(result *LineResult, out *printout) bool {
	if len(w.update.Results) == 0 || result.Failed || result.Waiting || result.Hint != nil || result.Notice != nil ||
		out.exact != nil || out.size > longestPlain {
		return false
	}
	last := &w.update.Results[len(w.update.Results)-1]
	if last.Plain == nil {
		w.plainLines = 0
	}
	if n := w.plainLines + 1; result.Client != last.Client || result.Line != last.Line+n ||
		result.Event != last.Event+n || result.Position != result.Event {
		return false
	}
	start := len(w.plain) - len(last.Plain)
	w.plain = append(append(append(append(w.plain, 0), result.Command...), 0), out.readable...)
	last.Plain = w.plain[start:]
	w.plainLines++
	return true
}

// longestPlain is the bytes of a reply that is worth copying to save a result of its own.
const longestPlain = 1 << 10

// printout gathers the replies to one line.
type printout struct {
	readable, exact []byte // exact is nil while it is the same
	size            int    // as printed, escapes included
	failed          bool
	readableOnly    bool // for a program, which is never shown the escapes
}

func (p *printout) add(args [][]byte, reply []byte) {
	if len(reply) == 0 || p.size > MaxShown {
		return
	}
	if p.size+longestEscape*len(reply) > MaxShown {
		if size := p.size + escapedSize(reply); size > MaxShown {
			p.size = size
			return
		}
	}
	p.write(args, reply)
	if p.size = max(len(p.readable), len(p.exact)); p.size > MaxShown {
		p.readable, p.exact = nil, nil
	}
}

const longestEscape = len(`\xff`)

// escapedSize is the length of some bytes as redis-cli prints them.
func escapedSize(text []byte) int {
	size := len(text)
	for _, b := range text {
		switch {
		case b == '"' || b == '\\' || b == '\n' || b == '\r' || b == '\t':
			size++
		case b < ' ' || b > '~':
			size += longestEscape - 1
		}
	}
	return size
}

func (p *printout) write(args [][]byte, reply []byte) {
	p.failed = p.failed || isError(reply)
	start := len(p.readable)
	if start > 0 {
		p.readable = append(p.readable, '\n')
	}
	p.readable = print.Print(slices.Grow(p.readable, len(reply)*3/2), args, reply, print.Style{})
	if p.readableOnly || p.exact == nil && ascii.Valid(p.readable[start:]) {
		return
	}
	if p.exact == nil {
		p.exact = append([]byte{}, p.readable[:start]...)
	}
	if start > 0 {
		p.exact = append(p.exact, '\n')
	}
	p.exact = print.Print(p.exact, args, reply, print.Style{Exact: true})
}

func (p *printout) into(result *LineResult) {
	result.Output, result.Exact, result.Failed = string(p.readable), string(p.exact), result.Failed || p.failed
	if p.size > MaxShown {
		result.Notice = notice(NoticeReplyTooLong)
	}
}

func isError(reply []byte) bool { return len(reply) > 0 && resp.Kind(reply[0]) == resp.Error }

// commit keeps a line that has returned, with its trace, and notes its place in the result.
func (w *Workspace) commit(x *execution, e event, result *LineResult) {
	w.world.pinned = false
	if x.refusal != nil {
		return
	}
	e.line, e.client, e.changed, e.advance, e.format1 = x.kept(e.line), x.number, x.changed, x.advance, x.marks.format1
	// A kept failure is not run again, so a replay could not tell whether it had asked for the time.
	if w.world.timeRead || len(w.world.failures.written) > 0 {
		e.time = w.world.time
	}
	position := w.keep(e)
	result.Event, result.Position = position, position
	if c := w.world.find(x.number); c != nil && !x.line.IsDirective() {
		c.waitsSince = position
	}
	if x.trace != nil {
		w.traces.add(position, x.trace)
	} else if x.recording || x.line.IsDirective() && x.fill == nil {
		result.Position = 0
	}
}

// reportWoken passes on the answers to waits that the line at a position has ended, and the messages that it published.
func (w *Workspace) reportWoken(position int, why *SessionNotice) {
	for _, woken := range w.world.woken {
		result := LineResult{Client: woken.client.number, Woken: true, Position: position, Notice: why}
		if woken.pushed {
			result = LineResult{Client: result.Client, Pushed: true}
		}
		if w.connection(result.Client) != nil {
			w.deliver(result.Client, woken.reply)
			if woken.pushed {
				continue
			}
		}
		var out printout
		out.add(nil, woken.reply)
		out.into(&result)
		w.report(&result)
	}
	w.world.woken = nil
}

// reportGivenUp is reportWoken for waits that no line ended, which therefore become events.
func (w *Workspace) reportGivenUp(why *SessionNotice) {
	for _, woken := range w.world.woken {
		if !woken.pushed {
			w.keep(event{line: ":cancel", client: woken.client.number})
		}
	}
	w.reportWoken(0, why)
}
