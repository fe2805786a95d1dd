package glob

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMatch(t *testing.T) {
	for _, c := range []struct {
		pattern    string
		fit, unfit []string
	}{
		{"", []string{""}, []string{"a"}},
		{"*", []string{"", "abc"}, nil},
		{"**", []string{"a"}, []string{""}},
		{"a*", []string{"a", "ab"}, []string{"ba"}},
		{"*ab*c", []string{"abc", "aabxcc"}, []string{"abcx", "ac"}},
		{"???", []string{"abc", "榜"}, []string{"ab", "abcd"}},
		{"[c-a]x", []string{"ax", "cx"}, []string{"dx", "Ax"}},
		{"[^ab]", []string{"c", "^"}, []string{"a", ""}},
		{"[ab", []string{"a", "b"}, []string{"[ab"}},
		{"[]a", nil, []string{"a", "]a"}},
		{"[a-]", []string{"]", "^", "a"}, []string{"-"}},
		{`[\]]`, []string{"]"}, []string{`\`}},
		{"[a-\xff]", []string{"0", "\xff"}, []string{"b"}},
		{`\*\`, []string{`*\`}, []string{`a\`}},
	} {
		for _, text := range c.fit {
			assert.True(t, Match([]byte(c.pattern), []byte(text)), "%q on %q", c.pattern, text)
		}
		for _, text := range c.unfit {
			assert.False(t, Match([]byte(c.pattern), []byte(text)), "%q on %q", c.pattern, text)
		}
	}
}

func TestManyStarsFinish(t *testing.T) {
	text := []byte(strings.Repeat("a", 5000))
	assert.False(t, Match([]byte(strings.Repeat("a*", 500)+"b"), text))
	assert.True(t, Match([]byte(strings.Repeat("*a", maxStars)), text))
	assert.False(t, Match([]byte(strings.Repeat("*a", maxStars+1)), text))
}

// tryEverySplit is the definition of a match, without Match's shortcut.
func tryEverySplit(pattern, text []byte) bool {
	if len(pattern) > 0 && pattern[0] == '*' {
		return tryEverySplit(pattern[1:], text) || len(text) > 0 && tryEverySplit(pattern, text[1:])
	}
	if len(text) == 0 {
		return len(pattern) == 0
	}
	size := matchByte(pattern, text[0])
	return size > 0 && tryEverySplit(pattern[size:], text[1:])
}

func FuzzMatch(f *testing.F) {
	f.Add([]byte(`*a?[^b-d]\**`), []byte("xaaa*z"))
	f.Fuzz(func(t *testing.T, pattern, text []byte) {
		fits := Match(pattern, text)
		if len(text) > 0 && len(text)+len(pattern) < 24 {
			require.Equal(t, tryEverySplit(pattern, text), fits)
		}
	})
}
