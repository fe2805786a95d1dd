package score

import (
	"math"
	"strconv"
)

// Append writes f as Redis writes a score in a reply or a listpack.
func Append(dst []byte, f float64) []byte {
	if size := math.Abs(f); size >= 1 && size <= 1<<62 && f == math.Trunc(f) {
		return strconv.AppendInt(dst, int64(f), 10)
	}
	if f != f {
		return append(dst, "nan"...)
	}
	if math.Signbit(f) {
		dst, f = append(dst, '-'), -f
	}
	switch {
	case f == 0:
		return append(dst, '0')
	case f > math.MaxFloat64:
		return append(dst, "inf"...)
	}
	digits, exponent := grisu2(f)
	var buffer [20]byte
	return layOut(dst, strconv.AppendUint(buffer[:0], digits, 10), exponent)
}

// Append17 writes f as C's "%.17g" does, which is how ZSCAN shows a skiplist's scores.
func Append17(dst []byte, f float64) []byte {
	if math.IsInf(f, 0) {
		return Append(dst, f)
	}
	return strconv.AppendFloat(dst, f, 'g', 17, 64)
}

// layOut writes digits × 10^exponent in the notation that Redis picks for it.
func layOut(dst, digits []byte, exponent int) []byte {
	whole := len(digits) + exponent // digits before the point
	magnitude := max(whole-1, 1-whole)
	switch {
	case 0 <= exponent && exponent <= 7:
		return append(append(dst, digits...), "0000000"[:exponent]...)
	case exponent < 0 && (exponent > -7 || magnitude < 4):
		if whole <= 0 {
			return append(append(dst, "0.00000"[:2-whole]...), digits...)
		}
		return append(append(append(dst, digits[:whole]...), '.'), digits[whole:]...)
	}
	dst = append(dst, digits[0])
	if len(digits) > 1 {
		dst = append(append(dst, '.'), digits[1:]...)
	}
	sign := byte('+')
	if whole <= 0 {
		sign = '-'
	}
	return strconv.AppendInt(append(dst, 'e', sign), int64(magnitude), 10)
}
