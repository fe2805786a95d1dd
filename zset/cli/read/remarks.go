package read

import (
	"bytes"
	"strings"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
	"zset-playground/zset/engine"
)

// This file knows the marks that may end a command. "# " and "// " always do, so the lexer has those.

type markKind uint8

const (
	noMark      markKind = iota
	hashtag              // or an address: it is data wherever data is valid
	remark               // it may as well be data
	nextCommand          // another command shares the line
)

// mark is a place in a word where the command may have ended.
type mark struct {
	kind   markKind
	offset int
}

// markIn looks at one of a line's words. The first few are required, so no remark starts with one.
func markIn(words [][]byte, i, required int, listed bool) mark {
	word, rest := words[i], words[i+1:]
	if len(word) == 0 || i+1 < required {
		return mark{}
	}
	first, last := word[0], word[len(word)-1]
	if i >= required && !chars.IsDigit(first) && !('a' <= first && first <= 'z') {
		if kind := opensWith(words, i); kind != noMark && (kind != hashtag || last != ';') {
			return mark{kind, 0}
		}
	}
	switch {
	case last != ';' && (ascii.Valid(word) || first >= 0x80 && !hasWideMark(word)) || isQuoted(word):
	case last == ';' && len(rest) > 0 && engine.Lookup(rest[0]) != nil:
		return mark{nextCommand, len(word) - 1}
	case last == ';' && (len(rest) == 0 || opensWith(words, i+1) != noMark):
		return mark{remark, len(word) - 1}
	case len(rest) == 0 && chars.HasSuffix(word, "；") && !explains(word):
		return mark{remark, len(word) - len("；")}
	case first < 0x80:
		return gluedRemark(words[i:], listed)
	}
	return mark{}
}

// opensWith finds a word that starts with a mark.
func opensWith(words [][]byte, i int) markKind {
	word, rest := words[i], words[i+1:]
	if len(word) == 0 || chars.StartsHan(word[0]) {
		return noMark
	}
	if chars.IsUpper(word[0]) { // a command on the same key
		if i > 1 && len(rest) > 0 && bytes.Equal(rest[0], words[1]) && engine.Lookup(word) != nil {
			return nextCommand
		}
		return noMark
	}
	end := words[len(words)-1]
	text, hashed := chars.CutAny(word, "#|＃|//")
	_, bracketed := chars.CutAny(word, "(|（|【")
	switch {
	case hashed && len(text)+len(rest) == 0:
	case hashed && isTags(words[i-1:]):
		return hashtag
	case hashed, chars.HasPrefix(word, "/*") && chars.HasSuffix(end, "*/"):
		return remark
	case bracketed && chars.IsAny(word, "(integer)|(nil)|(empty|(error)|(double)"):
		return remark
	case bracketed && (chars.HasSuffix(end, ")") || chars.HasSuffix(end, "）") || chars.HasSuffix(end, "】")):
		if word[0] >= 0x80 || len(word) > 1 && (word[1] >= 0x80 || (len(rest) > 0 || bytes.IndexByte(word, ' ') > 0) && chars.IsLetter(word[1])) {
			return remark
		}
	case chars.IsEllipsis(word) && len(rest) == 0:
		return remark
	case string(word) == "&&" && len(rest) > 0 && engine.Lookup(rest[0]) != nil:
		return nextCommand
	case chars.IsAny(word, "-|:|：") && len(rest) > 0: // too common as data, unless words follow
		if isEastAsianWord(rest[0]) || len(rest) > 1 && hasEnglish(rest) {
			return remark
		}
	default:
		text, dashed := chars.CutAny(word, "-->|--|->|==>|=>|<--|<-|→|⇒|←|——|—|–")
		if dashed && (len(text) == 0 && len(rest) > 0 || isEastAsianWord(text)) {
			return remark
		}
	}
	return noMark
}

func isTag(word []byte) bool {
	text, _ := chars.CutAny(word, "#|//")
	return len(text) > 0 && len(text) < len(word) && text[0] != '#'
}

// isTags says whether all words but the first are hashtags. A Chinese one alone is more often a remark.
func isTags(words [][]byte) bool {
	const mostSeen = 16
	for _, word := range words[1:min(len(words), mostSeen)] {
		if !isTag(word) {
			return false
		}
	}
	return ascii.Valid(words[1]) || isTag(words[0]) && !explains(words[1]) || len(words) > 2
}

// gluedRemark finds Chinese that a mark, and no space, sets off from the last argument: "a（加一个成员）".
func gluedRemark(words [][]byte, listed bool) mark {
	word := words[0]
	at := chars.ASCIISpan(word)
	if at == len(word) {
		return mark{}
	}
	if len(words) == 1 && string(word[at:]) == "。" && !listed {
		return mark{remark, at}
	}
	text, marked := chars.CutAny(word[at:], "（|：|＃")
	if open := bytes.LastIndexAny(word[:at], "(#/"); !marked && open > 0 {
		if word[open] == '/' && word[open-1] == '/' && open == at-1 {
			at, marked = open-1, open > 1 && word[open-2] != ':'
		} else if strings.IndexByte("(#", word[open]) >= 0 {
			at, marked = open, true
		}
	}
	if marked && (listed || explains(text)) {
		return mark{remark, at}
	}
	return mark{}
}

func isQuoted(word []byte) bool {
	return bytes.IndexByte(word, '"') >= 0 || bytes.IndexByte(word, '\'') >= 0 ||
		len(word) > 2 && word[0] >= 0x80 && strings.ContainsRune("“”„＂‘’‚＇", chars.FirstRune(word))
}

// rawWords is a line's words as they are written, and where each starts. Text that follows a closing
// quote is a word of its own.
func rawWords(text []byte, shell bool) (words [][]byte, starts []int) {
	x := lexer{rest: text, shell: shell}
	for x.next() {
		from, to := len(text)-x.start, len(text)-len(x.rest)
		words, starts = append(words, chars.TrimBlanks(text[from:to])), append(starts, from)
		x.broken, x.args = sound, x.args[:0]
	}
	return words, starts
}
