package listpack

import "zset-playground/zset/ascii"

// The loops here make no calls and have no loops inside them, which WebAssembly charges dearly for.

// Skip is the offset a number of entries further on. There must be that many.
func (l Listpack) Skip(at, entries int) int {
	for ; entries > 0; entries-- {
		if size := shortSizes[l[at]]; size != 0 {
			at += int(size)
		} else {
			at = l.Next(at)
		}
	}
	return at
}

// Find looks for a value among all entries, with a stride of 1, or among every other, with 2.
// It returns the offset, or End, and how many of those entries came before.
func (l Listpack) Find(value []byte, stride int) (at, passed int) {
	number, isNumber := ascii.ParseInt(value)
	for at = First; ; passed++ {
		if at, passed = l.nextLike(at, passed, stride, value, byte(number), isNumber); l[at] == endByte {
			return at, passed
		}
		if entry := l.At(at); entry.IsInt && isNumber && entry.Int == int64(number) || !entry.IsInt && string(entry.Text) == string(value) {
			return at, passed
		}
		at = l.Skip(at, stride)
	}
}

// nextLike passes the short entries that one byte tells from the value: an integer's lowest,
// or a string's last, where members that share a prefix mostly differ.
func (l Listpack) nextLike(at, passed, stride int, value []byte, low byte, isNumber bool) (int, int) {
	head := str6 + len(value)
	last := byte(head)
	if len(value) > 0 {
		last = value[len(value)-1]
	}
	for ; ; passed++ {
		first := l[at]
		next := at + int(shortSizes[first])
		switch {
		case next == at,
			int(first) == head && l[next-2] == last,
			isNumber && (first == low || first >= int13 && l[at+1] == low):
			return at, passed
		case stride == 1:
			at = next
		case shortSizes[l[next]] == 0:
			return at, passed
		default:
			at = next + int(shortSizes[l[next]])
		}
	}
}
