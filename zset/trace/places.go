package trace

// Place is a point on Earth, in degrees.
type Place struct{ Longitude, Latitude float64 }

// Cell is a rectangle of degrees, from its south-west corner to its north-east one.
type Cell struct{ Low, High Place }

// Point is a member at its place.
type Point struct {
	Place
	Member   string
	Distance string // from a search's centre, in its unit, if the member is inside its area
}

// Places is a sorted set as a GEO command finds it.
type Places struct {
	Key, Encoding string
	Length        int
	All           []Point // of a small set
}

// Halved is a place on its way to being a score.
type Halved struct {
	Places
	Point Point
	Score int
	Cells []Cell // that hold the place after each of the score's bits, from none on
}

// Covered is a search: its area, and the cells that were read for it.
type Covered struct {
	Places
	Centre       Place
	Box          bool
	Size         string  // as it was asked for: a radius, or a width and a height
	Outline      []Place // of the area, in longitudes that may run past ±180
	Cells        []CellRead
	Bits         int // of a score, which a cell's places share
	Inside, Sent int // members found, and those of them that a COUNT leaves
	Any          bool
	Order        int      // 1 for the nearest first, -1 for the farthest
	Left         []string // the members drawn that a COUNT leaves out
}

// CellRead is a cell as a range of scores.
type CellRead struct {
	Cell
	From, To       int
	Below, Holds   int     // members with lower scores, and members in the range
	Measured, Kept int     // fewer than it holds are measured once ANY has enough
	Points         []Point // those measured, or an even sample of them
}
