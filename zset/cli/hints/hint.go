// Package hints names what reading and advice have to say. The page has the sentences.
package hints

import (
	"unicode/utf8"

	"zset-playground/zset/cli/print"
)

func New(id HintID, values ...string) *Hint { return &Hint{ID: id, Values: values} }

func (h *Hint) Offering(fix string) *Hint {
	h.Fix = fix
	return h
}

// Shown is a piece of the user's text, short enough for a sentence.
func Shown(text []byte) string { return Clipped(text, 48) }

// Clipped is the start of the user's text, with nothing invisible in it.
func Clipped(text []byte, longest int) string {
	if len(text) == 0 {
		return `""`
	}
	if len(text) <= longest {
		return string(print.AppendPlain(nil, text))
	}
	end := longest
	for end > longest-utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end--
	}
	return string(print.AppendPlain(nil, text[:end])) + "…"
}
