package members

import (
	"math"
	"slices"
	"strconv"

	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// leastRows is a member between two folds.
const leastRows = 3

// scene is what one step shows.
type scene struct {
	rows
	wanted  []int       // ranks to keep in view, most important first
	lit     []story.Run // the first that holds a row gives its role
	reply   story.Run   // rows to number in the reply's order
	skipped story.Run
	gone    story.Run  // rows that have been removed, and are shown where they stood
	was     *trace.Row // the changed row as it was
}

func (n *narrator) chosen(s *scene) []int {
	return s.choose(s.wanted, max(n.op.Fit.Members, leastRows))
}

// fitAxis makes one axis for all of an operation's scenes.
func (n *narrator) fitAxis(scenes ...*scene) {
	var scores []float64
	for _, s := range scenes {
		for _, rank := range n.chosen(s) {
			scores = append(scores, s.known[rank].Value)
		}
		// The rows of a small set may all come into view beside another picture.
		for rank := 1; s.whole() && rank <= s.length; rank++ {
			scores = append(scores, s.known[rank].Value)
		}
		if s.was != nil {
			scores = append(scores, s.was.Value)
		}
	}
	if query := &n.op.Asked.Query; n.hasBand() && query.ByLex {
		scores = nil
	} else if n.hasBand() {
		for _, bound := range []trace.Bound{query.Min, query.Max} {
			if score := scoreOf(bound); !math.IsInf(score, 0) {
				scores = append(scores, score)
			}
		}
	}
	n.scale = newScale(scores, n.op.Now)
}

func scoreOf(bound trace.Bound) float64 {
	score, _ := strconv.ParseFloat(bound.Text, 64)
	return score
}

func (n *narrator) hasBand() bool {
	return n.op.Is(trace.Range, trace.Count, trace.RemoveRange) && !n.op.Asked.Query.ByRank
}

func (n *narrator) draw(step *story.Step) {
	s, op := n.scene, *n
	step.Picture = picture
	step.Status = story.Status{Type: "zset", Encoding: n.op.Outcome().Rows.Encoding, Length: s.length - s.gone.Len()}
	step.Add(n.view(&s))
	step.Follow = func(focus story.Focus) any { return op.view(s.following(focus)) }
}

// following is the scene with what another picture has lit.
func (s scene) following(focus story.Focus) *scene {
	s.lit = append([]story.Run{focus.Taken}, s.lit...)
	if rank := s.rankOf(focus.Member); focus.Role != "" && rank > 0 {
		if s.lit = append([]story.Run{story.Between(rank, rank, focus.Role)}, s.lit...); s.whole() {
			s.wanted = append([]int{rank}, s.wanted...)
		}
	}
	return &s
}

func (n *narrator) view(s *scene) *View {
	view := &View{Length: s.length - s.gone.Len(), Reverse: n.op.Asked.Reverse}
	var starts []int // the rank with which each row begins
	add := func(row *MemberRow, start int) { view.Rows, starts = append(view.Rows, *row), append(starts, start) }
	fold := func(first, last int) {
		if first <= last {
			row := &MemberRow{ID: "fold-" + strconv.Itoa(len(starts)), Folded: last - first + 1, Rank: s.shownRank(first), Role: s.roleOf(first, last), Note: NoNote}
			if len(view.Rows) > 0 {
				row.ID = "fold-" + view.Rows[len(view.Rows)-1].ID
			}
			add(row, first)
		}
	}
	next := 1
	for _, rank := range n.chosen(s) {
		fold(next, rank-1)
		add(n.row(s, rank, rank == next), rank)
		next = rank + 1
	}
	fold(next, s.length)
	if n.scale != nil {
		view.Axis = &n.scale.Axis
	}
	if starts = append(starts, s.length+1); n.hasBand() {
		view.Band = &Band{Low: n.bandEnd(false), High: n.bandEnd(true), Removes: n.op.Removes()}
		if view.Band.Low.Before, view.Band.High.Before = -1, -1; !n.op.Unordered() {
			view.Band.Low.Before, view.Band.High.Before = slices.Index(starts, n.inRange.First), slices.Index(starts, n.inRange.Last+1)
		}
	}
	return view
}

func (n *narrator) row(s *scene, rank int, belowNeighbour bool) *MemberRow {
	op, known := n.op, s.known[rank]
	row := &MemberRow{
		ID: "member-" + op.Quote(known.Member), Member: op.Label(known.Member), MemberArg: op.Argument(known.Member), Score: known.Score,
		Rank: s.shownRank(rank), Role: s.roleOf(rank, rank), Note: NoNote, Dot: n.scale.mark(known.Value, known.Score),
	}
	if row.MemberArg == "" {
		row.ID += strconv.Itoa(rank)
	}
	if s.reply.Holds(rank) {
		if row.Place = rank - s.reply.First + 1; op.Asked.Reverse {
			row.Place = s.reply.Last - rank + 1
		}
	}
	if s.was != nil && row.Role == story.Changed {
		row.Was = n.scale.mark(s.was.Value, s.was.Score)
	}
	switch query := &op.Asked.Query; {
	case s.skipped.Holds(rank):
		row.Note = Skipped
	case n.hasBand() && (n.isOnOpen(&known, query.Min) || n.isOnOpen(&known, query.Max)):
		row.Note = LeftOut
	case belowNeighbour && rank > 1 && s.known[rank-1].Value == known.Value && op.Unequal:
		row.Note = Tie
	}
	return row
}

func (n *narrator) isOnOpen(row *trace.Row, bound trace.Bound) bool {
	if n.op.Asked.Query.ByLex {
		return bound.Open && !bound.Infinite && row.Member == bound.Text
	}
	return bound.Open && row.Value == scoreOf(bound)
}

func (n *narrator) bandEnd(upper bool) BandEnd {
	bound := n.op.Bound(upper)
	end := BandEnd{Open: bound.Open, Infinite: bound.Infinite}
	end.Sign, end.Text = n.op.Condition(upper)
	if !n.op.Asked.Query.ByLex {
		if end.Infinite = math.IsInf(scoreOf(bound), 0); !end.Infinite {
			end.Mark = n.scale.mark(scoreOf(bound), bound.Text)
		}
	}
	return end
}

func (s *scene) roleOf(first, last int) story.Role {
	for _, run := range s.lit {
		if role := run.RoleOf(first, last); role != story.Plain {
			return role
		}
	}
	return story.Plain
}

// shownRank counts from 0, among the rows that are still in the set.
func (s *scene) shownRank(rank int) int {
	switch {
	case s.gone.Holds(rank):
		return -1
	case rank > s.gone.Last:
		return rank - 1 - s.gone.Len()
	}
	return rank - 1
}
