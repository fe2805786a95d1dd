package longdouble

import (
	"math/big"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func sum(a, b string) string {
	f, okF := Parse([]byte(a))
	g, okG := Parse([]byte(b))
	if !okF || !okG {
		return "invalid"
	}
	if f, ok := f.Add(g); ok {
		return string(f.Append(nil))
	}
	return "infinite"
}

func TestSums(t *testing.T) {
	for _, c := range [][3]string{
		{"0.1", "0.2", "0.3"},
		{"10.50", "0.1", "10.6"},
		{"5.0e3", "2.0e2", "5200"},
		{"1000", "0.1", "1000.09999999999999998"},
		{"1", "-1", "0"},
		{"0", "-1e-30", "0"},
		{"0x1.8p1", "-0xA", "-7"},
		{"18446744073709551615", "2", "18446744073709551616"},
		{"1e-4950", "0", "0"},
		{"1e-4952", "0", "invalid"},
		{"1e4933", "0", "invalid"},
		{"1e4932", "1e4932", "infinite"},
		{"inf", "1", "infinite"},
		{"nan", "1", "invalid"},
		{" 1", "1", "invalid"},
		{"1." + strings.Repeat("0", maxText), "1", "invalid"},
	} {
		assert.Equal(t, c[2], sum(c[0], c[1]), "%.30s + %s", c[0], c[1])
	}
}

func FuzzSum(f *testing.F) {
	f.Add("0.1", "-123456789.987654321e5")
	f.Add("1e300", "0x1.ffffffffffffffffp-3")
	f.Fuzz(func(t *testing.T, a, b string) {
		got := sum(a, b)
		if got == "invalid" || got == "infinite" {
			return
		}
		want := new(big.Float).SetPrec(64)
		for _, text := range []string{a, b} {
			if parsed, _ := Parse([]byte(text)); parsed.mantissa != 0 {
				exact, ok := new(big.Rat).SetString(text)
				require.True(t, ok)
				want.Add(want, new(big.Float).SetPrec(64).SetRat(exact))
			}
		}
		text := strings.TrimSuffix(strings.TrimRight(want.Text('f', decimals), "0"), ".")
		if text == "-0" {
			text = "0"
		}
		require.Equal(t, text, got)
	})
}
