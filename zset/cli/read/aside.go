package read

import (
	"bytes"
	"strings"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/table"
	"zset-playground/zset/engine"
)

// This file finds the lines that nobody meant to run.

// aside says why a line is passed over, or gives "". Due says that a reply is due here.
func (r *Reader) aside(f *frame, line *Line, due bool) hints.HintID {
	words := line.Args
	if words == nil {
		words = Split(f.text)
	}
	if len(words) == 0 {
		return hints.PassedComment
	}
	name := bytes.TrimSuffix(words[0], []byte{';'})
	known := engine.Lookup(name) != nil || table.IsDirective(name) && len(name) > 1 && chars.IsLetter(name[1])
	switch {
	case !known && clientCall(f.text) != nil:
		return hints.PassedClientCode
	case !f.shell && chars.Is(name, "echo") && bytes.Contains(f.text, []byte("| redis-cli")),
		!known && f.terminal && !f.shell && !r.isMisspelt(words):
		return hints.PassedShell
	case f.prompted:
		return ""
	case known && describesSyntax(words, f.listed) && !isQuoted(f.text) && (r.several || table.Valid(words)):
		return hints.PassedSyntax
	case known && due && len(words) == 1 && !table.Valid(words):
		return hints.PassedReply
	case known && r.mentions(f, words), !known && f.text[0] != '"' && startsChineseSentence(words):
		return hints.PassedProse
	case known || !r.several && !f.listed:
		return ""
	case IsOutput(f.text) || isValue(f.text, words):
		return hints.PassedReply
	case !bytes.ContainsFunc(f.text, func(r rune) bool { return r >= 0x80 || chars.IsLetter(byte(r)) }) || chars.IsEllipsis(f.text):
		return hints.PassedMarkup
	}
	if reason := r.unknown(f, words, due); reason != "" && !r.isMisspelt(words) {
		return reason
	}
	return "" // Redis says what is wrong with it
}

// unknown says what a line of words that starts with no command may be, if not a mistake.
func (r *Reader) unknown(f *frame, words [][]byte, due bool) hints.HintID {
	switch {
	case isSentence(words), f.text[0] == '|':
		return hints.PassedProse
	case due && findCommand(f.text) < 0:
		return hints.PassedReply
	case f.listed && r.several || due || r.isArticle():
		return hints.PassedUnknown
	}
	return ""
}

// isArticle says whether the text has anything that clean text does not, so that a line which is no
// command is more likely the author's words than a mistake. Clean text seldom needs to know.
func (r *Reader) isArticle() bool {
	if r.article == nil {
		found, lines := false, lineCursor{rest: r.text}
		for text := lines.next().text; r.several && text != nil && !found; text = lines.next().text {
			if !table.StartsWithCommand(text) {
				f := unwrap(text)
				found = f.prompted || f.listed || f.reason == hints.PassedMarkup || isEastAsianWord(text) || IsOutput(text) ||
					f.reason == "" && strings.IndexByte(".:", text[len(text)-1]) >= 0 && chars.IsUpper(text[0])
			}
		}
		r.article = &found
	}
	return *r.article
}

func isOneCase(word []byte) bool {
	capitals := 0
	for _, b := range word {
		if chars.IsUpper(b) {
			capitals++
		}
	}
	return capitals != 1 || !chars.IsUpper(word[0])
}

// isWrittenAsCommand tells SET and set from the Set that starts a sentence. A misspelt name counts.
func isWrittenAsCommand(word []byte) bool {
	return len(word) > 2 && chars.Span(word, chars.IsUpper) == len(word) || table.StartsWithCommand(word) && isOneCase(word)
}

// mentions finds a heading or a sentence that starts with a command's name, such as "Set up the board".
func (r *Reader) mentions(f *frame, words [][]byte) bool {
	name, rest := words[0], words[1:]
	capitalised := !isOneCase(name)
	switch {
	case !r.several && !f.listed || table.IsDirective(name):
		return false
	case len(rest) == 0:
		return !table.Valid(words) && !chars.HasSuffix(name, ";") && r.isArticle() || capitalised && r.isArticle()
	case string(rest[0]) == "|" && chars.HasSuffix(f.text, "|"): // a table's row
		return true
	case startsWithVerb(rest[0]) && !isQuoted(f.text) && (len(rest) == 1 || !table.Valid(words) || isEastAsianWord(rest[1]) || chars.HasPrefix(rest[1], "O(")):
		return f.listed || r.isArticle()
	case capitalised && hasEnglish(rest) && !isQuoted(f.text):
		return true
	case capitalised:
		return r.isArticle() && (!table.Valid(words) || !bytes.ContainsAny(f.text, `0123456789"'_`) && !bytes.Contains(rest[0], []byte{':'}))
	}
	return len(rest) > 2 && hasEnglish(rest[:2]) && hasEnglish(rest[2:]) && !isQuoted(f.text) && r.isArticle() &&
		(!chars.IsUpper(name[0]) || !table.Valid(words))
}

func startsChineseSentence(words [][]byte) bool {
	if bytes.ContainsFunc(words[0], chars.IsEastAsian) {
		return true
	}
	return len(words) > 1 && isEastAsianWord(words[1]) && endsChineseSentence(words[len(words)-1])
}

// isMisspelt finds a command that was meant to run, and deserves Redis's error and a hint.
func (r *Reader) isMisspelt(words [][]byte) bool {
	name := words[0]
	if table.IsElsewhere(ascii.Upper(string(name))) {
		return isOneCase(name) && !isSentence(words)
	}
	if len(words) < 2 || len(words) > mostMarks || len(name) < 3 || isSentence(words[:2]) {
		return false
	}
	if first := chars.FirstRune(name); 'Ａ' <= first && first <= 'ｚ' {
		return true
	}
	capitals := chars.Span(name, chars.IsUpper) == len(name)
	for _, near := range table.Nearest(name, table.CommandNames()) {
		if capitals && !isEastAsianWord(words[1]) || len(name) > 3 && (isOneCase(name) || !r.isArticle()) && table.Valid(append([][]byte{[]byte(near)}, words[1:]...)) {
			return !hasEnglish(words[1:])
		}
	}
	return capitals && name[0] == 'Z' && !isEastAsianWord(words[1]) && !hasEnglish(words[1:])
}

const placeholders = "key value field member element score increment count start stop end min max timeout seconds pattern " +
	"cursor index destination source numkeys set newset"

func isPlaceholder(word []byte) bool {
	word = bytes.Trim(word, "[]<>(0123456789")
	return len(word) >= len("key") && chars.Among(placeholders, ascii.Lower(string(word)))
}

// describesSyntax finds a manual's line, such as "ZREM key member [member ...]".
func describesSyntax(words [][]byte, listed bool) bool {
	named := 0
	for _, word := range words[1:min(len(words), sentenceWindow)] {
		optional := chars.HasSuffix(word, "]") && (isPlaceholder(word) || chars.HasSuffix(word, "...]") || chars.HasSuffix(word, "…]"))
		if named > 0 && optional || chars.HasPrefix(word, "<") && chars.HasSuffix(word, ">") && isPlaceholder(word) {
			return true
		}
		word = word[:chars.ASCIISpan(word)]
		if isPlaceholder(word) {
			named++
		} else if named == 0 {
			return false
		}
	}
	return listed && (named > 1 || named == 1 && !ascii.Valid(words[len(words)-1]))
}

// IsOutput finds a reply that was copied along with its command.
func IsOutput(text []byte) bool {
	if _, found := chars.CutAny(text, "(integer) |(nil)|(error) |(double) |(empty |+OK|-ERR |-WRONGTYPE "); found {
		return true
	}
	if n := chars.Span(text, chars.IsDigit); n > 0 {
		_, numbered := chars.CutAny(text[n:], ") |# |~ ")
		return numbered
	}
	return chars.IsStatus(text)
}

// isValue finds a reply that is one number or one string.
func isValue(text []byte, words [][]byte) bool {
	number, _ := chars.CutAny(text, "-|:|$|*")
	return len(words) == 1 && (isQuoted(text[:1]) || chars.HasPrefix(text, "“") || len(number) > 0 && chars.IsDigit(number[0]))
}

// asking is a command after a prompt, whose reply may be on the lines below it.
type asking struct {
	command []byte
	line    int // the last that belongs to it
}

// isAnsweredBy gives the command if the line stands where its reply would, and forgets it.
func (a *asking) isAnsweredBy(f *frame, line int) (command []byte) {
	if !f.prompted && line == a.line+1 {
		command = a.command
	}
	a.command = nil
	return command
}

// goOn expects more after a reply without redis-cli's marks, since raw output does not show where it ends.
func (a *asking) goOn(command []byte, f *frame, line int) {
	if f.reason == hints.PassedReply && !IsOutput(f.text) && f.text[0] != '"' {
		a.command, a.line = command, line
	}
}

// mayReturnText says whether a command's reply may be any text that was stored.
func mayReturnText(command []byte) bool {
	words := Split(command)
	if !table.Valid(words) || table.IsDirective(words[0]) {
		return false
	}
	reply := table.Rehearse(words)
	return len(reply) == 0 || reply[0] == '$' || reply[0] == '*'
}
