package algebra

import "zset-playground/visualize/story"

// View is a union, intersection or difference: a column per input, a row per member.
type View struct {
	Inputs     []AlgebraInput // in the order that the engine takes them
	MoreInputs int
	Aggregate  string // SUM, MIN, MAX or COUNT; empty when scores are not combined
	Rows       []AlgebraRow
	Partial    bool // there are members without a row
}

// AlgebraInput is the head of a column.
type AlgebraInput struct {
	Key    string
	Length int
	Weight string
	Role   story.Role
}

// AlgebraRow is one member's way into the result.
type AlgebraRow struct {
	Member  string
	Cells   []AlgebraCell
	Formula string // such as "10×2 + 5×1"
	Score   string // empty until known, and for a member that is left out
	Role    story.Role
}

// AlgebraCell is a member's score in one input; empty when it is not there.
type AlgebraCell struct {
	Score string
	Role  story.Role
}
