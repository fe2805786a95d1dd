package skiplist

import "zset-playground/visualize/story"

// View is the towers that fit, in order, with the rest in folds.
type View struct {
	Levels   int      // rows to draw
	Level    int      // the lit row, from 1; 0 for none
	Dark     bool     // the command does not touch the skiplist
	Columns  []Column // the header comes first; NULL stands after the last, at index len(Columns)
	Tail     int      // index of the column that holds the tail, or -1
	Bounds   []story.BoundMark
	Position *Position // set when there are folds
}

// ColumnKind tells towers from folds.
type ColumnKind string

// The kinds of column.
const (
	HeaderColumn ColumnKind = "header"
	NodeColumn   ColumnKind = "node"
	FoldColumn   ColumnKind = "fold"
)

// Column is the header, one node, or a run of nodes that are not drawn.
type Column struct {
	Kind        ColumnKind
	ID          string // the same from frame to frame, for tweening
	Member      string
	MemberArg   string // as it is typed in a command
	Score       string
	Rank        int // from 0; of the first node in a fold; -1 for the header and for a node outside the list
	Count       int // members that this column stands for: 0 for the header and for a node outside the list
	Role        story.Role
	Cells       []Cell // level 1 first
	Back        int    // index of the column where the backward link ends, or -1
	BackWritten bool   // the backward link was just set or followed
}

// Cell is one level of a tower with the link that leaves it.
type Cell struct {
	To     int // index of the column where the link ends, which may be a fold or NULL; -1 for no link
	Span   int
	Mark   CellMark
	Stroke Stroke
}

// CellMark is what a search left on a cell.
type CellMark string

// The marks on a cell.
const (
	NoMark     CellMark = "none"
	PathMark   CellMark = "path"   // the cursor has been here
	CursorMark CellMark = "cursor" // the cursor is here
	UpdateMark CellMark = "update" // update[level] during a write
)

// Stroke is what happened to a link.
type Stroke string

// The strokes of a link.
const (
	Idle    Stroke = "idle"
	Taken   Stroke = "taken"   // followed, and its span added
	Refused Stroke = "refused" // tried, and it led too far
	Walked  Stroke = "walked"  // followed while collecting a range
	Written Stroke = "written" // re-aimed, or given a new span
)

// Position places the action within the whole set. Ranks count from 0.
type Position struct {
	Length int
	Passed int // members behind the cursor
	From   int // first of the ranks in play: a search's candidates, a range, or the part in view
	Count  int // how many are in play
	Search bool
}

// DrawsView is the dice that decide a tower's height.
type DrawsView struct {
	Member string
	Draws  []Draw // so far; none when the height was pinned
	Height int    // so far
	Pinned bool
	Chance string // as a fraction
}

// Draw is one throw: below the chance, the tower grows.
type Draw struct {
	Value string
	Grow  bool
}

// HistogramView counts towers by height.
type HistogramView struct {
	Bars   []Bar
	Chance string // with which towers grow now, as a fraction
}

// Bar is the towers of exactly one height. Shares are in hundredths of a percent.
type Bar struct {
	Height   int
	Count    int
	Share    int
	Expected int
}
