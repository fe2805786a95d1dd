// Package geo tells GEO commands on a map: a place becoming a score, and a search reading its cells.
package geo

import (
	"strconv"

	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

type narrator struct {
	*story.Teller
	places *trace.Places
	view   *MapView // of the step being said
}

// New makes the narrator of the map.
func New(t *story.Teller) story.Narrator { return &narrator{Teller: t} }

func (n *narrator) Play(fact trace.Fact) {
	switch f := fact.(type) {
	case trace.Halved:
		n.begin(&f.Places, encodePlace)
		n.halve(&f)
	case trace.Covered:
		n.begin(&f.Places, searchArea)
		n.search(&f)
	}
}

func (n *narrator) begin(places *trace.Places, listing story.Listing) {
	n.Begin(places.Key, n.draw)
	n.places, n.Listing = places, listing
}

func (n *narrator) draw(step *story.Step) {
	step.Picture, step.Status = picture, story.Status{Type: "zset", Encoding: n.places.Encoding, Length: n.places.Length}
	step.Add(n.view)
}

// mark puts a point on the step's plot, if it is within it.
func (n *narrator) mark(p *plot, point trace.Point, role story.Role) {
	if spot, shown := p.find(point.Place); shown {
		n.view.Points = append(n.view.Points, MapPoint{spot.X, spot.Y, n.Label(point.Member), point.Distance, role})
	}
}

func degrees(value float64) string { return strconv.FormatFloat(value, 'f', 4, 64) + "°" }

// bitsShown are the lengths of a score's start that get a step: the first few, then ever longer strides.
var bitsShown = [...]int{1, 2, 3, 4, 12, 24, 36, 52}

func (n *narrator) halve(f *trace.Halved) {
	all := strconv.FormatInt(int64(f.Score)|1<<52, 2)[1:]
	for _, bits := range bitsShown {
		// A single bit is seen in the cell that it halves, and a stride in one a few times as large as its result.
		cell, around := f.Cells[bits], f.Cells[bits-1]
		if bits > 4 {
			around = f.Cells[bits-4]
		}
		p := newPlot(around)
		n.view = p.view()
		half := p.rectangle(cell)
		half.Role, n.view.Bits = story.Current, all[:bits]
		n.view.Cells = []MapCell{half}
		for _, other := range f.All {
			if other.Member != f.Point.Member {
				n.mark(&p, other, story.Plain)
			}
		}
		n.mark(&p, f.Point, story.Added)

		line, phrase := "repeat", sayHalvings
		middle := (around.Low.Longitude + around.High.Longitude) / 2
		switch bit := all[bits-1] - '0'; {
		case bits == len(all):
			line, phrase, n.view.Score = "score", sayScore, strconv.Itoa(f.Score)
		case bits > 4:
		case bits%2 == 1:
			line, phrase = "longitude", [...]story.Phrase{sayWest, sayEast}[bit]
		default:
			line, phrase = "latitude", [...]story.Phrase{saySouth, sayNorth}[bit]
			middle = (around.Low.Latitude + around.High.Latitude) / 2
		}
		n.Say(line, phrase, "member", n.Brief(f.Point.Member), "middle", strconv.FormatFloat(middle, 'f', 0, 64)+"°",
			"bits", story.Number(bits), "height", length(cell.High.Latitude-cell.Low.Latitude), "score", n.view.Score)
	}
}

// length is degrees of latitude as a distance.
func length(degrees float64) string {
	switch metres := degrees * metresPerDegree; {
	case metres < 10:
		return strconv.FormatFloat(metres, 'f', 1, 64) + " m"
	case metres < 10_000:
		return story.Number(int(metres+0.5)) + " m"
	default:
		return story.Number(int(metres/1000+0.5)) + " km"
	}
}
