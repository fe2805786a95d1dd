package members

import "zset-playground/visualize/story"

// View is a sorted set as rows in order, lowest score first, beside an axis.
type View struct {
	Length  int
	Rows    []MemberRow
	Axis    *Axis // null when the rows alone matter
	Band    *Band
	Reverse bool // the command counts from the highest score
}

// MemberRow is one member, or a fold that stands for several.
type MemberRow struct {
	ID        string // the same from frame to frame, for tweening
	Member    string
	MemberArg string // as it is typed in a command
	Score     string
	Rank      int // from 0; of the first member in a fold; -1 once it has been removed
	Folded    int // members in this fold; 0 for a real row
	Role      story.Role
	Note      RowNote
	Place     int   // in the reply, from 1; 0 if it is not in it
	Dot       *Mark // null for a fold, and without an axis
	Was       *Mark // the score that it had before this command
}

// RowNote is what is worth saying beside a row.
type RowNote string

// The notes.
const (
	NoNote  RowNote = "none"
	Tie     RowNote = "tie"     // it has the score of the row above, so bytes decide
	LeftOut RowNote = "leftOut" // it is exactly on an open end of the range
	Skipped RowNote = "skipped" // by LIMIT's offset
)

// Mark is a score on the axis.
type Mark struct {
	At    int    // from 0 at the left end to 1,000 at the right
	Text  string // the score
	Timed bool   // it is near the clock, and is better said as Later
	Later int    // milliseconds after now; negative for the past
}

// Axis runs from low scores to high ones. It is the same in all the steps of an operation.
type Axis struct {
	Ticks  []Mark
	Breaks []int // where it leaves out a stretch, from 0 to 1,000
	Now    *Mark // null unless the scores are times
}

// Band is the range of a command.
type Band struct {
	Low, High BandEnd
	Removes   bool
}

// BandEnd is one end of a Band.
type BandEnd struct {
	Sign     string // ≥, >, ≤ or <
	Text     string // the score, or the member for a range of bytes
	Open     bool
	Infinite bool  // the band runs to that end of the axis or of the rows
	Mark     *Mark // null without an axis, and when Infinite
	Before   int   // index of the row that it stands above, or one past the last; -1 if that is inside a fold
}
