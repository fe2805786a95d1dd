package record

import (
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/visualize"
)

// The sentences and listings live with the page. These tests hold them against the frames that use them.

var (
	sentencePattern    = regexp.MustCompile(`(\w+):\s+"(.*)",`)
	listingPattern     = regexp.MustCompile(`(?s)(\w+): \{.*?lines: \[(.*?)\],\n  \}`)
	linePattern        = regexp.MustCompile(`"[^"]*"`)
	placeholderPattern = regexp.MustCompile(`\{(\d)(?:\|([^|}]*)\|([^}]*))?\}`)

	english, chinese = readCatalogue("en/narration.ts", sentencePattern), readCatalogue("zh/narration.ts", sentencePattern)
	listings         = readCatalogue("en/pseudocode.ts", listingPattern)
)

func readCatalogue(name string, pattern *regexp.Regexp) map[string]string {
	source, err := os.ReadFile("../../web/messages/" + name)
	if err != nil {
		panic(err)
	}
	entries := map[string]string{}
	for _, match := range pattern.FindAllStringSubmatch(string(source), -1) {
		entries[match[1]] = match[2]
	}
	return entries
}

// say fills in a sentence, and panics if it asks for a value that the frame lacks.
func say(catalogue map[string]string, sentence visualize.Sentence) string {
	return placeholderPattern.ReplaceAllStringFunc(catalogue[string(sentence.ID)], func(placeholder string) string {
		match := placeholderPattern.FindStringSubmatch(placeholder)
		index, _ := strconv.Atoi(match[1])
		switch value := sentence.Values[index]; {
		case !strings.Contains(placeholder, "|"):
			return value
		case value == "1":
			return match[2]
		}
		return match[3]
	})
}

func checkWords(t *testing.T, frame *visualize.Frame) {
	lines := strings.Count(listings[string(frame.Program)], `"`) / 2
	if say(english, frame.Say) == "" || say(chinese, frame.Say) == "" || lines == 0 || frame.Line > lines {
		require.Fail(t, "no words for this frame", "%v, line %d of %q", frame.Say, frame.Line, frame.Program)
	}
}

func TestListingsHaveTheSameLinesInBothLanguages(t *testing.T) {
	translated := readCatalogue("zh/pseudocode.ts", listingPattern)
	require.NotEmpty(t, listings)
	for name, lines := range listings {
		assert.Len(t, linePattern.FindAllString(translated[name], -1), len(linePattern.FindAllString(lines, -1)), name)
	}
}
