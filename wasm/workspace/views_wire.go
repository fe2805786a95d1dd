package workspace

import "zset-playground/visualize"

// Staged is the picture of a line.
type Staged struct {
	Storyboard *visualize.Storyboard
	Position   int  // of that line, if its trace is at hand
	Forgotten  bool // it takes a recall
}

// KeyListing is the start of a database's keys, in byte order.
type KeyListing struct {
	Keys     []ListedKey
	Total    int
	Matching int // keys that contain the filter
}

// ListedKey is a key at a glance.
type ListedKey struct {
	Label    string
	Arg      string // as it is typed in a command
	Type     string
	Encoding string
	Length   int
	TTL      int64 // milliseconds, or -1
}

// WorkspaceSettings is what the stage's controls show.
type WorkspaceSettings struct {
	MaxEntries   int
	MaxValue     int
	RankFromNode bool
	Heights      []int
	Index        string
	Compare      string // an index, or "off"
	Fanout       int
	Chance       string // as a fraction
	Seed         string // in decimal, since it may not fit a number
	Now          int64  // the workspace's clock, in Unix milliseconds
}

// ScriptCost is what a script would do, found without running it.
type ScriptCost struct {
	Commands  int
	Members   int  // made by fills
	Expensive bool // likely to take seconds
	Refusal   *SessionNotice
}
