package listpack

import "zset-playground/visualize/story"

// View is a listpack's real bytes, in hex.
type View struct {
	Size       int
	SizeBytes  []string
	Count      int // entries, two to a pair
	CountBytes []string
	Entries    []PackEntry // then the end byte, ff
	Bounds     []story.BoundMark
	Flow       string // during a conversion: ID of the column that the current pair becomes
}

// PackEntry is a member, a score, or a fold that stands for whole pairs.
type PackEntry struct {
	ID        string // the same from frame to frame, for tweening
	Folded    int    // pairs in this fold; 0 for a real entry
	Rank      int    // of its pair, from 0
	IsScore   bool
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
