package geohash

import (
	"cmp"
	"math"
)

// In metres.
const (
	earthRadius = 6372797.560856
	halfEquator = 20037726.37
)

const radiansPerDegree = math.Pi / 180

func radians(degrees float64) float64 { return float64(degrees * radiansPerDegree) }

// Distance is the metres between two places, over a round Earth, by the haversine formula.
func Distance(a, b Place) float64 {
	across := sin((radians(b.Longitude) - radians(a.Longitude)) / 2)
	if across == 0 {
		return northward(a, b)
	}
	from, to := radians(a.Latitude), radians(b.Latitude)
	up := sin((to - from) / 2)
	return 2 * earthRadius * asin(math.Sqrt(float64(up*up)+float64(cos(from)*cos(to)*across*across)))
}

func northward(a, b Place) float64 {
	return earthRadius * math.Abs(radians(b.Latitude)-radians(a.Latitude))
}

// Area is a circle or a box around a place. A circle's radius is both of its half sides.
type Area struct {
	Centre                Place
	Box                   bool
	HalfWidth, HalfHeight float64
	Unit                  float64 // metres in the unit of those two
}

// Gauge measures many places against one area. The precise functions take several times as long as
// package math's, so it leaves only close calls to them.
type Gauge struct {
	*Area
	narrowing, limit float64 // the cosine of the centre's latitude, and the haversine of the half width
	widest           float64 // no place in the area has a greater sine of half its difference in longitude
}

// Reading is a place with the haversine of its distance from the centre, which grows with that distance.
type Reading struct {
	Place
	haversine float64
}

// roughness is far more than the share by which package math's haversine can be off.
const roughness = 1e-9

func isClose(a, b float64) bool { return math.Abs(a-b) <= a*roughness }

// Gauge makes one.
func (a *Area) Gauge() Gauge {
	reach := math.Sin(min(a.HalfWidth*a.Unit/earthRadius, math.Pi) / 2)
	latitude := math.Abs(radians(a.Centre.Latitude))
	poleward := min(latitude+a.HalfHeight*a.Unit/earthRadius, math.Pi/2)
	return Gauge{a, math.Cos(latitude), reach * reach, 1.001 * reach / math.Cos(poleward)}
}

// Read says whether a place is in the area, and if so has measured it.
func (g *Gauge) Read(p Place) (_ Reading, inside bool) {
	centre, north := g.Centre, northward(p, g.Centre)
	east := math.Abs(radians(p.Longitude)-radians(centre.Longitude)) / 2
	belowSine := east * (1 - east*east/6)
	if belowSine > g.widest || north > g.HalfHeight*g.Unit*(1+roughness) || g.Box && north > g.HalfHeight*g.Unit {
		return Reading{}, false
	}
	across := math.Sin(east)
	up, narrowing := math.Sin(north/(2*earthRadius)), math.Cos(radians(p.Latitude))
	haversine := up*up + g.narrowing*narrowing*across*across
	from, to, span := centre, p, haversine
	if g.Box {
		from, to, span = p, Place{centre.Longitude, p.Latitude}, narrowing*narrowing*across*across
	}
	if inside = span < g.limit; isClose(span, g.limit) {
		inside = !(Distance(from, to) > g.HalfWidth*g.Unit)
	}
	return Reading{p, haversine}, inside
}

// Compare orders two places as their precise distances would.
func (g *Gauge) Compare(a, b *Reading) int {
	switch {
	case a.Place == b.Place:
		return 0
	case isClose(a.haversine, b.haversine):
		return cmp.Compare(Distance(g.Centre, a.Place), Distance(g.Centre, b.Place))
	case a.haversine < b.haversine:
		return -1
	}
	return 1
}

// directions is the order in which Redis reads the cells, and so the order of a reply that is not sorted.
var directions = [...]struct{ east, north int }{{0, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}

// Cells cover the area: the centre's, and those of its eight neighbours that the area may reach.
func (a *Area) Cells() (cells []Cell) {
	low, high := a.bounds()
	centre := cellOf(a.Centre, a.step(), MaxLatitude)
	southWest, _ := centre.neighbour(-1, -1).corners()
	_, northEast := centre.neighbour(1, 1).corners()
	fallsShort := northEast.Latitude < high.Latitude || southWest.Latitude > low.Latitude ||
		northEast.Longitude < high.Longitude || southWest.Longitude > low.Longitude
	if fallsShort && centre.Step > 1 {
		centre = cellOf(a.Centre, centre.Step-1, MaxLatitude)
	}
	from, to := centre.corners()
	for _, d := range directions {
		beyond := d.north < 0 && from.Latitude < low.Latitude || d.north > 0 && to.Latitude > high.Latitude ||
			d.east < 0 && from.Longitude < low.Longitude || d.east > 0 && to.Longitude > high.Longitude
		// In a grid of two by two, the neighbours on opposite sides are one cell.
		cell := centre.neighbour(d.east, d.north)
		if (centre.Step == 1 || !beyond) && (len(cells) == 0 || cell != cells[len(cells)-1]) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// step makes a cell somewhat wider than the area's reach, and wider still near the poles, where cells are narrow.
func (a *Area) step() int {
	reach := a.HalfWidth
	if a.Box {
		reach = math.Sqrt(float64(a.HalfWidth*a.HalfWidth) + float64(a.HalfHeight*a.HalfHeight))
	}
	if reach *= a.Unit; reach == 0 {
		return steps
	}
	step := -1
	for ; reach < halfEquator; reach *= 2 {
		step++
	}
	for _, latitude := range [...]float64{66, 80} {
		if math.Abs(a.Centre.Latitude) > latitude {
			step--
		}
	}
	return max(min(step, steps), 1)
}

// bounds are the corners of a box of degrees around the area, which is widest on the side of the nearer pole.
func (a *Area) bounds() (low, high Place) {
	c := a.Centre
	up := a.Unit * a.HalfHeight / earthRadius / radiansPerDegree
	poleward := c.Latitude + up
	if c.Latitude < 0 {
		poleward = c.Latitude - up
	}
	across := a.Unit * a.HalfWidth / earthRadius / math.Cos(radians(poleward)) / radiansPerDegree
	return Place{c.Longitude - across, c.Latitude - up}, Place{c.Longitude + across, c.Latitude + up}
}
