package complete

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
