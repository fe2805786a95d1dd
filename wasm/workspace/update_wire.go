package workspace

import (
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/read"
)

// Update is what has happened in a workspace since the last one.
type Update struct {
	Results     []LineResult
	Skipped     int    // results left out before these
	Script      string // lines to add to the page's copy of the script
	Rewritten   bool   // Script replaces that copy
	Restarted   bool   // what went before was reset, so its saved copy must stay as it is
	Kept        int    // if Rewritten, how many positions still mean what they did
	Wrote       bool   // data or settings may have changed, and not only been read
	UndoNotes   string // comments for the end of the page's own saved copy
	Renoted     bool   // UndoNotes replaces the earlier ones
	Untracked   bool   // the history has outgrown what a saved script may hold
	Lost        int    // changes that not even the page's copy has, so a restarted engine would lack them
	FirstLost   string
	Undoable    bool
	Redoable    bool
	Offset      int64 // milliseconds that the workspace's clock is ahead of the real one
	Timed       bool  // the script depends on the clock
	NextExpiry  int64 // milliseconds until a key vanishes, or -1
	NextTimeout int64 // milliseconds until a blocked command gives up, or -1
	Backlogged  []int // connections that hold commands for Tick to run
	Prompts     []ClientPrompt
	Job         JobReport
}

// LineResult is the answer to one line. It comes twice for a command that had to wait.
type LineResult struct {
	Client   int
	Name     string // from CLIENT SETNAME
	Outside  bool   // it came from a connection
	Line     int    // its number in the text, from 1
	Command  string // as it was understood
	Output   string // as redis-cli prints it, with UTF-8 left readable
	Exact    string // with redis-cli's escapes, or empty if that is the same
	Failed   bool
	Waiting  bool
	Woken    bool // it ends the client's wait
	Pushed   bool // it is a message for a subscriber, and answers no line
	Position int  // of the event in the history that can be staged for it, or 0
	Event    int  // the position of the line itself: 0 if it was not kept, -1 if it has been undone since
	Hint     *hints.Hint
	Notice   *SessionNotice
	// Plain is the results of the next lines and events, for as long as they need no other field.
	// Each is a NUL, its Command, a NUL and its Output. A long paste would otherwise be mostly fields.
	Plain []byte
}

// ClientPrompt is what redis-cli's prompt would show of a console.
type ClientPrompt struct {
	Client             int
	DB                 int
	InMulti            bool
	Blocked            bool
	Channels, Patterns int // that it is subscribed to
}

// JobReport is the state of the job that was just stepped.
type JobReport struct {
	State    JobState
	Kind     WorkKind
	Done     int
	Total    int
	Text     string             // the next part of an export
	Complete bool               // it is over, and was neither refused nor stopped
	Refusal  *SessionNotice     // why nothing ran
	Paste    *read.PasteSummary // once it is over, if a line was passed over or held
}

// JobState says what a job needs next.
type JobState string

// The states.
const (
	JobRunning JobState = "running" // another step
	JobWaiting JobState = "waiting" // its client to be woken
	JobOver    JobState = "over"
)

// WorkKind names long work. Done and Total count a script's bytes, a replay's events, or else members.
type WorkKind string

// The kinds of work.
const (
	WorkScript  WorkKind = "script"
	WorkFill    WorkKind = "fill"
	WorkReplay  WorkKind = "replay"
	WorkExport  WorkKind = "export"
	WorkRecover WorkKind = "recover" // back to the last finished command, which cannot be stopped
)

// RunMode says why a text is run. In all but the first two, no command waits.
type RunMode string

// The modes.
const (
	ModeConsole RunMode = "console"
	ModeWhole   RunMode = "whole" // as from the console, and one undo takes all of it back
	ModeProgram RunMode = "program"
	ModeSetUp   RunMode = "setUp"   // only failures get results, and it cannot be undone
	ModeLoad    RunMode = "load"    // it replaces the workspace, and only its end gets results
	ModeRecover RunMode = "recover" // no results
	ModeNotRun  RunMode = "notRun"  // its lines are only listed, as dropped from behind a wait
)
