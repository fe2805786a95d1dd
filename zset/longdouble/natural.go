package longdouble

import "math/bits"

// natural is a whole number of any size, lowest word first, with no zero word on top.
// Methods that return one may reuse the receiver. Package math/big would add 275 kB to the download.
type natural []uint32

func fromUint64(value uint64) natural {
	return append(make(natural, 0, 8), uint32(value), uint32(value>>32)).trim()
}

func (n natural) trim() natural {
	for len(n) > 0 && n[len(n)-1] == 0 {
		n = n[:len(n)-1]
	}
	return n
}

func (n natural) bitLen() int {
	if len(n) == 0 {
		return 0
	}
	return 32*(len(n)-1) + bits.Len32(n[len(n)-1])
}

func (n natural) word(i int) uint64 {
	if i < len(n) {
		return uint64(n[i])
	}
	return 0
}

// mulAdd is n × factor + addend.
func (n natural) mulAdd(factor, addend uint32) natural {
	carry := uint64(addend)
	for i, word := range n {
		carry += uint64(word) * uint64(factor)
		n[i], carry = uint32(carry), carry>>32
	}
	return append(n, uint32(carry)).trim()
}

func (n natural) divide(divisor uint32) (quotient natural, remainder uint32) {
	for i := len(n) - 1; i >= 0; i-- {
		part := uint64(remainder)<<32 | uint64(n[i])
		n[i], remainder = uint32(part/uint64(divisor)), uint32(part%uint64(divisor))
	}
	return n.trim(), remainder
}

// add is n + sign × other, where sign is 1 or -1 and the result is not negative.
func (n natural) add(other natural, sign int64) natural {
	var carry int64
	for i := 0; i < len(other) || carry != 0; i++ {
		if i == len(n) {
			n = append(n, 0)
		}
		carry += int64(n[i]) + sign*int64(other.word(i))
		n[i], carry = uint32(carry), carry>>32
	}
	return n.trim()
}

func (n natural) shiftLeft(count int) natural {
	words := count / 32
	n = append(n, make(natural, words)...)
	copy(n[words:], n)
	clear(n[:words])
	return n.mulAdd(1<<(count%32), 0)
}

// roundRight divides by 2^count and rounds, ties to even. A negative count multiplies.
func (n natural) roundRight(count int) natural {
	if count <= 0 {
		return n.shiftLeft(-count)
	}
	// Keep the bit that is worth a half, and note whether anything lies below it.
	words := min((count-1)/32, len(n))
	inexact := len(n[:words].trim()) > 0
	n, rest := n[words:].divide(1 << ((count - 1) % 32))
	n, half := n.divide(2)
	if half == 1 && (inexact || rest != 0 || n.word(0)&1 == 1) {
		return n.mulAdd(1, 1)
	}
	return n
}

// scale multiplies by 10^exponent. A quotient that is not exact is made odd, so that it is never taken for a tie.
func (n natural) scale(exponent int) natural {
	for left := exponent; left > 0; left -= 9 {
		n = n.mulAdd(powersOfTen[min(left, 9)], 0)
	}
	var lost, remainder uint32
	for left := -exponent; left > 0; left -= 9 {
		n, remainder = n.divide(powersOfTen[min(left, 9)])
		lost |= remainder
	}
	if lost != 0 {
		n[0] |= 1
	}
	return n
}

var powersOfTen = [...]uint32{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9}
