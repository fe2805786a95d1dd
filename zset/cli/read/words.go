package read

import (
	"bytes"
	"unicode/utf8"

	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/print"
	"zset-playground/zset/resp"
)

// lexer splits one line into arguments. Bare words are borrowed from the line, and the others share one block.
type lexer struct {
	rest   []byte
	shell  bool // the line was written for a shell, where a bare backslash escapes
	block  []byte
	args   [][]byte
	clocks []clockWord
	start  int   // how much of the line was left where the last word began
	bare   int   // bytes in the words that Join would write as they are, with a space after each
	strays int   // curly quotes that turned out to be data
	broken fault // why splitting stopped
}

// maxStrays keeps splitting linear, since each may have cost a search to the end of the line.
const maxStrays = 100

// mostWords is where splitting stops. Even after a repeat prefix, the engine refuses that many arguments.
const mostWords = resp.MaxArguments + 2

type fault uint8

const (
	sound fault = iota
	unclosedQuote
	gluedQuote
)

func split(text []byte, shell bool) *lexer {
	x := &lexer{rest: text, shell: shell}
	x.split()
	return x
}

func (x *lexer) split() {
	for x.broken == sound && len(x.args) < mostWords && x.next() {
	}
}

// next takes one word. It is false at the end of the line, and at a comment.
func (x *lexer) next() bool {
	if len(x.rest) == 0 {
		return false
	}
	if n := len(x.args); n == cap(x.args) && n >= 1024 { // nothing is collected within a line, so grow once
		room := max(2*n, n+bytes.Count(x.rest, []byte{' '})+1)
		x.args = append(make([][]byte, 0, min(room, mostWords)), x.args...)
	}
	if first := x.rest[0]; !chars.IsLetter(first) && !chars.IsDigit(first) {
		if x.rest = chars.SkipBlanks(x.rest); len(x.rest) == 0 || x.atComment() {
			return false
		}
	}
	if x.start = len(x.rest); x.bareWord() {
		return true
	}
	if x.block == nil {
		x.block = make([]byte, 0, len(x.rest))
	}
	from := len(x.block)
	if x.strays > maxStrays || !x.curlyWord() {
		x.word()
	}
	x.args = append(x.args, x.block[from:len(x.block):len(x.block)])
	return true
}

// bareWord takes a word in which nothing needs a second look, with the space after it.
func (x *lexer) bareWord() bool {
	rest, n := x.rest, 0
	for n < len(rest) {
		if b := rest[n]; chars.IsOrdinary(b) {
			n++
		} else if chars.StartsHan(b) {
			n += 3
		} else {
			break
		}
	}
	if n > len(rest) || n < len(rest) && rest[n] != ' ' {
		return false
	}
	word := rest[:n:n]
	if first := word[0]; chars.IsLetter(first) || chars.IsDigit(first) || chars.StartsHan(first) || !print.MeansMoreBare(word) {
		x.bare += n + 1
	}
	x.args, x.rest = append(x.args, word), rest[min(n+1, len(rest)):]
	return true
}

// atComment finds a comment mark that is a word of its own and has text after it.
func (x *lexer) atComment() bool {
	after, found := chars.CutAny(x.rest, "#|//")
	return found && chars.AtBoundary(after) && len(chars.SkipBlanks(after)) > 0
}

// word reads bare text and the quoted part that may end it.
func (x *lexer) word() {
	from, plain := len(x.block), chars.Span(x.rest, chars.IsOrdinary)
	x.block, x.rest = append(x.block, x.rest[:plain]...), x.rest[plain:]
	kept, timed := len(x.block), false
	for len(x.rest) > 0 {
		r, size := rune(x.rest[0]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRune(x.rest)
		}
		switch {
		case r == '"' || r == '\'':
			x.straightQuoted(byte(r))
			return
		case r == '<':
			if form := clockSize(x.rest); form > 0 {
				size, timed = form, true
			}
		case r == '\\' && x.shell && len(x.rest) > 1:
			x.rest = x.rest[1:]
		case chars.IsSpace(r) && r != '\v' && r != '\f': // redis-cli keeps those two inside a word
			size = 0
		}
		if size == 0 {
			break
		}
		x.block, x.rest = append(x.block, x.rest[:size]...), x.rest[size:]
		if r < utf8.RuneSelf || !chars.IsStowaway(r) {
			kept = len(x.block)
		}
	}
	if x.block = x.block[:kept]; timed {
		x.clocks = append(x.clocks, clockWord{len(x.args), x.block[from:kept]})
	}
}

func (x *lexer) straightQuoted(quote byte) {
	body := x.rest[1:]
	end, size := findCloser(body, quote, string(quote))
	if end < 0 {
		x.block, x.rest, x.broken = append(x.block, body...), nil, unclosedQuote
		return
	}
	x.takeQuoted(body, end, size, quote)
	if !chars.AtBoundary(x.rest) {
		x.broken = gluedQuote
	}
}

// curlyWord reads an argument that a word processor or an input method has quoted. Curly quotes
// around less than a whole argument are data.
func (x *lexer) curlyWord() bool {
	if x.rest[0] < utf8.RuneSelf {
		return false
	}
	quote, closers := byte('"'), "”|“|＂"
	body, found := chars.CutAny(x.rest, "“|”|„|＂")
	if !found {
		quote, closers = '\'', "’|‘|＇"
		if body, found = chars.CutAny(x.rest, "‘|’|‚|＇"); !found {
			return false
		}
	}
	x.strays++
	end, size := findCloser(body, quote, closers)
	for quote == '\'' && end >= 0 && end+size < len(body) && chars.IsLetter(body[end+size]) { // an apostrophe
		next, _ := findCloser(body[end+size:], quote, closers)
		if next < 0 {
			return false
		}
		end += size + next
	}
	if end < 0 {
		end, size = findCloser(body, quote, string(quote))
	}
	if end < 0 && (chars.HasPrefix(x.rest, "“") || chars.HasPrefix(x.rest, "‘")) {
		x.block, x.rest, x.broken = append(x.block, body...), nil, unclosedQuote
		return true
	}
	if end < 0 || !chars.AtBoundary(body[end+size:]) {
		return false
	}
	x.strays--
	x.takeQuoted(body, end, size, quote)
	return true
}

// findCloser finds the first closing mark that no backslash hides. Quote is the kind of quoting.
func findCloser(body []byte, quote byte, closers string) (at, size int) {
	for at = 0; at < len(body); at++ {
		if b := body[at]; b != quote && b != '\\' && b < utf8.RuneSelf {
			continue
		}
		if escapes(body[at:], quote) {
			at++
		} else if rest, found := chars.CutAny(body[at:], closers); found {
			return at, len(body) - at - len(rest)
		}
	}
	return -1, 0
}

func escapes(text []byte, quote byte) bool {
	return text[0] == '\\' && len(text) > 1 && (quote == '"' || text[1] == '\'')
}

// takeQuoted leaves the meaning of escapes to Redis's own rules.
func (x *lexer) takeQuoted(body []byte, end, closerSize int, quote byte) {
	body, x.rest = body[:end], body[end+closerSize:]
	if bytes.IndexByte(body, '\\') < 0 {
		x.block = append(x.block, body...)
		return
	}
	straight := append(make([]byte, 0, len(body)+2), quote)
	for i := 0; i < len(body); i++ {
		if escapes(body[i:], quote) {
			straight = append(straight, '\\')
			i++
		} else if body[i] == quote {
			straight = append(straight, '\\')
		}
		straight = append(straight, body[i])
	}
	if words, ok := resp.SplitInline(append(straight, quote)); ok {
		x.block = append(x.block, words[0]...)
	} else {
		x.broken = unclosedQuote
	}
}
