package read_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/cli/clitest"
	"zset-playground/zset/cli/read"
)

// verdicts says what becomes of each line of a text.
func verdicts(t *testing.T, text string, prepare func(*read.Reader)) (all []string, summary read.PasteSummary) {
	r, refusal := read.NewReader([]byte(text))
	require.Nil(t, refusal)
	prepare(r)
	listed := 0
	for line, more := (read.Line{}), true; more; {
		more = r.Next(&line)
		for _, passed := range r.Summary.Lines[listed:] {
			all = append(all, strings.TrimSuffix(fmt.Sprintf("%s, offers %s", passed.Reason.ID, strings.Join(passed.Reason.Choices, " ‖ ")), ", offers "))
		}
		if listed = len(r.Summary.Lines); more && line.IsHeld() {
			all = append(all, fmt.Sprintf("%s: %s", line.Hint.ID, strings.ReplaceAll(strings.Join(line.Hint.Choices, " ‖ "), "\n", "⏎")))
		} else if more {
			all = append(all, "runs "+line.Echo())
		}
	}
	return all, r.Summary
}

// Each case of testdata/pastes.txt is a text, with ⏎ for its line breaks, then what becomes of its lines, indented.
// The page's tests read the same file.
func TestPastes(t *testing.T) {
	clitest.CheckCases(t, "testdata/pastes.txt", func(pasted string) []string {
		all, _ := verdicts(t, strings.ReplaceAll(pasted, "⏎", "\n"), func(*read.Reader) {})
		again, _ := verdicts(t, "\ufeff"+strings.ReplaceAll(pasted, "⏎", " \r\n"), func(*read.Reader) {})
		if !strings.HasPrefix(pasted, "*") && !strings.Contains(all[0], `\n`) { // spaces inside a request or a script are data
			assert.Equal(t, all, again, "%s as Windows saves it", pasted)
		}
		return all
	})
}

func TestTheRestWaitsForTheChoice(t *testing.T) {
	const text = "1 # begin\n2 SADD s a\n3 SADD s b => 1\n4 SADD s c -- two\n5 SCARD s"
	after := func(choices string) ([]string, read.PasteSummary) {
		all, summary := verdicts(t, text, func(r *read.Reader) { r.Asks, r.Choices = true, choices })
		summary.Lines = nil
		return all[1:], summary
	}
	all, summary := after("")
	assert.Equal(t, []string{"runs SADD s a", `heldRemark: SADD s b ‖ SADD s b "=>" "1"`}, all)
	assert.Equal(t, read.PasteSummary{Ran: 1, Passed: 1, Held: 1, Waiting: 2}, summary)
	all, _ = after("2")
	assert.Equal(t, []string{`runs SADD s b "=>" "1"`, `heldRemark: SADD s c ‖ SADD s c "--" "two"`}, all)
	all, summary = after("20")
	assert.Equal(t, []string{"passedByChoice, offers SADD s c", "runs SCARD s"}, all)
	assert.Equal(t, read.PasteSummary{Ran: 3, Passed: 2}, summary)
}
