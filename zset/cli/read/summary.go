package read

import (
	"bytes"
	"slices"
	"strconv"

	"zset-playground/zset/cli/hints"
)

const (
	// A summary lists this many lines, and twice as many of those that may mention a command.
	mostListed    = 500
	longestListed = 1000
)

func (r *Reader) pass(text []byte, reason hints.HintID) {
	s := &r.Summary
	s.Passed++
	bare := reason == hints.PassedReply || reason == hints.PassedMarkup
	if len(s.Lines) >= 2*mostListed || bare && len(s.Lines) >= mostListed {
		return
	}
	why := hints.New(reason)
	if reason == hints.PassedShell && bytes.Contains(text, []byte("| redis-cli")) {
		_, echoed, _ := bytes.Cut(text, []byte("echo "))
		why.Choices = mentioned(echoed)
	} else if !bare && reason != hints.PassedShell {
		why.Choices = mentioned(text)
	}
	s.Lines = append(s.Lines, PassedLine{r.lines.number, hints.Clipped(text, longestListed), why})
}

// OnlyComments says whether all that was passed over is what any script may have.
func (s *PasteSummary) OnlyComments() bool {
	return !slices.ContainsFunc(s.Lines, func(line PassedLine) bool { return line.Reason.ID != hints.PassedComment })
}

// WhyNothingRan is the hint for a text whose lines were all passed over, or nil. A short one is named.
func (s *PasteSummary) WhyNothingRan() (text string, hint *hints.Hint) {
	switch {
	case s.Passed == 0 || s.Ran+s.Held > 0 || s.Lines[0].Reason.ID == hints.PassedByChoice:
		return "", nil
	case s.Passed == 1 && len(s.Lines[0].Reason.Choices) <= 2:
		return s.Lines[0].Text, s.Lines[0].Reason
	}
	return "", hints.New(hints.NothingRan, strconv.Itoa(s.Passed))
}
