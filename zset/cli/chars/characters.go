// Package chars has the small tests on characters and words that the packages of cli share.
package chars

import (
	"bytes"
	"unicode/utf8"

	"zset-playground/zset/ascii"
)

func IsDigit(b byte) bool  { return '0' <= b && b <= '9' }
func IsUpper(b byte) bool  { return 'A' <= b && b <= 'Z' }
func IsLetter(b byte) bool { return IsUpper(b &^ 0x20) }

func ASCIISpan(text []byte) int { return Span(text, func(b byte) bool { return b < utf8.RuneSelf }) }

// IsSpace covers the spaces that web pages and input methods put between words.
func IsSpace(r rune) bool {
	if r < utf8.RuneSelf {
		return ascii.IsSpace(byte(r))
	}
	return r == 0x85 || r == 0xA0 || r == 0x1680 || 0x2000 <= r && r <= 0x200A ||
		r == 0x2028 || r == 0x2029 || r == 0x202F || r == 0x205F || r == 0x3000
}

// IsStowaway covers the invisible marks that come along when text is copied.
func IsStowaway(r rune) bool {
	return r == 0xAD || r == 0x200B || r == 0x200E || r == 0x200F || 0x202A <= r && r <= 0x202E ||
		r == 0x2060 || 0x2066 <= r && r <= 0x2069 || r == 0xFEFF
}

func IsBlank(r rune) bool { return IsSpace(r) || r >= utf8.RuneSelf && IsStowaway(r) }

// IsEastAsian covers kana, Han and Hangul, in which no command is named.
func IsEastAsian(r rune) bool { return 0x3040 <= r && r <= 0x9FFF || 0xAC00 <= r && r <= 0xD7AF }

// StartsHan finds the first byte of U+4000 to U+9FFF, all of which are visible and three bytes long.
func StartsHan(b byte) bool { return 0xE4 <= b && b <= 0xE9 }

func FirstRune(text []byte) rune {
	r, _ := utf8.DecodeRune(text)
	return r
}

func SkipBlanks(text []byte) []byte {
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if !IsBlank(r) {
			break
		}
		text = text[size:]
	}
	return text
}

func TrimBlanks(text []byte) []byte {
	if len(text) > 0 && IsOrdinary(text[0]) && IsOrdinary(text[len(text)-1]) {
		return text
	}
	return bytes.TrimRightFunc(SkipBlanks(text), IsBlank)
}

// AtBoundary says whether a word may end just before text.
func AtBoundary(text []byte) bool { return len(text) == 0 || IsBlank(FirstRune(text)) }

// CutWord splits off the first word, with no regard for quotes.
func CutWord(text []byte) (word, rest []byte) {
	for end := 0; end < len(text); end++ {
		if b := text[end]; (b <= ' ' || b >= 0xC2 && !StartsHan(b)) && IsBlank(FirstRune(text[end:])) {
			return text[:end], SkipBlanks(text[end:])
		}
	}
	return text, nil
}

// Span counts the leading bytes that pass.
func Span(text []byte, pass func(byte) bool) int {
	for i, b := range text {
		if !pass(b) {
			return i
		}
	}
	return len(text)
}

func HasPrefix(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
}

func HasSuffix(text []byte, suffix string) bool {
	return len(text) >= len(suffix) && string(text[len(text)-len(suffix):]) == suffix
}

// CutAny removes the first of some prefixes that text has. They are written as "a|b|c", which takes far less code than a slice.
func CutAny(text []byte, prefixes string) (rest []byte, found bool) {
	for prefix := ""; prefixes != ""; {
		if prefix, prefixes = firstChoice(prefixes); HasPrefix(text, prefix) {
			return text[len(prefix):], true
		}
	}
	return text, false
}

// IsAny takes its choices as CutAny does.
func IsAny(word []byte, choices string) bool {
	for choice := ""; choices != ""; {
		if choice, choices = firstChoice(choices); string(word) == choice {
			return true
		}
	}
	return false
}

func firstChoice(choices string) (first, rest string) {
	for i := range len(choices) {
		if choices[i] == '|' {
			return choices[:i], choices[i+1:]
		}
	}
	return choices, ""
}

// Is compares in any ASCII case.
func Is(word []byte, name string) bool { return ascii.EqualFold(word, name) }

// IsOrdinary finds the bytes that mean nothing to a lexer and need no escape, which are most.
func IsOrdinary(b byte) bool { return ordinary[b] }

var ordinary = func() (table [256]bool) {
	for b := '!'; b <= '~'; b++ {
		table[b] = b != '"' && b != '\'' && b != '`' && b != '<' && b != '\\'
	}
	return table
}()

func LastRune(text []byte) rune {
	r, _ := utf8.DecodeLastRune(text)
	return r
}

// Among looks a word up in a list that is written with a space between its words.
func Among(list, word string) bool {
	for from, end := 0, 0; end <= len(list); end++ {
		if end == len(list) || list[end] == ' ' {
			if list[from:end] == word {
				return true
			}
			from = end + 1
		}
	}
	return false
}

func Words(text string) [][]byte { return bytes.Split([]byte(text), []byte{' '}) }

func JoinWords(args [][]byte) []byte { return bytes.Join(args, []byte{' '}) }
