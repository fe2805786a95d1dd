package geo

import "zset-playground/visualize/story"

// MapView is a plot of longitude against latitude. Its lengths are in one unit, from its top left corner.
type MapView struct {
	Width, Height            int
	West, East, South, North string // in degrees
	Meridians, Parallels     []MapLine
	Scale                    MapLine   // a length that is true at the middle latitude
	Outline                  []MapSpot // of a search's area
	Centre                   *MapSpot  // of a search
	Cells                    []MapCell // in the order of their scores
	Points                   []MapPoint
	Bits                     string // of a score so far, while a place is being halved
	Score                    string // once they are all known
}

// MapSpot is a place on the plot.
type MapSpot struct{ X, Y int }

// MapLine is a line of the graticule at a distance from the edge, or a bar of that length.
type MapLine struct {
	At   int
	Text string
}

// MapCell is a rectangle, and in a search a range of scores.
type MapCell struct {
	Number         int // in the order of reading, from 1; 0 while a place is being halved
	X, Y, W, H     int // no width if the grid wraps, and the cell is at the other pole
	Role           story.Role
	From, To       string
	Skipped        int // members between the range before and this one
	Measured, Kept int // -1 until the cell has been read
}

// MapPoint is a member.
type MapPoint struct {
	X, Y     int
	Member   string
	Distance string // if it is inside a search's area
	Role     story.Role
}
