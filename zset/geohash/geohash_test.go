package geohash

import (
	"cmp"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAScoreKeepsItsPlaceWithinHalfAMetre(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 10_000 {
		p := Place{(2*random.Float64() - 1) * MaxLongitude, (2*random.Float64() - 1) * MaxLatitude}
		require.Less(t, Distance(p, PlaceOf(p.Score())), 0.5, p)
	}
}

func TestTheCellsCoverTheAreaOnceAndLittleElse(t *testing.T) {
	random, inside := rand.New(rand.NewPCG(3, 4)), 0
	for range 3000 {
		degrees := math.Pow(10, -4*random.Float64())
		centre := Place{[]float64{180, -180, 360*random.Float64() - 180}[random.IntN(3)] * (1 - 1e-9), 120*random.Float64() - 60}
		area := Area{centre, false, degrees * 111, degrees * 111, 1000}
		cells, gauge := area.Cells(), area.Gauge()
		require.LessOrEqual(t, len(cells), 9)
		require.Less(t, 360/float64(int(1)<<cells[0].Step), 20*degrees)
		for range 10 {
			p := Place{math.Remainder(centre.Longitude+degrees*random.NormFloat64(), 360), centre.Latitude + degrees*random.NormFloat64()}
			if _, holds := gauge.Read(p); !holds {
				continue
			}
			ranges := 0
			for _, cell := range cells {
				if from, to := cell.Scores(); from <= p.Score() && p.Score() < to {
					ranges++
				}
			}
			require.Equal(t, 1, ranges, "%v in %v", p, area)
			inside++
		}
	}
	require.Greater(t, inside, 5000)
}

func TestTheRoughDistanceNeverDecidesOtherwise(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 20_000 {
		a, spread := Place{360*random.Float64() - 180, 168*random.Float64() - 84}, math.Pow(10, -9*random.Float64())
		b := Place{a.Longitude + spread*random.Float64(), a.Latitude + spread*random.Float64()}
		if random.IntN(3) == 0 {
			b = Place{math.Remainder(b.Longitude+180, 360), -b.Latitude}
		}
		metres := Distance(a, b) * (1 + float64(random.IntN(3)-1)*math.Pow(10, -16*random.Float64()))
		circle := (&Area{a, false, metres, metres, 1}).Gauge()
		_, inside := circle.Read(b)
		require.Equal(t, !(Distance(a, b) > metres), inside, "%v %v %v", a, b, metres)

		width := Distance(b, Place{a.Longitude, b.Latitude})
		for _, half := range []float64{width, math.Nextafter(width, 0)} {
			box := (&Area{a, true, half, 1e8, 1}).Gauge()
			_, inside = box.Read(b)
			require.Equal(t, !(width > half), inside, "%v %v %v", a, b, half)
		}

		world := (&Area{a, false, 1e8, 1e8, 1}).Gauge()
		mirrored := Place{2*a.Longitude - b.Longitude, b.Latitude + float64(random.IntN(2))*math.Pow(10, -5-10*random.Float64())}
		first, _ := world.Read(b)
		second, _ := world.Read(mirrored)
		require.Equal(t, cmp.Compare(Distance(a, b), Distance(a, mirrored)), world.Compare(&first, &second), "%v %v %v", a, b, mirrored)
	}
}
