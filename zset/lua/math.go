package lua

import (
	"math"

	glua "github.com/yuin/gopher-lua"

	"zset-playground/zset/luawire"
)

const radiansPerDegree = float64(math.Pi) / 180

var mathLibrary = library{
	"abs": ofOne(math.Abs), "ceil": ofOne(math.Ceil), "floor": ofOne(math.Floor), "sqrt": ofOne(math.Sqrt),
	"sin": ofOne(math.Sin), "cos": ofOne(math.Cos), "tan": ofOne(math.Tan),
	"asin": ofOne(math.Asin), "acos": ofOne(math.Acos), "atan": ofOne(math.Atan), "atan2": ofTwo(math.Atan2),
	"sinh": ofOne(math.Sinh), "cosh": ofOne(math.Cosh), "tanh": ofOne(math.Tanh),
	"exp": ofOne(exp), "log": ofOne(log), "log10": ofOne(log10), "pow": ofTwo(pow),
	"fmod": ofTwo(math.Mod), "mod": ofTwo(math.Mod),
	"deg":   ofOne(func(x float64) float64 { return x / radiansPerDegree }),
	"rad":   ofOne(func(x float64) float64 { return x * radiansPerDegree }),
	"max":   extreme(func(a, b float64) bool { return a > b }),
	"min":   extreme(func(a, b float64) bool { return a < b }),
	"ldexp": func(c call) int { return c.giveNumber(math.Ldexp(c.number(1), int(int32(c.integer(2))))) },
	"frexp": func(c call) int {
		fraction, exponent := math.Frexp(c.number(1))
		return c.give(c.box(fraction), glua.LNumber(exponent))
	},
	"modf": func(c call) int {
		whole, fraction := math.Modf(c.number(1))
		if math.IsInf(whole, 0) {
			fraction = math.Copysign(0, whole)
		}
		return c.give(c.box(whole), c.box(fraction))
	},
	"random": random,
	"randomseed": func(c call) int {
		c.chance.seed(c.integer(1))
		return 0
	},
}

func ofOne(f func(float64) float64) builtin {
	return func(c call) int { return c.giveNumber(f(c.number(1))) }
}

func ofTwo(f func(a, b float64) float64) builtin {
	return func(c call) int { return c.giveNumber(f(c.number(1), c.number(2))) }
}

func extreme(beats func(a, b float64) bool) builtin {
	return func(c call) int {
		best := c.number(1)
		for n := 2; n <= c.count(); n++ {
			if beats(c.number(n), best) {
				best = c.number(n)
			}
		}
		return c.giveNumber(best)
	}
}

// rand48 is POSIX's lrand48, so that after math.randomseed a script draws what it would in Redis.
type rand48 struct {
	state  uint64
	seeded bool
}

func (r *rand48) seed(n int) { *r = rand48{uint64(uint32(n))<<16 | 0x330E, true} }

func (r *rand48) fraction() float64 {
	r.state = (r.state*0x5DEECE66D + 0xB) & (1<<48 - 1)
	return float64(r.state>>17%math.MaxInt32) / math.MaxInt32
}

func random(c call) int {
	if !c.chance.seeded {
		c.chance.seed(luawire.Number(c.ask(c.out.Start(luawire.WantSeed))))
	}
	fraction, least := c.chance.fraction(), int32(1)
	switch c.count() {
	case 0:
		return c.giveNumber(fraction)
	case 1:
	case 2:
		least = int32(c.integer(1))
	default:
		c.fail("wrong number of arguments")
	}
	most := int32(c.integer(c.count()))
	c.check(least <= most, c.count(), "interval is empty")
	return c.giveNumber(math.Floor(fraction*float64(most-least+1)) + float64(least))
}
