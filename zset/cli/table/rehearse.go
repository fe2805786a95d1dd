package table

import "zset-playground/zset/engine"

// Rehearse runs a command on an empty engine of its own, so that the engine, and no copy of its
// rules, judges a correction.
func Rehearse(args [][]byte) []byte {
	return engine.New(engine.Options{MaxMemory: 4 << 20}).NewClient(nil).Do(args)
}
