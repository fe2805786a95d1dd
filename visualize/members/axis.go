package members

import (
	"math"
	"slices"
	"strconv"
)

const (
	axisEnd = 1000
	// A gap this many times the rest of the scores' spread would flatten them, so the axis leaves it out.
	outlierRatio = 8
	// Among a few scores a close pair is no crowd, and it takes a far larger gap to be worth a break.
	fewGaps, fewRatio = 3, 200
	mostBreaks        = 2
	breakWidth        = 60
	pointWidth        = 40 // of a stretch that has one score
	mostTicks         = 6
	nearClock         = 2000 * day // tutorials keep the timestamps of the year in which they were written
)

const (
	second = 1000
	minute = 60 * second
	hour   = 60 * minute
	day    = 24 * hour
)

// timeUnits are in milliseconds. BullMQ keeps a counter in the 12 bits below them.
var timeUnits = []float64{second, 1, 1e-3, 1.0 / (1 << 12)}

var timeSteps = []float64{
	1, 2, 5, 10, 20, 50, 100, 200, 500, second, 2 * second, 5 * second, 10 * second, 15 * second, 30 * second,
	minute, 2 * minute, 5 * minute, 10 * minute, 15 * minute, 30 * minute, hour, 2 * hour, 6 * hour, 12 * hour,
	day, 2 * day, 7 * day, 30 * day, 100 * day, 365 * day, nearClock,
}

// scale places scores on an axis that is made of stretches, with a break between each two.
type scale struct {
	Axis
	stretches []stretch
	unit      float64 // milliseconds in one unit of score, or 0 if the scores are not times
	now       float64 // as a score
}

type stretch struct {
	low, high float64
	from, to  int // on the axis
}

// newScale fits an axis to some scores, given the clock in milliseconds. It is nil if there are none.
func newScale(scores []float64, clock int64) *scale {
	if len(scores) == 0 {
		return nil
	}
	s := &scale{}
	for _, unit := range timeUnits {
		trial := scale{unit: unit, now: math.Floor(float64(clock) / unit)}
		if times := slices.DeleteFunc(slices.Clone(scores), func(score float64) bool { return !trial.isTime(score) }); clock > 2*nearClock && 3*len(times) >= len(scores) {
			*s, scores = trial, append(scores, trial.now)
			break
		}
	}
	slices.Sort(scores)
	s.layOut(split(slices.Compact(scores)))
	if s.unit > 0 {
		s.Now = s.mark(s.now, strconv.FormatFloat(s.now, 'f', -1, 64))
	}
	return s
}

func (s *scale) isTime(score float64) bool {
	return s.unit > 0 && math.Abs(score-s.now)*s.unit <= nearClock
}

// split cuts sorted scores apart at infinities and outliers.
func split(scores []float64) (stretches []stretch) {
	gaps := make([]float64, len(scores)-1)
	for i := range gaps {
		gaps[i] = half(scores[i], scores[i+1])
	}
	finite := slices.DeleteFunc(slices.Clone(gaps), func(gap float64) bool { return math.IsInf(gap, 0) })
	slices.Sort(finite)
	cutAt, rest := math.Inf(1), 0.0
	for i, gap := range finite {
		ratio := float64(outlierRatio)
		if i < fewGaps {
			ratio = fewRatio
		}
		if len(finite)-i <= mostBreaks && rest > 0 && gap/ratio > rest {
			cutAt = gap
			break
		}
		rest += gap
	}
	for i, score := range scores {
		if i == 0 || gaps[i-1] >= cutAt {
			stretches = append(stretches, stretch{low: score})
		}
		stretches[len(stretches)-1].high = score
	}
	return stretches
}

// half is half the distance between two scores, since the whole may not fit a float.
func half(low, high float64) float64 { return high/2 - low/2 }

func (s *scale) layOut(stretches []stretch) {
	room, spread := axisEnd-breakWidth*(len(stretches)-1), 0
	for _, each := range stretches {
		if each.low == each.high {
			room -= pointWidth
		} else {
			spread++
		}
	}
	at := 0
	for _, each := range stretches {
		width := pointWidth
		if spread == 0 {
			width += room / len(stretches)
		} else if each.low < each.high {
			width = room / spread
		}
		if at > 0 {
			s.Breaks = append(s.Breaks, at-breakWidth/2)
		}
		each.from, each.to, at = at, at+width, at+width+breakWidth
		s.stretches = append(s.stretches, each)
		s.addTicks(&s.stretches[len(s.stretches)-1], max(mostTicks*width/axisEnd, 2), len(stretches) == 1)
	}
}

// addTicks marks round scores on a stretch. One that is alone on its axis grows to end on such scores.
func (s *scale) addTicks(each *stretch, most int, alone bool) {
	origin, step := s.roundStep(each, most)
	first, last := math.Ceil((each.low-origin)/step), math.Floor((each.high-origin)/step)
	if alone {
		first, last = math.Floor((each.low-origin)/step), math.Ceil((each.high-origin)/step)
	}
	// Scores at the limits of a float, in size or in closeness, have no round ones between them.
	if low, high := origin+first*step, origin+last*step; !(math.Abs(first) < 1e14 && first <= last && high-low < math.Inf(1)) {
		for _, score := range slices.Compact([]float64{each.low, each.high}) {
			s.Ticks = append(s.Ticks, *s.mark(score, tickText(score, -1)))
		}
		return
	} else if alone {
		each.low, each.high = min(each.low, low), max(each.high, high)
	}
	for count := first; count <= last; count++ {
		score := min(max(origin+count*step, each.low), each.high)
		tick := *s.mark(score, tickText(score, 15))
		tick.Timed = tick.Timed && origin != 0
		s.Ticks = append(s.Ticks, tick)
	}
}

// roundStep is the distance between ticks: a round time counted from now, or 1, 2 or 5 times a power of ten.
func (s *scale) roundStep(each *stretch, most int) (origin, step float64) {
	least := half(each.low, each.high) / float64(most) * 2
	// A time is said in two units, which cannot tell close moments apart when they are far from now.
	far := max(math.Abs(each.low-s.now), math.Abs(each.high-s.now))
	if s.isTime(each.low) && s.isTime(each.high) && least > 0 && least*24 >= far {
		at, _ := slices.BinarySearch(timeSteps, max(least, 1)*s.unit)
		return s.now, timeSteps[at] / s.unit
	}
	power := math.Pow10(int(math.Floor(math.Log10(least))))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= least {
			return 0, factor * power
		}
	}
	return 0, 10 * power
}

func tickText(score float64, digits int) string {
	if math.IsInf(score, 1) {
		return "inf"
	} else if math.IsInf(score, -1) {
		return "-inf"
	}
	score, _ = strconv.ParseFloat(strconv.FormatFloat(score+0, 'g', digits, 64), 64)
	if size := math.Abs(score); size == 0 || 1e-5 <= size && size < 1e17 {
		return strconv.FormatFloat(score, 'f', -1, 64)
	}
	return strconv.FormatFloat(score, 'g', -1, 64)
}

// mark places a score. It is nil without an axis, or for a score that the axis leaves out.
func (s *scale) mark(score float64, text string) *Mark {
	if s == nil {
		return nil
	}
	at := slices.IndexFunc(s.stretches, func(each stretch) bool { return each.low <= score && score <= each.high })
	if at < 0 {
		return nil
	}
	each, share := s.stretches[at], 0.5
	if spread := half(each.low, each.high); spread > 0 {
		share = half(each.low, score) / spread
	}
	mark := &Mark{At: each.from + int(share*float64(each.to-each.from)+0.5), Text: text, Timed: s.isTime(score)}
	if mark.Timed {
		mark.Later = int(math.Round((score - s.now) * s.unit))
	}
	return mark
}
