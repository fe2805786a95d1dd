package geo

import (
	"math"
	"strconv"

	"zset-playground/zset/trace"
)

const (
	plotSize        = 10_000
	metresPerDegree = 111_226.3 // on Redis's Earth
	mostLines       = 4
)

// plot projects a rectangle of degrees, so that a kilometre at its middle latitude is as long across as up.
type plot struct {
	trace.Cell
	across, up float64 // units to a degree
}

func newPlot(bounds trace.Cell) plot {
	narrowing := math.Cos((bounds.Low.Latitude + bounds.High.Latitude) / 2 * math.Pi / 180)
	up := plotSize / max((bounds.High.Longitude-bounds.Low.Longitude)*narrowing, bounds.High.Latitude-bounds.Low.Latitude)
	return plot{bounds, up * narrowing, up}
}

// turns is what brings a longitude within half a turn of another.
func turns(longitude, near float64) float64 { return -360 * math.Round((longitude-near)/360) }

func (p *plot) spot(place trace.Place) MapSpot {
	return MapSpot{int(math.Round((place.Longitude - p.Low.Longitude) * p.across)), int(math.Round((p.High.Latitude - place.Latitude) * p.up))}
}

// find places a point, on whichever side of the date line the plot has it.
func (p *plot) find(place trace.Place) (spot MapSpot, shown bool) {
	place.Longitude += turns(place.Longitude, (p.Low.Longitude+p.High.Longitude)/2)
	return p.spot(place), p.Low.Longitude <= place.Longitude && place.Longitude <= p.High.Longitude &&
		p.Low.Latitude <= place.Latitude && place.Latitude <= p.High.Latitude
}

func (p *plot) rectangle(cell trace.Cell) MapCell {
	low, high := p.spot(cell.Low), p.spot(cell.High)
	return MapCell{X: low.X, Y: high.Y, W: high.X - low.X, H: low.Y - high.Y}
}

// view is the empty plot, with its graticule and scale.
func (p *plot) view() *MapView {
	whole, exact := p.rectangle(p.Cell), func(degrees float64) string { return strconv.FormatFloat(degrees, 'f', 9, 64) }
	view := &MapView{
		Width: whole.W, Height: whole.H,
		West: exact(p.Low.Longitude), East: exact(p.High.Longitude), South: exact(p.Low.Latitude), North: exact(p.High.Latitude),
	}
	eachLine(p.Low.Longitude, p.High.Longitude, func(degrees float64, text string) {
		view.Meridians = append(view.Meridians, MapLine{p.spot(trace.Place{Longitude: degrees}).X, text})
	})
	eachLine(p.Low.Latitude, p.High.Latitude, func(degrees float64, text string) {
		view.Parallels = append(view.Parallels, MapLine{p.spot(trace.Place{Latitude: degrees}).Y, text})
	})
	metres, decimals := roundNumber(float64(whole.W) / 8 / p.up * metresPerDegree)
	view.Scale = MapLine{int(metres / metresPerDegree * p.up), strconv.FormatFloat(metres, 'f', decimals, 64) + " m"}
	if metres >= 1000 {
		view.Scale.Text = strconv.Itoa(int(metres/1000)) + " km"
	}
	return view
}

func eachLine(from, to float64, visit func(degrees float64, text string)) {
	step, decimals := roundNumber((to - from) / mostLines)
	for line := math.Ceil(from / step); line*step <= to; line++ {
		degrees := line * step
		if math.Abs(degrees) > 180 {
			degrees += turns(degrees, 0)
		}
		visit(line*step, strconv.FormatFloat(degrees+0, 'f', decimals, 64)+"°")
	}
}

// roundNumber is the least 1, 2 or 5 times a power of ten that is at least a number, and the decimals that it needs.
func roundNumber(least float64) (number float64, decimals int) {
	for power := -9; ; power++ {
		for _, digit := range [...]float64{1, 2, 5} {
			if number = digit * math.Pow10(power); number >= least {
				return number, max(-power, 0)
			}
		}
	}
}
