package zset

import (
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// conversionWatch records a conversion: the first pairs one by one, then the rest in strides.
// Its methods do nothing on nil.
type conversionWatch struct {
	set          *Set
	converted    *linked
	alone        bool // no recorded operation surrounds it
	pairs, bytes int
	insert       trace.Recorder // the facts of the latest pair's insert
	comparisons  int
}

const (
	pairsMovedSlowly  = 5
	conversionStrides = 6
)

// watchConversion records even when the command has no room left, since a set converts only once.
func (s *Set) watchConversion(converted *linked, cause trace.Cause, value int) *conversionWatch {
	if s.env.Recorder == nil {
		return nil
	}
	w := &conversionWatch{set: s, converted: converted, alone: s.recorder == nil, pairs: s.Len(), bytes: s.RedisBytes()}
	if w.alone {
		s.open(s.env.Recorder, trace.Began{Operation: trace.Reshape}, nil)
	}
	s.recorder.Add(trace.Converting{Cause: cause, Value: value, Pairs: w.pairs})
	w.moved(converted.list.Header())
	return w
}

func (w *conversionWatch) moving() {
	if w != nil {
		w.insert.Facts = w.insert.Facts[:0]
		w.converted.list.RecordSteps(&w.insert)
	}
}

func (w *conversionWatch) moved(ref node.Ref) {
	if w == nil {
		return
	}
	l, recorder := w.converted, w.set.recorder
	l.list.Record(nil)
	count := l.list.Len()
	var path []trace.NodeID
	for _, fact := range w.insert.Facts {
		switch fact := fact.(type) {
		case trace.Compared:
			if fact.With != 0 {
				w.comparisons++
			}
			if fact.Taken {
				path = append(path, fact.With)
			}
		case trace.Drew:
			if count <= pairsMovedSlowly {
				recorder.Add(fact)
			}
		}
	}
	if count <= pairsMovedSlowly || count == w.pairs || count%(w.pairs/conversionStrides+1) == 0 {
		recorder.Add(w.set.copyPack(count))
		recorder.Add(l.list.Window(nil, ref))
		recorder.Add(l.dict.Copy(l.nodes.At(ref).Hash))
		recorder.Add(trace.Moved{Pairs: count, Last: trace.NodeID(ref), Hash: l.nodes.At(ref).Hash, Path: path, Comparisons: w.comparisons})
	}
}

func (w *conversionWatch) done() {
	if w == nil {
		return
	}
	s := w.set
	s.recorder.Add(trace.Converted{Before: w.bytes, After: s.RedisBytes()})
	s.linked.record(s.recorder)
	if w.alone {
		s.close(trace.Done, 0, 0)
	}
}
