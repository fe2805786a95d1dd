package intset

import (
	"slices"
	"strconv"

	"zset-playground/zset/trace"
)

// Copy copies the integers, or of a long intset those near its ends and near a focus.
func (s Intset) Copy(focus int) trace.Pack {
	pack, width := trace.Pack{Header: slices.Clone(s[:First]), Size: len(s), Length: s.Len()}, s.Width()
	for index := range pack.Length {
		if at := First + index*width; pack.Wants(index, focus) {
			pack.Pairs = append(pack.Pairs, trace.Pair{Index: index, Member: trace.Entry{
				Text: strconv.Itoa(s.At(index)), Encoding: "int" + strconv.Itoa(8*width), Offset: at,
				Data: slices.Clone(s[at : at+width]), DataSize: width,
			}})
		}
	}
	return pack
}
