//go:build wasip1

package main

// RequestName is the first argument of a request. The second is the number of a workspace.
type RequestName string

// The requests, with their further arguments and their answers. A fit is its six numbers in order.
const (
	RequestOpen       RequestName = "open"       // seed, 1 for a page, and for a frozen clock its Unix milliseconds
	RequestDrop       RequestName = "drop"       //
	RequestAttach     RequestName = "attach"     // client
	RequestDetach     RequestName = "detach"     // client: Update
	RequestCancel     RequestName = "cancel"     // client: Update
	RequestTick       RequestName = "tick"       // Update
	RequestRun        RequestName = "run"        // job, milliseconds, client, text, RunMode, seed or choices, [position]: Update
	RequestRecall     RequestName = "recall"     // job, milliseconds, position: Update
	RequestExport     RequestName = "export"     // job, milliseconds: Update
	RequestStep       RequestName = "step"       // job, milliseconds: Update
	RequestStop       RequestName = "stop"       // job, milliseconds: Update
	RequestConnect    RequestName = "connect"    // client
	RequestWrite      RequestName = "write"      // client, bytes, and more such pairs: Update
	RequestClose      RequestName = "close"      // client: Update
	RequestFeed       RequestName = "feed"       // client, bytes: as collect, for a program, which needs no Update
	RequestCollect    RequestName = "collect"    // [milliseconds until a tick or -1, client, bytes or null at its end, client, ...]
	RequestStoryboard RequestName = "storyboard" // position or -1 for the latest, fit: Staged
	RequestRest       RequestName = "rest"       // client, key, rank, member, fit: Storyboard or null
	RequestInspect    RequestName = "inspect"    // database, key, rank, count: as Workspace.Inspect says
	RequestKeys       RequestName = "keys"       // client, filter, limit: KeyListing
	RequestSettings   RequestName = "settings"   // WorkspaceSettings
	RequestComplete   RequestName = "complete"   // client, text: Completions
	RequestReference  RequestName = "reference"  // CommandEntry[]
	RequestEstimate   RequestName = "estimate"   // text: ScriptCost
	RequestSurvey     RequestName = "survey"     // an IndexPlan's names and values: IndexFindings or null
)
