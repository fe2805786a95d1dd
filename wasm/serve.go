//go:build wasip1

package main

import (
	"zset-playground/visualize"
	"zset-playground/wasm/record"
	"zset-playground/wasm/survey"
	"zset-playground/wasm/wire"
	"zset-playground/wasm/workspace"
	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/table"
	"zset-playground/zset/resp"
)

// keptReply is the largest buffer that is used again. The storyboard of a large set takes about a megabyte.
const keptReply = 4 << 20

// hosted is a workspace with its unfinished jobs, both under numbers that the host chose.
type hosted struct {
	*workspace.Workspace
	jobs map[int]workspace.Job
}

var (
	workspaces = map[int]*hosted{}
	latest     *hosted // that a request named
	out        []byte
)

// arguments are read from the front.
type arguments [][]byte

func (a *arguments) bytes() []byte {
	first := (*a)[0]
	*a = (*a)[1:]
	return first
}

func (a *arguments) text() string { return string(a.bytes()) }

func (a *arguments) number() int {
	n, _ := ascii.ParseInt(a.bytes())
	return n
}

func (a *arguments) optionalNumber() int {
	if len(*a) == 0 {
		return 0
	}
	return a.number()
}

// fit takes all that are left.
func (a *arguments) fit() (fit visualize.Fit) {
	wire.Fill(&fit, *a)
	return fit
}

func serve(a arguments) []byte {
	name, id := RequestName(a.text()), a.number()
	if latest = workspaces[id]; cap(out) > keptReply {
		out = nil
	}
	switch name {
	case RequestOpen:
		options := workspace.Options{Seed: a.text(), Page: a.number() == 1, Now: now, Lua: &lua}
		if len(a) > 0 {
			frozenAt := int64(a.number())
			options.Now = func() int64 { return frozenAt }
		}
		latest = &hosted{workspace.New(options), map[int]workspace.Job{}}
		workspaces[id], out = latest, wire.Append(out[:0], nil)
	case RequestDrop:
		delete(workspaces, id)
		latest, out = nil, wire.Append(out[:0], nil)
	case RequestFeed:
		latest.Write(a.number(), a.bytes())
		out = latest.collect(out[:0])
	case RequestInspect:
		out = latest.Inspect(out[:0], a.number(), a.bytes(), a.number(), a.number())
	case RequestCollect:
		out = latest.collect(out[:0])
	default:
		out = wire.Append(out[:0], latest.answer(name, &a))
	}
	return out
}

func (w *hosted) answer(name RequestName, a *arguments) any {
	switch name {
	case RequestEstimate:
		return workspace.Estimate(a.bytes())
	case RequestAttach:
		w.Attach(a.number())
		return nil
	case RequestConnect:
		w.Connect(a.number())
		return nil
	case RequestDetach:
		w.Detach(a.number())
	case RequestCancel:
		w.Cancel(a.number())
	case RequestTick:
		w.Tick()
	case RequestWrite:
		var numbers []int
		var chunks [][]byte
		for len(*a) > 0 {
			numbers, chunks = append(numbers, a.number()), append(chunks, a.bytes())
		}
		w.WriteAll(numbers, chunks)
	case RequestClose:
		w.Close(a.number())
	case RequestRun, RequestRecall, RequestExport, RequestStep, RequestStop:
		return w.work(name, a)
	default:
		return w.look(name, a)
	}
	return w.flush()
}

// look answers the requests that run no command. Apart from the others it can be a plain function, which is smaller.
func (w *hosted) look(name RequestName, a *arguments) any {
	switch name {
	case RequestStoryboard:
		return w.Storyboard(a.number(), a.fit())
	case RequestRest:
		return w.Rest(a.number(), a.bytes(), record.Focus{Rank: a.number(), Member: a.text()}, a.fit())
	case RequestKeys:
		return w.Keys(a.number(), a.bytes(), a.number())
	case RequestSettings:
		return w.Settings()
	case RequestComplete:
		return w.Complete(a.number(), a.text())
	case RequestReference:
		return table.Reference()
	case RequestSurvey:
		var plan survey.IndexPlan
		wire.Fill(&plan, *a)
		return survey.Run(plan)
	}
	panic("unknown request")
}

func (w *hosted) flush() *workspace.Update {
	update := w.Flush()
	return &update
}

// work gives a job, new or not, its turn.
func (w *hosted) work(name RequestName, a *arguments) *workspace.Update {
	id, slice := a.number(), w.NewSlice(a.number())
	switch name {
	case RequestRun:
		w.jobs[id] = w.RunStaging(a.number(), a.bytes(), workspace.RunMode(a.text()), a.text(), a.optionalNumber())
	case RequestRecall:
		w.jobs[id] = w.Recall(a.number())
	case RequestExport:
		w.jobs[id] = w.Export()
	case RequestStop:
		w.jobs[id].Stop()
	}
	w.jobs[id].Step(slice)
	update := w.flush()
	if update.Job.State == workspace.JobOver {
		delete(w.jobs, id)
	}
	return update
}

func (w *hosted) collect(dst []byte) []byte {
	deliveries, reply := w.Deliveries(), resp.Writer{Buf: dst}
	reply.Array(1 + 2*len(deliveries))
	reply.Int(int(w.NextTimeout()))
	for _, delivery := range deliveries {
		if reply.Int(delivery.Connection); delivery.Closed {
			reply.Null()
		} else {
			reply.Bulk(delivery.Bytes)
		}
	}
	return reply.Buf
}
