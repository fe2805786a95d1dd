package listpack

import (
	"slices"

	"zset-playground/zset/trace"
)

const dataBytesCopied = 32

// Copy copies the entries, two to a pair or one, or of a long listpack the pairs near its ends and near the foci.
func (l Listpack) Copy(width int, foci ...int) trace.Pack {
	pack := trace.Pack{Header: slices.Clone(l[:First]), Size: len(l), Length: l.Count() / width}
	var scratch [20]byte
	for at, index := First, 0; at < l.End(); at, index = l.Skip(at, width), index+1 {
		pack.Longest = max(pack.Longest, len(l.At(at).Bytes(scratch[:])))
		if pack.Wants(index, foci...) {
			pair := trace.Pair{Index: index, Member: l.copyEntry(at)}
			if width == 2 {
				pair.Score = l.copyEntry(l.Next(at))
			}
			pack.Pairs = append(pack.Pairs, pair)
		}
	}
	return pack
}

func (l Listpack) copyEntry(at int) trace.Entry {
	head, data := l.Sizes(at)
	kept := min(data, dataBytesCopied)
	bytes := slices.Concat(l[at:at+head+kept], l[at+head+data:l.Next(at)])
	return trace.Entry{
		Text: trace.Text(l.At(at).Bytes(nil)), Encoding: l.Encoding(at), Offset: at,
		Head: bytes[:head], Data: bytes[head : head+kept], DataSize: data, Back: bytes[head+kept:],
	}
}
