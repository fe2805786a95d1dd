package geo

import (
	"math"
	"slices"
	"strconv"

	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// searching is a search on its plot.
type searching struct {
	*narrator
	f     *trace.Covered
	plot  plot
	cells []*trace.Cell // beside the centre's, in longitude; nil for one at the other pole
}

func (n *narrator) search(f *trace.Covered) {
	s := newSearching(n, f)
	first, phrase := &f.Cells[0], sayCircle
	if f.Box {
		phrase = sayBox
	}
	s.show(-1, false)
	n.Say("", phrase, "size", f.Size, "longitude", degrees(f.Centre.Longitude), "latitude", degrees(f.Centre.Latitude))
	s.show(0, false)
	n.Say("cells", sayCells, "count", story.Number(len(f.Cells)), "bits", story.Number(f.Bits), "height", length(first.High.Latitude-first.Low.Latitude))

	measured, kept := 0, 0
	for i := range f.Cells {
		cell := &f.Cells[i]
		line, phrase := "keep", sayCell
		switch {
		case f.Any && cell.Measured == 0 && cell.Holds > 0:
			line, phrase = "range", sayCellUnread
		case cell.Holds == 0:
			line, phrase = "range", sayCellEmpty
		case len(cell.Points) < cell.Measured:
			phrase = sayCellSampled
		}
		measured, kept = measured+cell.Measured, kept+cell.Kept
		s.show(i+1, false)
		n.Tally(story.SumCollected, kept)
		n.Say(line, phrase, "cell", story.Number(i+1), "from", strconv.Itoa(cell.From), "to", strconv.Itoa(cell.To),
			"measured", story.Number(cell.Measured), "kept", story.Number(cell.Kept), "drawn", story.Number(len(cell.Points))).Quick = cell.Measured == 0
	}
	switch phrase = sayFound; {
	case f.Sent < f.Inside && f.Order < 0:
		phrase = sayFarthest
	case f.Sent < f.Inside:
		phrase = sayNearest
	}
	s.show(len(f.Cells), true)
	n.Say("sort", phrase, "measured", story.Number(measured), "length", story.Number(f.Length), "inside", story.Number(f.Inside), "sent", story.Number(f.Sent))
}

// newSearching makes the plot just large enough for the cells and the area.
func newSearching(n *narrator, f *trace.Covered) *searching {
	s, bounds := &searching{narrator: n, f: f}, trace.Cell{Low: f.Centre, High: f.Centre}
	include := func(places ...trace.Place) {
		for _, p := range places {
			bounds.Low = trace.Place{Longitude: min(bounds.Low.Longitude, p.Longitude), Latitude: min(bounds.Low.Latitude, p.Latitude)}
			bounds.High = trace.Place{Longitude: max(bounds.High.Longitude, p.Longitude), Latitude: max(bounds.High.Latitude, p.Latitude)}
		}
	}
	for _, read := range f.Cells {
		cell, height := read.Cell, read.High.Latitude-read.Low.Latitude
		shift := turns((cell.Low.Longitude+cell.High.Longitude)/2, f.Centre.Longitude)
		cell.Low.Longitude, cell.High.Longitude = cell.Low.Longitude+shift, cell.High.Longitude+shift
		if f.Bits > 4 && math.Abs(cell.Low.Latitude-f.Cells[0].Low.Latitude) > 1.5*height {
			s.cells = append(s.cells, nil)
			continue
		}
		s.cells = append(s.cells, &cell)
		include(cell.Low, cell.High)
	}
	include(f.Outline...)
	s.plot = newPlot(bounds)
	return s
}

// show makes the view once some cells have been read. With -1 they are not yet chosen.
func (s *searching) show(read int, done bool) {
	f, view := s.f, s.plot.view()
	centre := s.plot.spot(f.Centre)
	s.view, view.Centre = view, &centre
	for _, place := range f.Outline {
		view.Outline = append(view.Outline, s.plot.spot(place))
	}
	judged := map[string]bool{}
	for i := range f.Cells {
		cell := &f.Cells[i]
		for _, point := range cell.Points {
			role := story.Picked
			switch {
			case i >= read:
				role, point.Distance = story.Plain, ""
			case point.Distance == "":
				role = story.Faded
			case done && slices.Contains(f.Left, point.Member):
				role = story.Visited
			}
			judged[point.Member] = true
			s.mark(&s.plot, point, role)
		}
	}
	for _, point := range f.All {
		if !judged[point.Member] {
			s.mark(&s.plot, point, story.Plain)
		}
	}
	if read >= 0 {
		view.Cells = s.ranges(read, done)
	}
}

// ranges are the cells in the order that the set has them.
func (s *searching) ranges(read int, done bool) []MapCell {
	ranges := make([]MapCell, len(s.cells))
	for i := range s.f.Cells {
		cell := &s.f.Cells[i]
		var shown MapCell
		if s.cells[i] != nil {
			shown = s.plot.rectangle(*s.cells[i])
		}
		shown.Number, shown.From, shown.To, shown.Skipped = i+1, strconv.Itoa(cell.From), strconv.Itoa(cell.To), cell.Below
		switch shown.Role, shown.Measured, shown.Kept = story.Visited, cell.Measured, cell.Kept; {
		case i >= read:
			shown.Role, shown.Measured, shown.Kept = story.Plain, -1, -1
		case i == read-1 && !done:
			shown.Role = story.Current
		}
		place := 0
		for _, other := range s.f.Cells {
			if other.From < cell.From {
				place, shown.Skipped = place+1, min(shown.Skipped, cell.Below-other.Below-other.Holds)
			}
		}
		ranges[place] = shown
	}
	return ranges
}
