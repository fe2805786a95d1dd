package score

import (
	"math"
	"math/big"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Every expected value in this file is what Redis 8.8.0 answers.

func TestScoresReadBack(t *testing.T) {
	for text, want := range map[string]string{
		"0": "0", "-0": "-0", "+3": "3", ".5": "0.5", "6.": "6", "007": "7", "-.25e-1": "-0.025",
		"inf": "inf", "-INFINITY": "-inf", "0x20": "32", "0X1.8p1": "3", "0x.8": "0.5", "0x1e": "30",
		"0.001298": "0.0012979999999999999", "1e23": "99999999999999990000000",
		"1e-5": "0.00001", "1e-6": "0.000001", "1e-7": "1e-7", "1.5e-6": "1.5e-6", "1.234e-4": "1.234e-4",
		"0.00123456789": "0.00123456789", "1234.1234567": "1234.1234567", "12345.1234567": "1.23451234567e+4",
		"4e18": "4000000000000000000", "5e18": "5e+18", "4611686018427387904": "4611686018427387904",
		"9223372036854775807": "9223372036854776000", "123456789012e8": "12345678901199999000",
		"10e308": "inf", "0.1e309": "1e+308", "1e-342": "0", "-1e-342": "-0", "3e-324": "5e-324",
		"1234567890123456789e308": "inf", "000000000000000000010e308": "inf",
		"0e99999999999999999999": "0", "1e0000000000000000000000001": "10", "0x1.8p-1075": "5e-324",
		"1.00000000000000011102230246251565404236316680908203125":                                  "1",
		"1.00000000000000011102230246251565404236316680908203125" + strings.Repeat("0", 900) + "1": "1.0000000000000002",
		"0." + strings.Repeat("0", 70000) + "1e70001":                                              "1",
		"1" + strings.Repeat("0", 70000) + "e-70000":                                               "1",
	} {
		value, ok := Parse([]byte(text))
		require.True(t, ok, "%.60s", text)
		assert.Equal(t, want, string(Append(nil, value)), "%.60s", text)
	}
}

func TestRefusedScores(t *testing.T) {
	for _, text := range []string{
		"", " 3", "3 ", "3\x00", "+", ".", "1e", "1e+", "--1", "1.2.3", "nan", "infi", "1_0", "(1",
		"0x", "0x.", "0x1p", "0xinf", "0b11", "1e309", "0.1e310", "1e-343", "1.0e-342", "0x1p1024", "0x1p-1075",
		"12345678901234567890e300", "1e18446744073709551617",
	} {
		_, ok := Parse([]byte(text))
		assert.False(t, ok, "%q", text)
	}
}

func TestBoundsAreLooser(t *testing.T) {
	for text, want := range map[string]float64{
		"": 0, "\x00": 0, "7": 7, " 3": 3, "\n3": 3, "3\x00x": 3, " 0x1": 1, "1e999": math.Inf(1), "1e-999": 0, " -inf": math.Inf(-1),
	} {
		for _, prefix := range []string{"", "("} {
			value, open, ok := ParseBound([]byte(prefix + text))
			assert.Equal(t, []any{want, prefix != "", true}, []any{value, open, ok}, "%q", prefix+text)
		}
	}
	for _, text := range []string{" ", "( ", "((1", "3 ", "nan", "(nan", "-", "1e"} {
		_, _, ok := ParseBound([]byte(text))
		assert.False(t, ok, "%q", text)
	}
}

func TestSeventeenDigits(t *testing.T) {
	for value, want := range map[float64]string{
		0.7: "0.69999999999999996", 1.5e-5: "1.5e-05", 1.2e-4: "0.00012", 1e16: "10000000000000000", 1e17: "1e+17", math.Inf(1): "inf",
	} {
		assert.Equal(t, want, string(Append17(nil, value)))
	}
}

func TestEveryExponentGetsTheSmallestPowerThatFits(t *testing.T) {
	for exponent := -1074 - 63; exponent <= 1023-63; exponent++ {
		significand, binary, decimal := powerFor(exponent)
		exact, _, err := big.ParseFloat("1e"+strconv.Itoa(decimal), 10, 2000, big.ToNearestEven)
		require.NoError(t, err)
		want, _ := exact.SetMantExp(exact, -binary).SetPrec(64).Uint64()
		require.Equal(t, want, significand)
		require.InDelta(t, 47, -(exponent + binary + 64), 13)
	}
}

func TestNothingAllocates(t *testing.T) {
	texts := [][]byte{[]byte("12"), []byte("-1.25"), []byte("0.30000000000000004"), []byte("0x1p-3")}
	buffer := make([]byte, 0, 64)
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		for _, text := range texts {
			value, _ := Parse(text)
			ParseBound(text)
			Append17(Append(buffer, value), value)
		}
	}))
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"1", "-0.5e3", "0x1.8p1", "inf", "10e308", "123456789012345678901234"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		value, ok := Parse([]byte(text))
		bound, _, boundOK := ParseBound([]byte(text))
		reference, err := strconv.ParseFloat(text, 64)
		if ok {
			require.True(t, boundOK)
			require.Equal(t, value, bound)
		}
		if err == nil && reference == reference && reference != 0 && len(text) < 700 && !strings.Contains(text, "_") {
			require.True(t, ok)
			require.Equal(t, reference, value)
		}
	})
}

func FuzzAppend(f *testing.F) {
	for _, value := range []float64{0.001298, 1e23, 5e-324, math.MaxFloat64, 0.5} {
		f.Add(math.Float64bits(value))
	}
	f.Fuzz(func(t *testing.T, raw uint64) {
		value := math.Float64frombits(raw)
		back, ok := Parse(Append(nil, value))
		require.Equal(t, value == value, ok)
		if ok {
			require.Equal(t, raw, math.Float64bits(back))
		}
	})
}

func BenchmarkScores(b *testing.B) {
	for _, text := range []string{"123456", "1234.56", "0.30000000000000004"} {
		raw, buffer := []byte(text), make([]byte, 0, 32)
		value, _ := Parse(raw)
		b.Run("Parse/"+text, func(b *testing.B) {
			for b.Loop() {
				Parse(raw)
			}
		})
		b.Run("Append/"+text, func(b *testing.B) {
			for b.Loop() {
				Append(buffer, value)
			}
		})
	}
}
