// Package score turns text into scores and back, exactly as Redis 8.8 does.
// Nothing here allocates, except to report a number that is out of range.
package score

import (
	"math"
	"strconv"
	"unsafe"

	"zset-playground/zset/ascii"
)

// Parse reads a score, an increment or a weight.
func Parse(text []byte) (float64, bool) {
	if value, ok := parseInteger(text); ok {
		return value, true
	}
	var n Numeral
	if !n.Scan(text) {
		return 0, false
	}
	value := n.round()
	if n.Count > 0 && (value == 0 || math.IsInf(value, 0)) {
		// Redis notices overflow and underflow only outside its quick parser's reach.
		return value, !n.Hex && n.Count <= 19 && -342 <= n.Exponent && n.Exponent <= 308
	}
	return value, true
}

// ParseBound reads one end of a score range, which a leading "(" leaves open.
// It is looser than Parse: nothing at all is zero, leading space is skipped,
// a NUL ends the text, and overflow is no error.
func ParseBound(text []byte) (value float64, open, ok bool) {
	if len(text) > 0 && text[0] == '(' {
		open, text = true, text[1:]
	}
	if value, ok := parseInteger(text); ok {
		return value, open, true
	}
	if text = ascii.BeforeNUL(text); len(text) == 0 {
		return 0, open, true
	}
	var n Numeral
	if !n.Scan(ascii.SkipSpace(text)) {
		return 0, open, false
	}
	return n.round(), open, true
}

// parseInteger reads the commonest kind of score: a few digits and nothing else.
func parseInteger(text []byte) (float64, bool) {
	if len(text) == 0 || len(text) > 18 {
		return 0, false
	}
	var value int64
	for _, c := range text {
		if c-'0' > 9 {
			return 0, false
		}
		value = value*10 + int64(c-'0')
	}
	return float64(value), true
}

var exactPowers = [...]float64{
	1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11,
	1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22,
}

// round returns the nearest double, ties to even.
func (n *Numeral) round() (value float64) {
	// With exact operands, one multiplication or division rounds correctly.
	exact := !n.Hex && n.Count <= 19 && n.small <= 1<<53
	switch {
	case n.Infinite:
		value = math.Inf(1)
	case n.Count == 0:
	case exact && 0 <= n.Exponent && n.Exponent < len(exactPowers):
		value = float64(int64(n.small)) * exactPowers[n.Exponent]
	case exact && 0 < -n.Exponent && -n.Exponent < len(exactPowers):
		value = float64(int64(n.small)) / exactPowers[-n.Exponent]
	case !n.Hex && n.Count <= 18 && -18 <= n.Exponent && n.Exponent < 0:
		if value, exact = divide(n.small, exactPowers[-n.Exponent]); !exact {
			value = n.roundLong()
		}
	default:
		value = n.roundLong()
	}
	if n.Negative {
		return -value
	}
	return value
}

// divide rounds a quotient whose dividend is too long for a double, as in a score of 17 digits.
// A floating division is off by a step at most, and what remains in integers says which way.
// It is not sure of ties, nor beside a power of two, where the steps change their size.
func divide(digits uint64, power float64) (value float64, sure bool) {
	const hidden = 1 << 52
	raw, step := math.Float64bits(float64(int64(digits))/power), int64(power)
	fraction, shift := raw%hidden, 1075-int(raw>>52)
	if shift < 0 || fraction < 2 || fraction > hidden-3 {
		return 0, false
	}
	// Both products overflow, but their difference does not.
	rest := int64(digits<<shift - (hidden+fraction)*uint64(step))
	if 2*rest > step {
		raw, rest = raw+1, rest-step
	} else if 2*rest < -step {
		raw, rest = raw-1, rest+step
	}
	return math.Float64frombits(raw), -step < 2*rest && 2*rest < step
}

// decisiveDigits is the most digits that a point halfway between two doubles has.
const decisiveDigits = 768

// roundLong respells the numeral for strconv, which wants an exponent after
// hexadecimal digits and loses count of very long runs of digits.
func (n *Numeral) roundLong() float64 {
	var buffer [decisiveDigits + 32]byte
	text, marker := buffer[:0], byte('e')
	if n.Hex {
		text, marker = append(text, '0', 'x'), 'p'
	}
	text, exponent := n.Significant(text, decisiveDigits)
	text = strconv.AppendInt(append(text, marker), int64(exponent), 10)
	value, _ := strconv.ParseFloat(unsafe.String(&text[0], len(text)), 64) // out of range is inf
	return value
}
