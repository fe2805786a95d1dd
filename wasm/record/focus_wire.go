package record

// Focus is the part of a key to show at rest.
type Focus struct {
	Rank   int    // the first rank or item to show; clamped
	Member string // if not empty, a member to centre on instead, as it is typed in a command
}
