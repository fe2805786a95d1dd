package zset

import "zset-playground/zset/trace"

// Measure gives what some operations on the set cost its index in all, and the index's size afterwards.
// Nothing is recorded meanwhile. A listpack has no index, and costs nothing.
func (s *Set) Measure(operations func()) trace.Cost {
	meter, recorder := &trace.Recorder{Muted: true}, s.env.Recorder
	s.env.Recorder = meter
	operations()
	s.env.Recorder = recorder
	return meter.Cost
}
