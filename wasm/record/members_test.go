package record

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/visualize"
	"zset-playground/visualize/members"
	"zset-playground/visualize/story"
	"zset-playground/zset/cli/print"
)

func showing(picture story.PictureChoice, fit visualize.Fit, lanes int) visualize.Fit {
	fit.Picture, fit.Members, fit.Lanes = picture, fit.Rows, lanes
	return fit
}

func TestMembersAreTheSet(t *testing.T) {
	for seed, size := range []int{0, 1, 4, 9, 33, 60, 300} {
		for _, limit := range []int{0, 128} {
			c := commands{rand.New(rand.NewPCG(uint64(seed), uint64(limit))), size, seed%3 == 2}
			s := newSession(uint64(seed))
			for step := range 200 {
				if step%20 == 0 {
					s.do("CONFIG SET zset-max-listpack-entries " + strconv.Itoa(limit))
					c.refill(s)
				}
				line := c.single(s)
				w := watchCommand(s, line)
				if w.trace == nil {
					continue
				}
				picture := []story.PictureChoice{story.ShowMembers, story.ShowBoth, story.ShowAuto}[c.IntN(3)]
				fit := showing(picture, []visualize.Fit{wide, phone, vast}[step%3], 1+c.IntN(2))
				checkMembers(t, w, Storyboard(w.trace, fit).Frames, fit, fmt.Sprint(seed, limit, step, " ", line, " ", picture))
			}
		}
	}
}

func checkMembers(t *testing.T, w *witness, frames []visualize.Frame, fit visualize.Fit, where string) {
	require.NotEmpty(t, frames, where)
	require.True(t, slices.IsSortedFunc(frames, func(a, b visualize.Frame) int { return a.Moment - b.Moment }), where)
	require.True(t, fit.Picture != story.ShowMembers || len(frames) <= 16 || frames[0].Lanes[0].Algebra != nil, "few steps: "+where)
	for i, frame := range frames {
		require.LessOrEqual(t, len(frame.Lanes), fit.Lanes, where)
		lane := &frame.Lanes[0]
		if checkWords(t, lane); lane.Members == nil {
			continue
		}
		view, last := lane.Members, i == len(frames)-1
		require.LessOrEqual(t, len(view.Rows), fit.Members, where)
		require.True(t, isSet(view, w.after[frame.Key]) || !last && (isSet(view, w.before[frame.Key]) || len(w.args) > 8), "%s\n%+v", where, view.Rows)
		checkAxis(t, view, where)
		for _, row := range view.Rows {
			if row.Place > 0 {
				require.Equal(t, print.Label(w.reply[row.Place-1]), row.Member, where)
			}
			if last && row.Folded == 0 && strings.Contains(w.args[0], "RANGE") && !strings.Contains(w.args[0], "REM") {
				require.Equal(t, slices.Contains(w.reply, row.Member), row.Role == story.Picked, where)
			}
			if row.Rank < 0 && row.Folded == 0 {
				require.Negative(t, w.after[frame.Key].find(wording.Brief(row.Member)), where)
			}
		}
	}
}

// isSet says that the rows and folds that have ranks are exactly a set.
func isSet(view *members.View, set sortedSet) bool {
	next := 0
	for _, row := range view.Rows {
		if row.Rank < 0 {
			continue
		}
		if row.Rank != next || next >= len(set) || row.Folded == 0 && (pair{row.Member, row.Score}) != set[next] {
			return false
		}
		next += max(row.Folded, 1)
	}
	return next == len(set) && view.Length == len(set)
}

// checkAxis wants everything on the axis in the order of its score.
func checkAxis(t *testing.T, view *members.View, where string) {
	if view.Axis == nil {
		return
	}
	marks := slices.Clone(view.Axis.Ticks)
	for _, row := range view.Rows {
		if row.Folded == 0 {
			require.NotNil(t, row.Dot, where)
			marks = append(marks, *row.Dot)
		}
	}
	if band := view.Band; band != nil {
		for _, end := range []members.BandEnd{band.Low, band.High} {
			if !end.Infinite {
				marks = append(marks, *end.Mark)
			}
		}
	}
	for _, a := range marks {
		for _, b := range marks {
			if a.At < 0 || a.At > 1000 || float(a.Text) <= float(b.Text) && a.At > b.At {
				require.Fail(t, "out of order on the axis", "%s: %+v and %+v", where, a, b)
			}
		}
	}
}

func lastMembers(t *testing.T, lines ...string) *members.View {
	s := newSession(1)
	for _, line := range lines[:len(lines)-1] {
		s.do(line)
	}
	traced, _ := s.record(lines[len(lines)-1])
	frames := Storyboard(traced, showing(story.ShowMembers, vast, 1)).Frames
	view := frames[len(frames)-1].Lanes[0].Members
	checkAxis(t, view, strings.Join(lines, "; "))
	return view
}

func TestAnyScoresGetAnAxis(t *testing.T) {
	scores := strings.Fields("-inf -1.7e308 -1e15 -3 -0 0 5e-324 1e-9 0.1 0.3 1 2 7 1735000000 1735000000000 1700000000123456 1700000000123457 9007199254740993 1e300 1.7e308 inf")
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		line := "ZADD k"
		for n := range 1 + random.IntN(4) {
			line += fmt.Sprintf(" %s m%d", scores[random.IntN(len(scores))], n)
		}
		axis := lastMembers(t, line, "ZCARD k").Axis
		require.NotEmpty(t, axis.Ticks, line)
		require.Less(t, len(axis.Ticks), 16, line)
	}
}

func TestAnOutlierBreaksTheAxisAndDoesNotFlattenIt(t *testing.T) {
	for _, far := range []string{"1000000", "inf"} {
		view := lastMembers(t, "ZADD k 10 a 20 b 30 c "+far+" d", "ZCARD k")
		assert.Len(t, view.Axis.Breaks, 1)
		assert.Greater(t, view.Rows[2].Dot.At-view.Rows[0].Dot.At, 500)
	}
}

func TestScoresNearTheClockAreTimes(t *testing.T) {
	for _, thousands := range []string{"", "000"} {
		view := lastMembers(t, "ZADD k 1734999917"+thousands+" r1 1734999997"+thousands+" r2", "ZREMRANGEBYSCORE k 0 1734999940"+thousands)
		assert.Equal(t, []int{-83000, -3000, -60000, 0}, []int{view.Rows[0].Dot.Later, view.Rows[1].Dot.Later, view.Band.High.Mark.Later, view.Axis.Now.Later})
		assert.False(t, view.Band.Low.Mark.Timed)
	}
	assert.Nil(t, lastMembers(t, "ZADD k 20250101 a 20250102 b", "ZCARD k").Axis.Now)
}

func TestCloseMomentsFarFromNowKeepTheirScoresOnTheAxis(t *testing.T) {
	view := lastMembers(t, "ZADD k 1700000000 a 1700000100 b", "ZCARD k")
	assert.True(t, view.Rows[0].Dot.Timed)
	for _, tick := range view.Axis.Ticks {
		assert.True(t, !tick.Timed || tick.Later == 0, "%+v", tick)
	}
}

func TestAutoPutsMembersAboveAListpackAndLeavesASkiplistAlone(t *testing.T) {
	pictures := func(limit string, lanes int) (shown []story.Picture) {
		s := newSession(1)
		s.do("CONFIG SET zset-max-listpack-entries " + limit)
		s.do("ZADD k 1 a 2 b")
		traced, _ := s.record("ZADD k 3 c")
		for _, lane := range Storyboard(traced, showing(story.ShowAuto, wide, lanes)).Frames[0].Lanes {
			shown = append(shown, lane.Picture)
		}
		return shown
	}
	assert.Equal(t, []story.Picture{"members", "listpack"}, pictures("128", 2))
	assert.Equal(t, []story.Picture{"members"}, pictures("128", 1))
	assert.Equal(t, []story.Picture{"listpack"}, pictures("2", 1), "a conversion")
	assert.Equal(t, []story.Picture{"skiplist"}, pictures("0", 2))
}

func claimMembers() {
	added := func(h heard) bool {
		return h.old("member") < 0 && h.is[h.number("rank")] == pair{h.last(), h.text("score")} || len(h.args) > 8
	}
	claim("rowAdded", added)
	claim("rowAddedTie", func(h heard) bool { return added(h) && h.pairAt("other").ties(h.is[h.now("member")]) })
	claim("rowMoved rowStays", func(h heard) bool {
		passed := max(h.old("member")-h.now("member"), h.now("member")-h.old("member"))
		return h.pairAt("member").score == h.text("old") && h.is[h.number("rank")] == pair{h.last(), h.text("score")} &&
			(h.says("rowStays") && passed == 0 || h.number("count") == passed) || len(h.args) > 8
	})
	claim("rowMissing", func(h heard) bool { return h.asked("member") && h.old("member") < 0 })
	claim("rowScore", func(h heard) bool { return h.asked("member") && h.text("score") == h.reply[0] })
	claim("rowRank rowReverseRank", func(h heard) bool { return h.replies(h.number("rank")) && h.reverse() == h.says("rowReverseRank") })
	claim("rowsInRange", func(h heard) bool { return h.number("count") == h.inRange() })
	claim("rowsFound", func(h heard) bool { return h.unordered() && h.replies(h.number("count")) })
	taken := func(h heard) bool {
		return h.number("count") == len(h.reply) && h.text("member") == wording.Brief(h.reply[0])
	}
	claim("rowsTaken", taken)
	claim("rowsLimited", func(h heard) bool { return taken(h) && h.number("offset") == h.offset() })
	claim("rowsAtRanks", func(h heard) bool {
		again := h.ask(fmt.Sprint(h.args[0], " k ", h.number("first"), " ", h.number("last")))
		return taken(h) && h.number("first") >= 0 && slices.Equal(again, h.reply) && h.number("length") == len(h.was)
	})
	claim("rowLeaving", func(h heard) bool { return h.counted("pair") && len(h.is) == len(h.was)-1 })
	claim("rowsLeaving", func(h heard) bool { return h.number("count") == len(h.was)-len(h.is) })
	claim("rows rowsStored rowsCounted", func(h heard) bool { return h.number("length") == len(h.is) })
}
