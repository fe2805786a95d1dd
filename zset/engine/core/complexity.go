package core

// Complexity is how a command's time grows.
type Complexity struct {
	O    string // what stands in the brackets of O(...)
	Note CostNote
}

// Formula is such as "O(log N)", or empty if the note says it all.
func (c Complexity) Formula() string {
	if c.O == "" {
		return ""
	}
	return "O(" + c.O + ")"
}

// String is the formula with its note, in English.
func (c Complexity) String() string {
	switch {
	case c.O == "" || c.Note == "":
		return c.Formula() + string(c.Note)
	case c.Note == ConstantAtEnds:
		return c.Formula() + ", " + string(c.Note)
	}
	return c.Formula() + " " + string(c.Note)
}

// GrowsWithData says whether the time may depend on much more than the arguments.
func (c Complexity) GrowsWithData() bool {
	switch c.Note {
	case PerMemberReturned, PerFieldReturned, PerElementReturned, PerByteReturned:
		return true
	}
	return c.O != "1" && c.O != "log N"
}
