package lua

import "math"

// Go's Pow, Exp, Log and Log10 can be a last digit off, so that log10(1000) is below 3. C's nearly always give the
// nearest double. These do, by working with twice the digits.

// wide is a number as the sum of two doubles.
type wide struct{ high, low float64 }

var (
	ln2     = wide{math.Ln2, math.Ln2 - 0x1.62e42fefa39efp-1}
	perLn10 = wide{1, 0}.over(wideLog(10))
)

func widen(a, b float64) wide {
	sum := a + b
	part := sum - a
	return wide{sum, a - (sum - part) + (b - part)}
}

func (a wide) plus(b wide) wide {
	sum := widen(a.high, b.high)
	return widen(sum.high, sum.low+a.low+b.low)
}

func (a wide) times(b wide) wide {
	product := float64(a.high * b.high)
	return widen(product, math.FMA(a.high, b.high, -product)+float64(a.high*b.low)+float64(a.low*b.high))
}

func (a wide) over(b wide) wide {
	first := a.high / b.high
	return widen(first, a.plus(b.times(wide{-first, 0})).high/b.high)
}

// wideExpm1 gives e^x as (1 + rest) × 2^twos.
func wideExpm1(x wide) (rest wide, twos int) {
	const halvings = 8
	whole := math.Round(x.high / math.Ln2)
	small := x.plus(ln2.times(wide{-whole, 0})).times(wide{1.0 / (1 << halvings), 0})
	for n := 7.0; n >= 1; n-- {
		rest = rest.plus(wide{1, 0}).times(small).over(wide{n, 0})
	}
	for range halvings {
		rest = rest.times(rest.plus(wide{2, 0}))
	}
	return rest, int(whole)
}

func wideExp(x wide) float64 {
	rest, twos := wideExpm1(x)
	return math.Ldexp(rest.plus(wide{1, 0}).high, twos)
}

// wideLog improves Go's logarithm by a step of Newton's method.
func wideLog(x float64) wide {
	guess := math.Log(x)
	rest, twos := wideExpm1(wide{-guess, 0})
	scaled := math.Ldexp(x, twos)
	return widen(scaled, -1).plus(rest.times(wide{scaled, 0})).plus(wide{guess, 0})
}

func isOrdinary(f float64) bool { return f != 0 && math.Abs(f) <= math.MaxFloat64 }

func exp(x float64) float64 {
	if !(math.Abs(x) < 750) {
		return math.Exp(x)
	}
	return wideExp(wide{x, 0})
}

func log(x float64) float64 {
	if !isOrdinary(x) || x < 0 {
		return math.Log(x)
	}
	return wideLog(x).high
}

func log10(x float64) float64 {
	if !isOrdinary(x) || x < 0 {
		return math.Log(x)
	}
	return wideLog(x).times(perLn10).high
}

func pow(x, y float64) float64 {
	rough := math.Pow(x, y)
	isExact := x == 2 && y == math.Trunc(y) || x == math.Trunc(x) && y == math.Trunc(y) && y >= 0 && math.Abs(rough) < 1<<53
	if isExact || y == 2 || y == 0.5 || !isOrdinary(rough) || !isOrdinary(x) || !isOrdinary(y) {
		return rough
	}
	return math.Copysign(wideExp(wideLog(math.Abs(x)).times(wide{y, 0})), rough)
}
