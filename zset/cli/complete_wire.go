package cli

// Completions is what may be typed at the end of a line.
type Completions struct {
	Word  string // the end of the text, which an item replaces
	Items []Completion
	Grey  string // the arguments still to come, to draw right after the text
}

// Completion is one word to offer.
type Completion struct {
	Text string // quoted if it must be
	Kind CompletionKind
}

// CompletionKind says what a word would be.
type CompletionKind string

// The kinds of word.
const (
	CompleteCommand   CompletionKind = "command"
	CompleteDirective CompletionKind = "directive"
	CompleteOption    CompletionKind = "option"
	CompleteKey       CompletionKind = "key"
	CompleteMember    CompletionKind = "member"
)

// CommandEntry is a row of the command reference.
type CommandEntry struct {
	Name       string // "ZADD", "CONFIG GET" or ":fill"
	Family     string // Redis's name for the group, or "directive"
	Syntax     string // what follows the name
	Complexity string
}
