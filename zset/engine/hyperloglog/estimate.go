package hyperloglog

import (
	"encoding/binary"
	"math"
	"math/bits"
)

const (
	indexBits     = 14
	registerCount = 1 << indexBits
	rankBits      = 64 - indexBits
)

// registers each hold the highest rank of the elements that fell to them.
type registers [registerCount]byte

// histogram counts the registers of each rank.
type histogram [64]int

// add counts in four parts, so that a count need not wait for the one before it, which is often of the same rank.
func (h *histogram) add(all *registers) {
	var parts [4][256]uint16
	for i := 0; i < registerCount-3; i += 4 {
		parts[0][all[i]]++
		parts[1][all[i+1]]++
		parts[2][all[i+2]]++
		parts[3][all[i+3]]++
	}
	for rank := range h {
		h[rank] += int(parts[0][rank] + parts[1][rank] + parts[2][rank] + parts[3][rank])
	}
}

// place gives an element's register, and its rank: 1 more than the zeros at the end of the rest of its hash.
func place(element []byte) (index int, rank byte) {
	hash := murmur64A(element)
	return int(hash % registerCount), byte(bits.TrailingZeros64(hash>>indexBits|1<<rankBits) + 1)
}

// murmur64A is Austin Appleby's MurmurHash64A, with the seed that Redis gives it.
func murmur64A(data []byte) uint64 {
	const multiplier, shift, seed = 0xc6a4a7935bd1e995, 47, 0xadc83b19
	hash := seed ^ uint64(len(data))*multiplier
	for ; len(data) >= 8; data = data[8:] {
		word := binary.LittleEndian.Uint64(data) * multiplier
		hash = (hash ^ (word^word>>shift)*multiplier) * multiplier
	}
	if len(data) > 0 {
		var tail [8]byte
		copy(tail[:], data)
		hash = (hash ^ binary.LittleEndian.Uint64(tail[:])) * multiplier
	}
	hash = (hash ^ hash>>shift) * multiplier
	return hash ^ hash>>shift
}

// estimate is the improved estimator in Otmar Ertl's "New cardinality estimation algorithms for HyperLogLog sketches" (2017).
// The conversions keep a compiler from fusing a product with a sum, which would round differently.
func (h *histogram) estimate() int {
	const m = float64(registerCount)
	z := m * tau(1-float64(h[rankBits+1])/m)
	for rank := rankBits; rank > 0; rank-- {
		z = (z + float64(h[rank])) / 2
	}
	z += float64(m * sigma(float64(h[0])/m))
	if count := math.Round(m * m / (2 * math.Ln2) / z); count < 0x1p63 {
		return int(count)
	}
	return math.MinInt64 // every register is full, and Redis overflows
}

// sigma corrects for the registers that are empty.
func sigma(x float64) float64 {
	if x == 1 {
		return math.Inf(1)
	}
	sum := x
	for weight, before := 1.0, -1.0; sum != before; weight *= 2 {
		x *= x
		before, sum = sum, sum+float64(x*weight)
	}
	return sum
}

// tau corrects for those that are full.
func tau(x float64) float64 {
	if x == 0 || x == 1 {
		return 0
	}
	sum := 1 - x
	for weight, before := 0.5, -1.0; sum != before; weight /= 2 {
		x = math.Sqrt(x)
		before, sum = sum, sum-float64((1-x)*(1-x)*weight)
	}
	return sum / 3
}
