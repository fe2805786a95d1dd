package score

import (
	"math"
	"math/bits"
)

// grisu2 returns digits and an exponent such that digits × 10^exponent reads
// back as f, which is positive and finite. It is Grisu2, from Florian Loitsch's
// "Printing Floating-Point Numbers Quickly and Accurately with Integers" (2010).
// About one result in a thousand is longer than it need be; Redis prints those
// too, so strconv's shortest form will not do.
func grisu2(f float64) (digits uint64, exponent int) {
	low, value, high, binary := neighbourhood(f)
	power, powerBinary, powerDecimal := powerFor(binary)

	// Each product may be off by one, so narrow the interval by that much.
	low, value, high = multiply(low, power)+1, multiply(value, power), multiply(high, power)-1

	digits, exponent = shortestBetween(low, value, high, uint(-(binary + powerBinary + 64)))
	return digits, exponent - powerDecimal
}

// neighbourhood returns f and the points halfway to the doubles on either side,
// as multiples of 2^exponent, with the top bit of high set.
func neighbourhood(f float64) (low, value, high uint64, exponent int) {
	const hidden = 1 << 52
	raw := math.Float64bits(f)
	value, exponent = raw, -1074
	if raw >= hidden {
		value, exponent = raw%hidden+hidden, int(raw>>52)-1075
	}
	shift := uint(bits.LeadingZeros64(value))
	above := uint64(1) << ((shift - 1) & 63)
	below := above
	if value == hidden {
		below /= 2 // doubles are twice as dense below a power of two
	}
	value <<= shift & 63
	return value - below, value, value + above, exponent - int(shift)
}

// multiply returns the upper half of a × b, rounded. It is written out because
// WebAssembly has no wide multiplication and bits.Mul64 does more than we need.
func multiply(a, b uint64) uint64 {
	const half = 1<<32 - 1
	a1, a0, b1, b0 := a>>32, a&half, b>>32, b&half
	left, right := a1*b0, a0*b1
	return a1*b1 + left>>32 + right>>32 + (a0*b0>>32+left&half+right&half+1<<31)>>32
}

// shortestBetween cuts high down to the fewest decimal digits that stay above
// low. Its arguments are fixed-point numbers with point bits of fraction.
func shortestBetween(low, value, high uint64, point uint) (digits uint64, exponent int) {
	point &= 63
	one := uint64(1) << point
	width, target := high-low, high-value
	digits, cut := high>>point, high&(one-1)
	unit := one // what the last digit is worth

	if cut <= width {
		for digits >= 10 && cut+digits%10*unit <= width {
			cut += digits % 10 * unit
			digits, unit, exponent = digits/10, unit*10, exponent+1
		}
	} else {
		for cut >= width {
			cut, width, target = cut*10, width*10, target*10
			digits, cut, exponent = digits*10+cut>>point, cut&(one-1), exponent-1
		}
	}

	// Lower the last digit while that comes closer to the value.
	for cut < target && width-cut >= unit && (cut+unit < target || target-cut > cut+unit-target) {
		digits, cut = digits-1, cut+unit
	}
	return digits, exponent
}
