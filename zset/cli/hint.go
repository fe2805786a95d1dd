package cli

import (
	"bytes"
	"unicode/utf8"
)

func newHint(id HintID, values ...string) *Hint { return &Hint{ID: id, Values: values} }

func (h *Hint) offering(fix string) *Hint {
	h.Fix = fix
	return h
}

// shown is a piece of the user's text, short enough for a sentence.
func shown(text []byte) string {
	const longest = 48
	if len(text) == 0 {
		return `""`
	}
	if len(text) <= longest {
		return string(appendPlain(nil, text))
	}
	end := longest
	for end > longest-utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end--
	}
	return string(appendPlain(nil, text[:end])) + "…"
}

// quoteHint explains why a line could not be split, and mends the word where that happened.
func quoteHint(typed []byte, x *lexer) *Hint {
	typed = bytes.TrimSuffix(typed, []byte("```"))
	before, from := typed[:len(typed)-x.start], typed[len(typed)-x.start:]
	word, _ := cutWord(from)
	last := x.args[len(x.args)-1]
	var hint *Hint
	var fix []byte
	switch opens := bytes.IndexAny(word, `"'“‘`) == 0; {
	case x.broken == gluedQuote && isAny(x.rest, ";", "；"):
		hint, fix = newHint(HintSemicolon), typed[:len(typed)-len(x.rest)]
	case !opens: // as in O'Neil or {"id":1}
		hint = newHint(HintInnerQuote, shown(word))
		fix = append(appendQuoted(bytes.Clone(before), word, readable), from[len(word):]...)
	case x.broken == gluedQuote:
		hint = newHint(HintGluedQuote, shown(word))
		if end := bytes.LastIndexByte(from, from[0]); end >= len(from)-len(x.rest) && span(x.rest, isLetter) > 0 && atBoundary(from[end+1:]) {
			fix = append(appendQuoted(bytes.Clone(before), from[1:end], readable), from[end+1:]...)
		} else {
			fix = append(append(bytes.Clone(typed[:len(typed)-len(x.rest)]), ' '), bytes.TrimLeft(x.rest, ", ")...)
		}
	default:
		hint = newHint(HintUnclosedQuote, shown(from))
		fix = appendQuoted(bytes.Clone(before), bytes.TrimRight(last, `”’"'`), readable)
	}
	if split(fix, false).broken == sound {
		hint.Fix = string(fix)
	}
	return hint
}
