package conformance

import (
	"math"
	"strconv"

	"zset-playground/zset/geohash"
)

// region is where a session's places gather, so that its searches find some and miss others.
type region struct {
	geohash.Place
	degrees float64
}

// newRegion favours the lines where the grid is cut: the date line, the limits near the poles, and the meridian and equator.
func (g *generator) newRegion() region {
	among := func(limit float64, lines ...float64) float64 {
		if g.oneIn(2) {
			return (2*g.Float64() - 1) * limit
		}
		return lines[g.IntN(len(lines))] * float64(1-2*g.IntN(2))
	}
	centre := geohash.Place{Longitude: among(180, 180, 180, 0, 90), Latitude: among(85, geohash.MaxLatitude, 80, 66, 0)}
	return region{centre, math.Pow(10, 2.3-7*g.Float64()*g.Float64())}
}

func (g *generator) coordinate(centre, limit float64) string {
	degrees := centre + g.NormFloat64()*g.region.degrees
	switch luck := g.IntN(400); {
	case luck == 0:
		return g.pick("inf", "-inf", "nan", "1e30", "181", "-180.0000001", "85.05112879", "-90", "east", "")
	case luck < 60: // the same place for several members, so that distances tie
		degrees = centre
	case luck < 70:
		degrees = (2*g.Float64() - 1) * limit
	case limit == geohash.MaxLongitude:
		degrees = math.Remainder(degrees, 2*limit)
	}
	return strconv.FormatFloat(max(min(degrees, limit), -limit), 'f', -1, 64)
}

// reach is a radius or a side that suits the region if it is in kilometres.
func (g *generator) reach() string {
	const kilometresPerDegree = 111
	usual := strconv.FormatFloat(g.region.degrees*kilometresPerDegree*math.Exp(1.5*g.NormFloat64()), 'g', 6, 64)
	return g.rarely(usual, "0", "-0", "-1", "1e-9", "5e-324", "5000", "10018", "20037", "20038", "40075", "1e9", "1e308", "inf")
}
