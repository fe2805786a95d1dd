package record

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/visualize"
	"zset-playground/visualize/geo"
	"zset-playground/visualize/story"
	"zset-playground/zset/resp"
)

// isAboutMap is true of the sentences that this file judges.
func isAboutMap(phrase story.Phrase) bool { return strings.HasPrefix(string(phrase), "map") }

func (s *session) parsed(line string) resp.Value {
	value, _, _ := resp.Parse(slices.Clone(s.do(line)))
	return value
}

func decimal(text string) float64 {
	f, _ := strconv.ParseFloat(text, 64)
	return f
}

func TestMapIsTrue(t *testing.T) {
	said := map[story.Phrase]bool{}
	for seed := range uint64(48) {
		c, s := commands{Rand: rand.New(rand.NewPCG(seed, 9))}, newSession(seed)
		longitude := []float64{116.4, 179.99, -180, 0, -74}[seed%5]
		latitude, spread := []float64{39.9, -34, 0, 84.9}[seed%4], []float64{0.001, 0.2, 25}[seed%3]
		place := func() string {
			return fmt.Sprintf("%f %f", math.Remainder(longitude+spread*c.NormFloat64(), 360), max(min(latitude+spread*c.NormFloat64(), 85), -85))
		}
		for i := range []int{1, 12, 50, 700}[seed/12] {
			s.do("GEOADD k " + place() + " p" + strconv.Itoa(i))
		}
		for range 12 {
			reach := func() string { return fmt.Sprint(spread * 111 * []float64{0, 0.1, 0.5, 1, 2, 1e6}[c.IntN(6)]) }
			search := "GEOSEARCH k " + c.pick("FROMMEMBER p0", "FROMLONLAT "+place()) + c.pick(" BYRADIUS ", " BYBOX "+reach()+" ") + reach() + " km"
			line := c.pick("GEOADD k "+place()+" new", search, search, search+" COUNT 3", search+" COUNT 2 DESC", search+" COUNT 2 ANY")
			traced, _ := s.record(line)
			var lanes []*visualize.Lane
			for _, frame := range Storyboard(traced, showing(story.ShowAuto, wide, 2)).Frames {
				if lane := &frame.Lanes[frame.Lead]; lane.Map != nil {
					checkWords(t, lane)
					lanes, said[lane.Say.ID] = append(lanes, lane), true
				}
			}
			if !t.Run(fmt.Sprint(seed, " ", line), func(t *testing.T) {
				if checkPoints(t, s, lanes[len(lanes)-1].Map); line[3] == 'A' {
					checkHalving(t, s, lanes)
				} else {
					checkSearch(t, s, lanes, line, search)
				}
			}) {
				return
			}
		}
	}
	for phrase := range english.Sentences {
		require.True(t, said[phrase] || !isAboutMap(phrase), "never said: %s", phrase)
	}
}

// checkPoints holds each dot against GEOPOS, which is the middle of a cell that is 0.000006° wide.
func checkPoints(t *testing.T, s *session, view *geo.MapView) {
	west, east, south, north := decimal(view.West), decimal(view.East), decimal(view.South), decimal(view.North)
	for _, point := range view.Points {
		want := s.parsed("GEOPOS k " + point.Member).Items[0].Items
		longitude, latitude := west+(east-west)*float64(point.X)/float64(view.Width), north-(north-south)*float64(point.Y)/float64(view.Height)
		require.InDelta(t, 0, math.Remainder(longitude-decimal(string(want[0].Text)), 360), 3e-6+2*(east-west)/float64(view.Width), point.Member)
		require.InDelta(t, decimal(string(want[1].Text)), latitude, 3e-6+2*(north-south)/float64(view.Height), point.Member)
	}
}

func within(point geo.MapPoint, cell geo.MapCell) bool {
	return cell.X-1 <= point.X && point.X <= cell.X+cell.W+1 && cell.Y-1 <= point.Y && point.Y <= cell.Y+cell.H+1
}

func checkHalving(t *testing.T, s *session, lanes []*visualize.Lane) {
	score := string(s.parsed("ZSCORE k new").Text)
	require.Equal(t, score, lanes[len(lanes)-1].Map.Score)
	for _, lane := range lanes {
		view := lane.Map
		require.True(t, strings.HasPrefix(fmt.Sprintf("%052b", wholeNumber(score)), view.Bits))
		point := view.Points[len(view.Points)-1]
		require.True(t, point.Member == "new" && within(point, view.Cells[0]), "%+v in %+v", point, view.Cells[0])
		side, told := map[story.Phrase]bool{
			"mapEast": 2*point.X >= view.Width-1, "mapWest": 2*point.X <= view.Width+1, "mapNorth": 2*point.Y <= view.Height+1, "mapSouth": 2*point.Y >= view.Height-1,
		}[lane.Say.ID]
		require.True(t, side || !told, lane.Say.ID)
	}
}

func checkSearch(t *testing.T, s *session, lanes []*visualize.Lane, line, uncut string) {
	members := func(line string) (names []string) {
		for _, item := range s.parsed(line).Items {
			names = append(names, string(item.Text))
		}
		return names
	}
	last, sent, inside, stopsEarly := lanes[len(lanes)-1], members(line), members(uncut), strings.HasSuffix(line, "ANY")
	measured, kept, before := 0, 0, 0
	for _, cell := range last.Map.Cells {
		holds := members("ZRANGE k " + cell.From + " (" + cell.To + " BYSCORE")
		require.True(t, cell.Measured == len(holds) || stopsEarly && cell.Measured < len(holds), "%+v", cell)
		require.Equal(t, s.parsed("ZCOUNT k -inf ("+cell.From).Int, before+cell.Skipped)
		measured, kept, before = measured+cell.Measured, kept+cell.Kept, before+cell.Skipped+len(holds)
		for _, point := range last.Map.Points {
			require.True(t, !slices.Contains(holds, point.Member) || within(point, cell), "%+v in %+v", point, cell)
		}
		told := lanes[1+cell.Number]
		require.Equal(t, []string{story.Number(cell.Measured), story.Number(cell.Kept)}, []string{valueOf(told.Say.Values, "measured"), valueOf(told.Say.Values, "kept")})
	}
	require.Equal(t, map[bool]int{true: len(sent), false: len(inside)}[stopsEarly], kept)
	for name, want := range map[string]int{"measured": measured, "inside": kept, "sent": len(sent), "length": s.parsed("ZCARD k").Int} {
		require.Equal(t, story.Number(want), valueOf(last.Say.Values, name), name)
	}
	left, right, top, bottom := math.MaxInt, math.MinInt, math.MaxInt, math.MinInt
	for _, spot := range last.Map.Outline {
		left, right, top, bottom = min(left, spot.X), max(right, spot.X), min(top, spot.Y), max(bottom, spot.Y)
	}
	for _, point := range last.Map.Points {
		require.True(t, point.Role == story.Plain && point.Distance == "" || (point.Role == story.Picked) == slices.Contains(sent, point.Member), "%+v", point)
		require.True(t, point.Role == story.Plain || (point.Role != story.Faded) == slices.Contains(inside, point.Member), "%+v", point)
		const slack = 100 // the outline has straight sides
		require.True(t, point.Distance == "" || within(point, geo.MapCell{X: left - slack, Y: top, W: right - left + 2*slack, H: bottom - top}), "%+v", point)
	}
}
