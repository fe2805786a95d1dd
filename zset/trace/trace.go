// Package trace holds plain facts about what a command did: compared, linked, spliced.
// The structures report them as they work, and package visualize turns them into pictures.
//
// Facts come in the order in which they happened. Ranks count from 1, the header being 0,
// levels from 0, and listpack pairs from 0. Scores are text, as Redis prints them.
package trace

// Fact is one of this package's fact types.
type Fact any

// Trace is the facts of one console line: one command, or those of a transaction.
type Trace struct {
	Facts []Fact
	Now   int64 // the clock, in milliseconds
}

const (
	// MaxText is how much of a member or key is kept. Text of exactly this length may have been cut.
	MaxText = 1024

	operationsPerCommand = 4
	factsPerCommand      = 100
	factsPerTrace        = 500
)

// Text copies the start of a member or key.
//
//go:noinline
func Text(bytes []byte) string { return string(bytes[:min(len(bytes), MaxText)]) }

// Recorder collects a trace and keeps it small, however much a command does.
type Recorder struct {
	Trace
	Cost  Cost      // of the operation under way
	Muted bool      // facts are dropped, and only the cost is kept
	Twin  *Recorder // has what a second index did in the operation under way

	costs        []Cost // as of each fact of that operation
	commandStart int
	operations   int
}

// Add appends a fact. It has so many callers that inlining it would bloat the WebAssembly.
//
//go:noinline
func (r *Recorder) Add(fact Fact) {
	if !r.Muted {
		r.Facts, r.costs = append(r.Facts, fact), append(r.costs, r.Cost)
	}
}

// Report is Add, but allocates nothing while the recorder is muted.
func Report[F any](r *Recorder, fact F) {
	if !r.Muted {
		r.Add(fact)
	}
}

// Reserve keeps a place in Facts for one that is known only later.
func (r *Recorder) Reserve() int {
	r.Add(nil)
	return len(r.Facts) - 1
}

// Begin starts an operation on an index of some size.
func (r *Recorder) Begin(began *Began, bytes int) {
	r.Cost, r.costs, r.Twin = Cost{Bytes: bytes}, nil, nil
	r.Add(*began)
}

// End closes an operation.
func (r *Recorder) End(ended Ended) {
	if ended.Costs = append(r.costs, r.Cost); r.Twin != nil {
		ended.Twin = r.Twin.Facts
	}
	r.Add(ended)
	r.costs, r.Twin = nil, nil
}

// StartCommand renews the allowance of operations.
func (r *Recorder) StartCommand(command Command) {
	r.Add(command)
	r.commandStart, r.operations = len(r.Facts), 0
}

// CommandFacts is what the current command has reported so far.
func (r *Recorder) CommandFacts() []Fact { return r.Facts[r.commandStart:] }

// Full says that further commands should only be counted.
func (r *Recorder) Full() bool { return len(r.Facts) > factsPerTrace }

// Admit says whether there is room to record one more operation. If not, it is counted as skipped.
func (r *Recorder) Admit() bool {
	if r.operations < operationsPerCommand && len(r.CommandFacts()) < factsPerCommand {
		r.operations++
		return true
	}
	if skipped, ok := r.Facts[len(r.Facts)-1].(*Skipped); ok {
		skipped.Count++
	} else {
		r.Add(&Skipped{Count: 1})
	}
	return false
}

// Command starts the facts of one command. Those of the commands that it runs come before its Replied.
type Command struct {
	Name string
	Call *Call // nil unless a script runs it
}

// Call is a script's call of a command.
type Call struct {
	Source  string
	Line    int      // from 1, or 0 if it is not known
	Words   []string // the command's first few
	Cut     bool     // there are more
	Keyless bool     // the key that is shown with it only stands by
}

// Skipped stands for operations that ran but were not recorded.
type Skipped struct {
	Count int
}

// SkippedCommands stands for the end of a long transaction.
type SkippedCommands struct {
	Count int
}

// Replied ends the facts of one command.
type Replied struct {
	Items  []string // the reply's first few values, flattened
	Waits  bool     // there is no reply yet
	More   bool
	List   bool
	Failed bool
}
