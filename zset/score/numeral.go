package score

import (
	"encoding/binary"

	"zset-playground/zset/ascii"
)

// Numeral is a number as C's strtod reads it, taken apart but not yet rounded.
// Its value is Digits, read as an integer without the point, times 10 (or 2,
// when Hex) to the power of Exponent.
type Numeral struct {
	Negative, Infinite, Hex bool

	Digits   []byte // from the first digit that is not zero; may hold the point
	Count    int    // how many digits Digits holds
	Exponent int

	small uint64 // the value of Digits, if they are decimal and at most 19
}

// farExponent is beyond what the zeros of any argument could make up for.
const farExponent = 1 << 27

// Scan reads all of text as a numeral. It refuses NaN, as Redis does everywhere.
func (n *Numeral) Scan(text []byte) bool {
	*n = Numeral{}
	n.Negative, text = cutSign(text)
	marker, bitsPerDigit := byte('e'), 1
	if len(text) > 2 && text[0] == '0' && text[1]|0x20 == 'x' {
		n.Hex, marker, bitsPerDigit, text = true, 'p', 4, text[2:]
	}

	end, point, zeros, count, small := 0, -1, 0, 0, uint64(0)
	for ; end < len(text); end++ {
		c := text[end]
		if c == '0' && count == 0 {
			zeros++
		} else if c-'0' < 10 || n.Hex && c|0x20-'a' < 6 {
			small, count = small*10+uint64(c-'0'), count+1
		} else if c != '.' || point >= 0 {
			break
		} else {
			for point = end; count > 0 && end+8 < len(text); count, end = count+8, end+8 {
				word := binary.LittleEndian.Uint64(text[end+1:]) ^ 0x3030303030303030
				if (word+0x7676767676767676|word)&0x8080808080808080 != 0 {
					break
				}
				small = small*1e8 + joinDigits(word)
			}
		}
	}
	n.Count, n.small = count, small
	if zeros+n.Count == 0 {
		n.Infinite = !n.Hex && (ascii.EqualFold(text, "inf") || ascii.EqualFold(text, "infinity"))
		return n.Infinite
	}
	start := end - n.Count
	if point >= start {
		start--
	}
	n.Digits = text[start:end]
	if point >= 0 {
		n.Exponent = (point + 1 - end) * bitsPerDigit
	}
	return end == len(text) || text[end]|0x20 == marker && n.scanExponent(text[end+1:])
}

// joinDigits reads a word of eight digits, joining neighbours into pairs, fours and the whole.
func joinDigits(word uint64) uint64 {
	pairs := word * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	fours := pairs * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return fours * (10000<<32 + 1) >> 32
}

func (n *Numeral) scanExponent(text []byte) bool {
	negative, text := cutSign(text)
	exponent := 0
	for _, c := range text {
		if c-'0' > 9 {
			return false
		}
		exponent = min(exponent*10+int(c-'0'), farExponent)
	}
	if negative {
		exponent = -exponent
	}
	n.Exponent += exponent
	return len(text) > 0
}

// Significant appends at most limit digits to dst, without the point, and
// returns their exponent. If more follow, a final 1 stands in for them, which
// keeps the number on the same side of every rounding boundary.
func (n *Numeral) Significant(dst []byte, limit int) (digits []byte, exponent int) {
	kept := 0
	for _, c := range n.Digits {
		if c == '.' || kept == limit && c == '0' {
			continue
		}
		if kept++; kept > limit {
			dst = append(dst, '1')
			break
		}
		dst = append(dst, c)
	}
	if n.Hex {
		return dst, n.Exponent + 4*(n.Count-kept)
	}
	return dst, n.Exponent + n.Count - kept
}

func cutSign(text []byte) (negative bool, rest []byte) {
	if len(text) > 0 && (text[0] == '-' || text[0] == '+') {
		return text[0] == '-', text[1:]
	}
	return false, text
}
