package record

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/visualize"
	"zset-playground/visualize/story"
)

// The sentences and listings live with the page. These tests hold them against the frames that use them.

type catalogue struct {
	Sentences map[story.Phrase]string
	Practice  map[story.Phrase]string
	Listings  map[story.Listing]struct{ Lines map[string]string }
}

var (
	placeholder = regexp.MustCompile(`\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}`)
	languages   = readLanguages()
	english     = languages["en"]
)

func readLanguages() map[string]*catalogue {
	languages := map[string]*catalogue{}
	paths, _ := filepath.Glob("../../web/messages/*/pictures/*.json")
	for _, path := range paths {
		language := filepath.Base(filepath.Dir(filepath.Dir(path)))
		if languages[language] == nil {
			languages[language] = &catalogue{}
		}
		text, _ := os.ReadFile(path)
		if err := json.Unmarshal(text, languages[language]); err != nil {
			panic(path + ": " + err.Error())
		}
	}
	return languages
}

// fill puts values in a template, and panics if it asks for one that is not there.
func fill(template string, values []story.Variable) string {
	return placeholder.ReplaceAllStringFunc(template, func(found string) string {
		match := placeholder.FindStringSubmatch(found)
		switch value := valueOf(values, match[1]); {
		case !strings.Contains(found, "|"):
			return value
		case value == "1":
			return match[2]
		}
		return match[3]
	})
}

func valueOf(values []story.Variable, name string) string {
	at := slices.IndexFunc(values, func(v story.Variable) bool { return v.Name == name })
	if at < 0 {
		panic("no value named " + name)
	}
	return values[at].Value
}

func say(words *catalogue, sentence story.Sentence) string {
	values := slices.Clone(sentence.Values)
	for i, value := range values {
		if value.Word {
			values[i].Value = words.Sentences[story.Phrase(value.Value)]
		}
	}
	return fill(words.Sentences[sentence.ID]+words.Practice[sentence.ID], values)
}

func checkWords(t *testing.T, lane *visualize.Lane) {
	for language, words := range languages {
		lines := words.Listings[lane.Listing].Lines
		if say(words, lane.Say) == "" || len(lines) == 0 || lane.Step != "" && lines[lane.Step] == "" {
			require.Fail(t, "no words for this frame", "%v, line %q of %q in %s", lane.Say, lane.Step, lane.Listing, language)
		}
		for _, question := range lane.Questions {
			require.NotEmpty(t, say(words, question.Ask))
		}
	}
}

func TestListingsHaveTheSameLinesInEveryLanguage(t *testing.T) {
	require.NotEmpty(t, english.Listings)
	for _, words := range languages {
		for name, listing := range english.Listings {
			assert.Equal(t, slices.Sorted(maps.Keys(listing.Lines)), slices.Sorted(maps.Keys(words.Listings[name].Lines)), name)
		}
	}
}
