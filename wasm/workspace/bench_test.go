package workspace

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"zset-playground/wasm/wire"
)

func paste(lines int) string {
	var text strings.Builder
	for i := range lines {
		text.WriteString("ZADD board " + strconv.Itoa(i*7919%1_000_003) + " player:" + strconv.Itoa(i) + "\n")
	}
	return text.String()
}

func host(w *Workspace, text string, mode RunMode) { finish(w, w.Run(1, []byte(text), mode, "")) }

// finish runs a job as the wasm does, in slices whose updates are encoded.
func finish(w *Workspace, job Job) {
	var out []byte
	for state := JobRunning; state == JobRunning; {
		job.Step(w.NewSlice(20))
		update := w.Flush()
		out, state = wire.Append(out[:0], update), update.Job.State
	}
}

func BenchmarkWork(b *testing.B) {
	options := Options{Seed: "7", Page: true, Now: func() int64 { return time.Now().UnixMilli() }}
	for _, work := range [][2]string{{"fill", ":fill board 1000000\n"}, {"paste", paste(100_000)}} {
		name, text := work[0], work[1]
		b.Run(name+"/run", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				host(New(options), text, ModeConsole)
			}
		})
		b.Run(name+"/reopen", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				host(New(options), ":version 1\n"+text+":end\n", ModeLoad)
			}
		})
		b.Run(name+"/export", func(b *testing.B) {
			w := New(options)
			host(w, text, ModeConsole)
			b.ReportAllocs()
			for b.Loop() {
				finish(w, w.Export())
			}
		})
		b.Run(name+"/undo", func(b *testing.B) {
			w := New(options)
			host(w, text, ModeConsole)
			b.ReportAllocs()
			for b.Loop() {
				host(w, "ZADD board 1 late\n:undo", ModeConsole)
			}
		})
	}
}
