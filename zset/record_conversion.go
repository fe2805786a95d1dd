package zset

import (
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// conversionWatch records a conversion: the first pairs one by one, then the rest in strides.
// Its methods do nothing on nil.
type conversionWatch struct {
	set          *Set
	converted    *indexed
	alone        bool // no recorded operation surrounds it
	pairs, bytes int
	insert       trace.Recorder // the facts of the latest pair's insert, and the cost of all
}

const (
	pairsMovedSlowly  = 5
	conversionStrides = 6
)

// watchConversion records even when the command has no room left, since a set converts only once.
func (s *Set) watchConversion(converted *indexed, cause trace.Cause, value int) *conversionWatch {
	if s.env.Recorder == nil || s.env.Recorder.Muted {
		return nil
	}
	w := &conversionWatch{set: s, converted: converted, alone: s.recorder == nil, pairs: s.Len(), bytes: s.RedisBytes()}
	if w.alone {
		s.open(s.env.Recorder, &trace.Began{Operation: trace.Reshape}, nil)
	}
	s.recorder.Add(trace.Converting{Cause: cause, Value: value, Pairs: w.pairs})
	w.moved(node.None)
	return w
}

// shown says that the conversion is seen when a number of pairs have moved.
func (w *conversionWatch) shown(count int) bool {
	return count <= pairsMovedSlowly || count == w.pairs || count%(w.pairs/conversionStrides+1) == 0
}

func (w *conversionWatch) moving() {
	if w != nil {
		w.insert = trace.Recorder{Cost: w.insert.Cost, Muted: !w.shown(w.converted.order.Len() + 1)}
		w.converted.order.Record(&w.insert)
	}
}

func (w *conversionWatch) moved(ref node.Ref) {
	if w == nil {
		return
	}
	x, recorder := w.converted, w.set.recorder
	x.order.Record(nil)
	moved := trace.Moved{Pairs: x.order.Len(), Last: trace.NodeID(ref), Comparisons: w.insert.Cost.Comparisons}
	if !w.shown(moved.Pairs) {
		return
	}
	for _, fact := range w.insert.Facts {
		if compared, ok := fact.(trace.Compared); ok && compared.Taken {
			moved.Path = append(moved.Path, compared.With)
		} else if drew, ok := fact.(trace.Drew); ok && moved.Pairs <= pairsMovedSlowly {
			recorder.Add(drew)
		}
	}
	if ref != node.None {
		moved.Hash = x.nodes.At(ref).Hash
	}
	recorder.Cost.Bytes = x.order.Bytes()
	recorder.Add(w.set.copyPack(moved.Pairs))
	recorder.Add(x.order.Copy(ref))
	recorder.Add(x.dict.Copy(moved.Hash))
	recorder.Add(moved)
}

func (w *conversionWatch) done() {
	if w == nil {
		return
	}
	s := w.set
	s.recorder.Add(trace.Converted{Before: w.bytes, After: s.RedisBytes()})
	s.record(s.recorder)
	if w.alone {
		s.close(trace.Done, 0, 0)
	}
}
