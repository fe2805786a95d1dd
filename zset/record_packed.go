package zset

import (
	"slices"

	"zset-playground/zset/listpack"
	"zset-playground/zset/trace"
)

const (
	wholePack       = 130 // pairs; Redis's default limit fits
	pairsAround     = 24
	dataBytesCopied = 32
)

// copyPack copies a listpack's pairs, or of a long one those near its ends and near the foci.
func (s *Set) copyPack(foci ...int) trace.Pack {
	length := s.Len()
	pack := trace.Pack{Header: slices.Clone(s.pack[:listpack.First]), Size: len(s.pack), Length: length}
	foci = append(foci, 0, length)
	for at, index := listpack.First, 0; at < s.pack.End(); at, index = s.nextPair(at), index+1 {
		pack.Longest = max(pack.Longest, len(s.pack.At(at).Bytes(nil)))
		near := length <= wholePack
		for _, focus := range foci {
			near = near || focus-pairsAround <= index && index <= focus+pairsAround
		}
		if near {
			pair := trace.Pair{Index: index, Member: s.copyEntry(at), Score: s.copyEntry(s.pack.Next(at))}
			pack.Pairs = append(pack.Pairs, pair)
		}
	}
	return pack
}

func (s *Set) copyEntry(at int) trace.Entry {
	head, data := s.pack.Sizes(at)
	kept := min(data, dataBytesCopied)
	bytes := slices.Concat(s.pack[at:at+head+kept], s.pack[at+head+data:s.pack.Next(at)])
	return trace.Entry{
		Text: trace.Text(s.pack.At(at).Bytes(nil)), Encoding: s.pack.Encoding(at), Offset: at,
		Head: bytes[:head], Data: bytes[head : head+kept], DataSize: data, Back: bytes[head+kept:],
	}
}

// recordPairs makes sure that the trace has the pairs near the foci.
func (s *Set) recordPairs(foci ...int) {
	if s.Len() > wholePack {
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
