package score

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestLongDecimalsRoundToTheNearest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 300_000 {
		value := (random.Float64() - 0.5) * math.Pow10(random.IntN(24)-6)
		if i%3 == 0 { // beside a power of two
			value = math.Float64frombits(uint64(1010+random.IntN(70))<<52 + uint64(random.IntN(9)) - 4)
		}
		text := strconv.AppendFloat(nil, value, "fe"[i%2], random.IntN(20)-1, 64)
		if i%5 == 0 { // ties
			text = append(strconv.AppendInt(nil, 1<<52+random.Int64N(1<<52), 10), ".5"...)
		} else if i%2 == 0 {
			text[len(text)-1] = '0' + byte(random.IntN(10))
		}
		want, _ := strconv.ParseFloat(string(text), 64)
		if got, ok := Parse(text); !ok || math.Float64bits(got) != math.Float64bits(want) {
			require.Fail(t, "misread", "%s as %v", text, got)
		}
	}
}
