package record

import "zset-playground/zset/trace"

const keylessShown = 8 // in a row

// keylessCall is a script's call that names no key, such as TIME. It has no picture of its own,
// so it waits to be told beside the key of the next call, or else of the one before.
type keylessCall struct {
	command trace.Command
	reply   trace.Replied
}

func (r *Recording) tellKeyless(db int, key []byte) {
	for _, call := range r.keyless {
		if !r.recorder.Full() {
			beside := watch(r.engine, db, key, 0, nil, nil)
			r.recorder.StartCommand(call.command)
			r.show(beside)
			r.recorder.Add(call.reply)
		}
	}
	r.keyless = nil
}
