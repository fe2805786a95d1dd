package zset

import "zset-playground/zset/trace"

func (s *Set) copyPack(foci ...int) trace.Pack { return s.pack.Copy(2, foci...) }

// recordPairs makes sure that the trace has the pairs near the foci.
func (s *Set) recordPairs(foci ...int) {
	if s.Len() > trace.WholePack {
		s.recorder.Add(s.copyPack(foci...))
	}
}

func (s *Set) recordRead(read trace.Read) {
	if s.recorder != nil {
		s.reportRead(read)
	}
}

func (s *Set) reportRead(read trace.Read) {
	stop := read.Passed
	if read.Backward {
		stop = s.Len() - 1 - stop
	}
	s.recordPairs(stop)
	s.recorder.Add(read)
}

func (s *Set) recordRun(run pairRun, reverse bool) {
	first, last := run.index, run.index+run.count
	if reverse {
		first, last = s.Len()-1-first, s.Len()-1-last
	}
	s.recordPairs(first, last)
	s.recorder.Add(trace.Walked{First: first + 1, Count: run.count})
}

func (s *Set) recordSplice(index, pairs, oldSize, shifted int) {
	if s.recorder != nil {
		s.recorder.Add(trace.Spliced{
			Index: index, Pairs: pairs, Bytes: len(s.pack) - oldSize, Shifted: shifted, After: s.copyPack(index),
		})
	}
}
