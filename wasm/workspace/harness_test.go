package workspace

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/visualize"
	"zset-playground/wasm/record"
)

var fit = visualize.Fit{Width: 1200, Node: 80, Fold: 60, Buckets: 16, Bytes: 120, Rows: 10}

// page plays the page's part: it owns the real clock and a copy of the script.
type page struct {
	*Workspace
	t       testing.TB
	clock   int64
	lua     testLua
	body    string
	notes   string
	last    Update
	results []LineResult
}

func newPage(t testing.TB) *page {
	p := &page{t: t, clock: 1_800_000_000_000}
	p.Workspace = New(Options{Seed: "7", Page: true, Lua: &p.lua, Now: func() int64 { return p.clock }})
	p.Attach(1)
	p.Attach(2)
	return p
}

func (p *page) flush() []LineResult {
	if p.last = p.Flush(); p.last.Rewritten {
		p.body = ""
	}
	if p.body += p.last.Script; p.last.Renoted {
		p.notes = p.last.UndoNotes
	}
	p.last.Results = unfolded(p.last.Results)
	p.results = append(p.results, p.last.Results...)
	return p.last.Results
}

func unfolded(results []LineResult) (all []LineResult) {
	for _, head := range results {
		texts := strings.Split(string(head.Plain), "\x00")
		head.Plain = nil
		all = append(all, head)
		for n := 1; 2*n < len(texts); n++ {
			event := head.Event + n
			all = append(all, LineResult{Client: head.Client, Line: head.Line + n, Command: texts[2*n-1], Output: texts[2*n], Event: event, Position: event})
		}
	}
	return all
}

// step gives a job one unit of work.
func (p *page) step(job Job) JobReport {
	job.Step(p.NewSlice(0))
	p.flush()
	return p.last.Job
}

func (p *page) finish(job Job) []LineResult {
	p.results = nil
	for p.step(job).State == JobRunning {
	}
	return p.results
}

func (p *page) as(client int, text string) []LineResult {
	return p.finish(p.Run(client, []byte(text), ModeConsole, ""))
}

// run gives the last line's output, or the id of the notice that stands in for it.
func (p *page) run(text string) string {
	p.t.Helper()
	results := p.as(1, text)
	require.NotEmpty(p.t, results, text)
	last := results[len(results)-1]
	if last.Output == "" && last.Notice != nil {
		return string(last.Notice.ID)
	}
	return last.Output
}

func (p *page) load(text string) []LineResult { return p.finish(p.Run(1, []byte(text), ModeLoad, "")) }

func (p *page) wait(ms int64) []LineResult {
	p.clock += ms
	p.Tick()
	return p.flush()
}

func (p *page) script() string {
	if p.flush(); p.last.Timed {
		return p.body + ":clock " + strconv.FormatInt(p.clock+p.last.Offset, 10) + "\n:end\n"
	}
	return p.body + ":end\n"
}

// reopened is the exported script, opened much later.
func (p *page) reopened() *page { return p.opening(p.script()) }

// reloaded is the page's own saved copy, opened much later.
func (p *page) reloaded() *page { return p.opening(p.script() + p.notes) }

func (p *page) opening(script string) *page {
	other := newPage(p.t)
	other.clock = p.clock + 30*day
	other.load(script)
	require.True(p.t, other.last.Job.Complete, script)
	return other
}

func (p *page) reloadedAtOnce() *page {
	other := newPage(p.t)
	other.clock = p.clock
	other.load(p.script() + p.notes)
	return other
}

// restarted is a new engine, rebuilt from what the page holds.
func (p *page) restarted() *page {
	other := newPage(p.t)
	other.clock = p.clock
	other.finish(other.Run(1, []byte(p.script()+p.notes), ModeRecover, ""))
	require.True(p.t, other.last.Job.Complete)
	return other
}

func (p *page) data() string {
	var text strings.Builder
	for job, state := p.Export(), JobRunning; state == JobRunning; {
		report := p.step(job)
		text.WriteString(report.Text)
		state = report.State
	}
	return text.String()
}

// sortedData is for comparing workspaces whose key tables have grown differently.
func (p *page) sortedData() []string {
	lines := map[string]bool{}
	for line := range strings.Lines(p.data()) {
		lines[line] = true
	}
	return slices.Sorted(maps.Keys(lines))
}

func (p *page) received(connection int) (text string, closed bool) {
	p.flush()
	var others []Delivery
	for _, delivery := range p.Deliveries() {
		if delivery.Connection == connection {
			text, closed = text+string(delivery.Bytes), closed || delivery.Closed
		} else {
			others = append(others, delivery)
		}
	}
	p.deliveries = others
	return text, closed
}

func (p *page) towers(key string) (heights string) {
	wide := fit
	wide.Width *= 10
	for _, column := range p.Rest(1, []byte(key), record.Focus{}, wide).Frames[0].Lanes[0].Skiplist.Columns[1:] {
		heights += " " + strconv.Itoa(len(column.Cells))
	}
	return heights
}
