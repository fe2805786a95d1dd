package read

import (
	"bytes"
	"slices"

	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/print"
)

// quoteHint explains why a line could not be split, and mends the word where that happened.
func quoteHint(typed []byte, x *lexer) *hints.Hint {
	before, from := slices.Clip(typed[:len(typed)-x.start]), typed[len(typed)-x.start:] // so that each fix is a copy
	word, _ := chars.CutWord(from)
	last := x.args[len(x.args)-1]
	var hint *hints.Hint
	var fix []byte
	switch opens := bytes.IndexAny(word, `"'“‘`) == 0; {
	case x.broken == gluedQuote && chars.IsAny(x.rest, ";|；"):
		hint, fix = hints.New(hints.Semicolon), typed[:len(typed)-len(x.rest)]
	case !opens: // as in O'Neil or {"id":1}
		hint = hints.New(hints.InnerQuote, hints.Shown(word))
		fix = append(print.AppendQuoted(before, word, print.Readable), from[len(word):]...)
	case x.broken == gluedQuote:
		hint = hints.New(hints.GluedQuote, hints.Shown(word))
		if end := bytes.LastIndexByte(from, from[0]); end >= len(from)-len(x.rest) && chars.Span(x.rest, chars.IsLetter) > 0 && chars.AtBoundary(from[end+1:]) {
			fix = append(print.AppendQuoted(before, from[1:end], print.Readable), from[end+1:]...)
		} else {
			fix = slices.Concat(typed[:len(typed)-len(x.rest)], []byte{' '}, bytes.TrimLeft(x.rest, ", "))
		}
	default:
		hint = hints.New(hints.UnclosedQuote, hints.Shown(from))
		fix = print.AppendQuoted(before, bytes.TrimRight(last, `”’"'`), print.Readable)
	}
	if split(fix, false).broken == sound {
		hint.Fix = string(fix)
	}
	return hint
}
