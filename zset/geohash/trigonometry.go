package geohash

import "math"

// A distance can become a score, where its last bit shows. Package math is often one bit off, while the C library
// under Redis almost always rounds correctly. So these work at twice the precision, and round once.

// wide is the exact sum of a float64 and a much smaller one.
type wide struct{ high, low float64 }

func sum(a, b float64) wide {
	high := a + b
	fromB := high - a
	return wide{high, (a - (high - fromB)) + (b - fromB)}
}

// product splits each factor into halves whose products are exact (Dekker, 1971).
func product(a, b float64) wide {
	split := func(f float64) (high, low float64) {
		scaled := float64(f * (1<<27 + 1))
		high = scaled - (scaled - f)
		return high, f - high
	}
	high := float64(a * b)
	a1, a2 := split(a)
	b1, b2 := split(b)
	return wide{high, a1*b1 - high + a1*b2 + a2*b1 + a2*b2}
}

func (w wide) plus(f float64) wide {
	s := sum(w.high, f)
	return sum(s.high, s.low+w.low)
}

func (w wide) times(v wide) wide {
	p := product(w.high, v.high)
	return wide{p.high, p.low + float64(w.high*v.low) + float64(w.low*v.high)}
}

func (w wide) over(f float64) wide {
	quotient := w.high / f
	back := product(quotient, f)
	return sum(quotient, (w.high-back.high-back.low+w.low)/f)
}

// What is left of a right angle after the nearest float64, and after the next.
const rightAngleLow, rightAngleLower = 6.123233995736766e-17, -1.4973849048591698e-33

// sine is the sine of an angle within ±π, after some right angles more.
func sine(angle float64, rightAngles int) wide {
	turned := math.Floor(angle/(math.Pi/2) + 0.5)
	x := sum(angle-turned*(math.Pi/2), -turned*rightAngleLow).plus(-turned * rightAngleLower)
	rightAngles += int(turned)

	// Taylor's series, of the cosine for an odd number of right angles. Only its first four terms need
	// the precision, and they are scaled so that each coefficient is an integer.
	power, minusSquare := 9-rightAngles&1, x.times(wide{-x.high, -x.low})
	tail := 1.0
	for n := power + 12; n > power; n -= 2 {
		tail = 1 + float64(tail*minusSquare.high)/float64(n*(n-1))
	}
	series, scale := wide{tail, 0}, 1.0
	for ; power > 1; power -= 2 {
		scale *= float64(power * (power - 1))
		series = series.times(minusSquare).plus(scale)
	}
	if power == 1 {
		series = series.times(x)
	}
	if rightAngles&2 != 0 {
		scale = -scale
	}
	return series.over(scale)
}

func sin(angle float64) float64 { return sine(angle, 0).high }
func cos(angle float64) float64 { return sine(angle, 1).high }

// asin corrects package math's answer by a step of Newton's method.
func asin(x float64) float64 {
	angle := math.Asin(x)
	if !(x < 1) {
		return angle
	}
	return angle - sine(angle, 0).plus(-x).high/math.Cos(angle)
}
