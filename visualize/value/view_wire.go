package value

import "zset-playground/visualize/story"

// View is a string, hash, list or set, or a key that does not exist.
type View struct {
	TTL   int // milliseconds left, or -1
	Items []ValueItem
	Above int // items before those shown
	Below int
}

// ValueItem is a field and its value, an index and its element, or a bare value.
type ValueItem struct {
	Label string
	Text  string
	Role  story.Role
}
