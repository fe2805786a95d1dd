package lua

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

const spaces = " \t\n\v\f\r"

// formatNumber is C's "%.14g", which is how Lua turns a number into a string, and why a long score loses digits.
func formatNumber(f float64) string {
	if whole := int64(f); math.Abs(f) < 1e14 && float64(whole) == f && whole != 0 {
		return strconv.FormatInt(whole, 10)
	}
	return formatFloat(f, 'g', 14)
}

// formatFloat is C's printf with the verb e, f or g.
func formatFloat(f float64, verb byte, precision int) string {
	sign := ""
	if math.Signbit(f) {
		sign = "-"
	}
	switch {
	case math.IsNaN(f):
		return sign + "nan"
	case math.IsInf(f, 0):
		return sign + "inf"
	}
	return strconv.FormatFloat(f, verb, precision, 64)
}

// parseNumber is C's strtod on a whole string, with spaces around it.
func parseNumber(text string) (float64, bool) {
	if whole, ok := parseDigits(text); ok {
		return whole, true
	}
	text = strings.Trim(beforeNUL(text), spaces)
	switch unsigned := strings.ToLower(strings.TrimLeft(text, "+-")); {
	case len(text) > len(unsigned)+1 || strings.Contains(text, "_"):
		return 0, false
	case unsigned == "nan" && text[0] == '-':
		return math.Copysign(math.NaN(), -1), true
	case unsigned == "nan":
		return math.NaN(), true
	case strings.HasPrefix(unsigned, "0x") && !strings.Contains(unsigned, "p"):
		text += "p0"
	}
	f, err := strconv.ParseFloat(text, 64)
	return f, err == nil || errors.Is(err, strconv.ErrRange)
}

// parseDigits reads what most arguments are: a whole number that a double holds exactly.
func parseDigits(text string) (float64, bool) {
	if text == "" || len(text) > 15 {
		return 0, false
	}
	whole := 0
	for i := range len(text) {
		if !isDigit(text[i]) {
			return 0, false
		}
		whole = whole*10 + int(text[i]-'0')
	}
	return float64(whole), true
}

func isDigit(b byte) bool { return b-'0' < 10 }

// modulo is Lua 5.1's, which rounds on the way. The conversion keeps the compiler from fusing the two steps.
func modulo(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }
