package read

import (
	"bytes"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
	"zset-playground/zset/resp"
)

// ReadExact makes the line what a saved text says, by redis-cli's quoting and repeat count, and guesses nothing.
// Saved scripts depend on these rules, so they must never change. An Echo always reads back the same.
//
// For those who edit a script there are two additions, both of which an Echo puts in quotes:
// the word # or // starts a comment, and <now> is the clock.
func (l *Line) ReadExact(text []byte) {
	*l = Line{Args: l.Args[:0], Repeat: 1, Typed: text}
	bareBytes := 0
	for rest := skipSpaces(text); len(rest) > 0; rest = skipSpaces(rest) {
		size := chars.Span(rest, chars.IsOrdinary)
		word, ok := rest[:size:size], true
		if size == len(rest) || rest[size] == ' ' {
			bareBytes += size + 1
		} else {
			word, size, ok = l.exactWord(rest)
		}
		if !ok {
			l.refuse(invalidArguments, nil)
			return
		}
		if size <= 2 && (string(rest[:size]) == "#" || string(rest[:size]) == "//") {
			bareBytes = 0
			break
		}
		l.Args, rest = append(l.Args, word), rest[size:]
	}
	if l.Bare = bareBytes == len(text)+1 && chars.IsLetter(text[0]); !l.Bare {
		l.takeRepeat()
	}
}

// exactWord reads the word that a text starts with. It refuses one that starts with a curly quote,
// since an editor that made it has changed what was meant.
func (l *Line) exactWord(text []byte) (word []byte, size int, ok bool) {
	for size < len(text) && spaceSize(text[size:]) == 0 && text[size] != '"' && text[size] != '\'' {
		size++
	}
	if size == len(text) || spaceSize(text[size:]) > 0 {
		word = text[:size:size]
		for at, b := range word {
			if b == '<' && ascii.HasPrefixFold(word[at:], "<now") {
				l.clocks = append(l.clocks, clockWord{len(l.Args), word})
				break
			}
		}
		return word, size, !bytes.HasPrefix(word, []byte("“")) && !bytes.HasPrefix(word, []byte("‘"))
	}
	quote := text[size]
	for size++; size < len(text) && text[size] != quote; size++ {
		if text[size] == '\\' && size+1 < len(text) && (quote == '"' || text[size+1] == quote) {
			size++
		}
	}
	if size++; size > len(text) || size < len(text) && spaceSize(text[size:]) == 0 {
		return nil, 0, false
	}
	words, ok := resp.SplitInline(text[:size])
	if !ok {
		return nil, 0, false
	}
	return words[0], size, true
}

func skipSpaces(text []byte) []byte {
	for len(text) > 0 {
		size := spaceSize(text)
		if size == 0 {
			break
		}
		text = text[size:]
	}
	return text
}

// spaceSize is the bytes of the space that a text starts with, or 0. Web pages and input methods give the wide ones.
func spaceSize(text []byte) int {
	switch {
	case text[0] == ' ' || text[0] == '\t':
		return 1
	case text[0] == 0xC2 && bytes.HasPrefix(text, []byte("\u00a0")):
		return 2
	case text[0] == 0xE3 && bytes.HasPrefix(text, []byte("\u3000")):
		return 3
	}
	return 0
}
