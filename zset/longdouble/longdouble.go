// Package longdouble reads, adds and prints the 80-bit floats of x86, in which Redis computes
// INCRBYFLOAT and HINCRBYFLOAT. It is why 0.1 plus 0.2 is 0.3 there and not in a sorted set.
package longdouble

import (
	"bytes"
	"slices"

	"zset-playground/zset/score"
)

// Float is mantissa × 2^exponent. The mantissa's top bit is set unless the exponent is the lowest.
// The zero Float is zero.
type Float struct {
	mantissa uint64
	exponent int
	negative bool
}

const (
	minExponent = -16445
	maxExponent = 16320

	maxText  = 5*1024 - 1 // Redis's buffer
	decimals = 17
)

// IsInf reports whether f is infinite.
func (f Float) IsInf() bool { return f.exponent > maxExponent }

// Parse reads text, and refuses NaN and what overflows or underflows to zero.
func Parse(text []byte) (Float, bool) {
	var numeral score.Numeral
	if len(text) > maxText || !numeral.Scan(text) {
		return Float{}, false
	}
	if numeral.Infinite {
		return Float{exponent: maxExponent + 1}, true
	}
	base := uint32(10)
	if numeral.Hex {
		base = 16
	}
	n := fromUint64(0)
	for _, digit := range numeral.Digits {
		if digit != '.' {
			n = n.mulAdd(base, uint32(digit&15+digit>>6*9)) // a letter has bit 6 set, and "a" is 1 + 9
		}
	}
	if len(n) == 0 {
		return Float{}, true
	}
	exponent := numeral.Exponent
	if !numeral.Hex {
		if magnitude := exponent + numeral.Count; magnitude < -5000 || magnitude > 5000 {
			return Float{}, false
		}
		// Leave a quotient more bits than rounding looks at.
		room := 68 + max(0, -exponent)*10/3
		n, exponent = n.shiftLeft(room).scale(exponent), -room
	}
	f := round(n, exponent, numeral.Negative)
	return f, f.mantissa != 0 && !f.IsInf()
}

// round is the Float nearest to n × 2^exponent.
func round(n natural, exponent int, negative bool) Float {
	drop := max(n.bitLen()-64, minExponent-exponent)
	n, exponent = n.roundRight(drop), exponent+drop
	if len(n) == 0 {
		return Float{}
	}
	if n.bitLen() > 64 {
		n, exponent = n.roundRight(1), exponent+1
	}
	return Float{n.word(1)<<32 | n.word(0), exponent, negative}
}

// Add is f + g. It fails if the sum is not finite.
func (f Float) Add(g Float) (Float, bool) {
	if f.IsInf() || g.IsInf() {
		return Float{}, false
	}
	if f.mantissa == 0 || g.mantissa != 0 && (f.exponent < g.exponent || f.exponent == g.exponent && f.mantissa < g.mantissa) {
		f, g = g, f
	}
	if g.mantissa == 0 {
		return f, true
	}
	sign := int64(1)
	if f.negative != g.negative {
		sign = -1
	}
	exact := fromUint64(f.mantissa).shiftLeft(f.exponent-g.exponent).add(fromUint64(g.mantissa), sign)
	sum := round(exact, g.exponent, f.negative)
	return sum, !sum.IsInf()
}

// Append writes a finite f to seventeen decimal places, without trailing zeros or an exponent.
func (f Float) Append(dst []byte) []byte {
	n := fromUint64(f.mantissa).scale(decimals).roundRight(-f.exponent)
	if f.negative && len(n) > 0 {
		dst = append(dst, '-')
	}
	start := len(dst)
	for place := 0; len(n) > 0 || place <= decimals; place++ {
		if place == decimals {
			dst = append(dst, '.')
		}
		var digit uint32
		n, digit = n.divide(10)
		dst = append(dst, '0'+byte(digit))
	}
	slices.Reverse(dst[start:])
	return bytes.TrimSuffix(bytes.TrimRight(dst, "0"), []byte("."))
}
