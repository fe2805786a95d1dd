// Each export leans on something that recompiling could break, and sums up what it computed.
package main

import (
	"bytes"
	"math"
	"runtime"
	"slices"
	"strconv"
	"sync/atomic"

	"zset-playground/zset/collector"
)

func main() {}

type mixed struct {
	flag  bool
	small int8
	half  uint16
	ratio float32
	odd   [5]byte
	wide  float64
}

type large struct{ words [40]int }

//go:noinline
func turn(m mixed, by int8, invert bool) (mixed, bool, int16) {
	m.flag = m.flag != invert
	m.small -= by
	m.odd[by&3]++
	m.ratio, m.wide = m.ratio*1.5, m.wide+float64(m.ratio)
	return m, m.small < 0, int16(m.half) - int16(by)
}

//go:noinline
func shift(l large, by int) (shifted large) {
	copy(shifted.words[by:], l.words[:])
	shifted.words[0] = by
	return shifted
}

//go:wasmexport fields
func fields() (sum int64) {
	m, l := mixed{half: 40000, ratio: 1}, large{}
	for i := range 50 {
		var negative bool
		var half int16
		if m, negative, half = turn(m, int8(i*7), i%3 == 0); negative != m.flag {
			sum += int64(half)
		}
		l = shift(l, 1+i%5)
		sum = sum*31 + int64(m.small) + int64(m.odd[i%5]) + int64(math.Float64bits(m.wide)>>20) + int64(l.words[39])
	}
	return sum
}

// The three bytes, which are read through a pointer, share a word with a spill.
//
//go:wasmexport sharedWord
//go:noinline
func sharedWord(n int64) (sum int64) {
	for _, b := range []byte("a%b~*") {
		found := bytes.IndexByte([]byte("*%~"), b) >= 0
		if sum += int64(next(int(n))); found {
			sum *= int64(b)
		}
	}
	return sum
}

// Every short length is moved both ways over itself, compared and cleared.
//
//go:wasmexport short
func short() (sum int64) {
	for length := range 40 {
		for shift := range 12 {
			data := make([]byte, 60)
			for i := range data {
				data[i] = byte(i * 37)
			}
			before := bytes.Clone(data)
			copy(data[shift:], data[6:6+length])
			clear(data[50-length : 50-length+shift/2*3%(length+1)])
			for _, b := range data {
				sum = sum*31 + int64(b)
			}
			if sum += int64(bytes.Compare(data[:length], before[:length])); bytes.Equal(data[shift:][:length], before[6:][:length]) {
				sum++
			}
		}
	}
	return sum
}

//go:noinline
func second(_ int, n uint32) uint32 { return n * 3 }

//go:noinline
func next(n int) uint32 { return uint32(n) + 1 }

// Go leaves the result of next where second, and then any function of its shape, takes it.
//
//go:wasmexport passedOn
func passedOn() int64 {
	var counter atomic.Uint32
	counter.CompareAndSwap(counter.Load(), second(1, next(6)))
	return int64(counter.Load()) + int64(indirect[0](1, next(9)))
}

var indirect = []func(int, uint32) uint32{second}

type named interface{ name() string }

type number int

func (n number) name() string { return strconv.Itoa(int(n)) }

var anything any = number(12345)

//go:wasmexport dynamic
func dynamic() (sum int64) {
	counts, words := map[string]int{}, []string{}
	for i := range 2000 {
		words = append(words, strconv.FormatFloat(float64(i%300)/7, 'g', -1, 64))
		counts[words[i]] += len(anything.(named).name())
	}
	slices.SortFunc(words, func(a, b string) int { return len(a) - len(b) })
	for i, word := range slices.Backward(words) {
		defer func() { sum = sum*3 + int64(counts[word]*i) }()
	}
	return 0
}

// The loop can be entered in two places.
//
//go:wasmexport tangled
func tangled(n int64) (steps int64) {
	if n%2 == 0 {
		goto even
	}
odd:
	n, steps = 3*n+1, steps+1
even:
	if n, steps = n/2, steps+1; n == 1 {
		return steps
	} else if n%2 == 0 {
		goto even
	}
	goto odd
}

type link struct {
	next  *link
	value []int64
}

var garbage []byte

// grow holds pointers only in its frames while the collector runs.
func grow(depth int, held *link) (sum int64) {
	mine := &link{held, slices.Repeat([]int64{int64(depth)}, 100)}
	for range 20 {
		garbage = make([]byte, 100_000)
		collector.Offer()
	}
	if depth > 0 {
		sum = grow(depth-1, mine)
	}
	for l := mine; l != nil; l = l.next {
		sum += l.value[99]
	}
	return sum
}

//go:wasmexport collected
func collected() int64 { return grow(200, nil) }

var growers = []func(int, *link) int64{grow}

//go:noinline
func plainCaller() int64 {
	mine := &link{nil, slices.Repeat([]int64{7}, 100)}
	return growers[0](10, nil) + growers[0](1, mine)
}

// Beneath plainCaller the collector must wait.
//
//go:wasmexport postponed
func postponed() int64 {
	sum := plainCaller()
	runtime.GC()
	return sum
}

var missing *link

//go:noinline
func deep(n int64) int64 {
	var room [64]int64
	if fill(room[:], n); n == 0 {
		return 0
	}
	return deep(n-1) + room[n%64]
}

//go:noinline
func fill(room []int64, n int64) { room[n%64] = n }

//go:wasmexport fail
func fail(how int64) int64 {
	switch how {
	case 0:
		return int64(len(missing.value))
	case 1:
		return make([]int64, 1)[how]
	case 2:
		return 1 / (how - 2)
	case 3:
		return int64(len(anything.(string)))
	case 4:
		return deep(1000)
	}
	panic("on purpose")
}
