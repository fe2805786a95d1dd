package listpack

import "zset-playground/visualize/story"

// View is a listpack's real bytes, in hex.
type View struct {
	Holds      Holding
	Size       int
	SizeBytes  []string
	Count      int // entries, two to a pair of a sorted set or hash
	CountBytes []string
	Entries    []PackEntry // then the end byte, ff
	Bounds     []story.BoundMark
	Flow       string // during a conversion: ID of the column that the current pair becomes
}

// Holding is what a block's entries are.
type Holding string

// All but an intset are listpacks, and go by the name of their type. An intset's first field is its width, and it has no end byte.
const (
	HoldsScores   Holding = "zset"
	HoldsFields   Holding = "hash"
	HoldsMembers  Holding = "set"
	HoldsElements Holding = "list"
	HoldsIntegers Holding = "intset"
)

// PackEntry is a member, a score, or a fold that stands for whole pairs.
type PackEntry struct {
	ID        string // the same from frame to frame, for tweening
	Folded    int    // pairs in this fold; 0 for a real entry
	Rank      int    // of its pair, from 0
	IsScore   bool   // or the value of a hash's field
	Text      string
	MemberArg string // its pair's member, as it is typed in a command
	Offset    int
	Encoding  string // uint7, int13, int16, int24, int32, int64, str6, str12 or str32
	Head      []string
	Data      []string
	Elided    int // data bytes after those shown
	Back      []string
	Role      story.Role
}
