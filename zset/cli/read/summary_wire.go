package read

import "zset-playground/zset/cli/hints"

// PasteSummary says what became of a text's lines.
type PasteSummary struct {
	Ran     int
	Passed  int
	Held    int
	Waiting int          // lines behind a held one, which were not read
	Lines   []PassedLine // of a very long text, only the first
}

// PassedLine is a line that was passed over.
type PassedLine struct {
	Line   int
	Text   string
	Reason *hints.Hint // its Choices are the commands that the line mentions
}
