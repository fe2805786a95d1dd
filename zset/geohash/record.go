package geohash

import (
	"math"

	"zset-playground/zset/trace"
)

// Copy is the cell's corners.
func (c Cell) Copy() trace.Cell {
	low, high := c.corners()
	return trace.Cell{Low: trace.Place(low), High: trace.Place(high)}
}

// Halvings are the rectangles that hold the place after each bit of its score, from none on.
// A place on the very last line of the grid has none, since it is outside them.
func (p Place) Halvings() (cells []trace.Cell) {
	if p.Score() >= 1<<(2*steps) {
		return nil
	}
	for bits := 0; bits <= 2*steps; bits++ {
		across, up := cellOf(p, (bits+1)/2, MaxLatitude).Copy(), cellOf(p, bits/2, MaxLatitude).Copy()
		up.Low.Longitude, up.High.Longitude = across.Low.Longitude, across.High.Longitude
		cells = append(cells, up)
	}
	return cells
}

// Outline is places on the area's edge, up its east side and down its west, as far as the grid reaches.
func (a *Area) Outline() []trace.Place {
	const sides = 24
	c, halfAngle := a.Centre, min(a.HalfWidth*a.Unit/earthRadius, math.Pi)/2
	up := min(a.HalfHeight*a.Unit/earthRadius/radiansPerDegree, 180)
	south, north := max(c.Latitude-up, -MaxLatitude), min(c.Latitude+up, MaxLatitude)
	outline := make([]trace.Place, 2*(sides+1))
	for i := range sides + 1 {
		// Closer together at the ends, where a circle bends most. Then the haversine formula, solved for longitude.
		latitude := south + (north-south)*(1-cos(math.Pi*float64(i)/sides))/2
		reach, rise, narrowing := sin(halfAngle), sin(radians(latitude-c.Latitude)/2), cos(radians(c.Latitude))
		if a.Box {
			rise, narrowing = 0, cos(radians(latitude))
		}
		share := max(reach*reach-rise*rise, 0) / (narrowing * cos(radians(latitude)))
		across := 2 * asin(math.Sqrt(min(share, 1))) / radiansPerDegree
		outline[i] = trace.Place{Longitude: c.Longitude + across, Latitude: latitude}
		outline[len(outline)-1-i] = trace.Place{Longitude: c.Longitude - across, Latitude: latitude}
	}
	return outline
}
