package cli

import (
	"bytes"
	"unicode/utf8"

	"zset-playground/zset/ascii"
)

func isDigit(b byte) bool  { return '0' <= b && b <= '9' }
func isUpper(b byte) bool  { return 'A' <= b && b <= 'Z' }
func isLetter(b byte) bool { return isUpper(b &^ 0x20) }

func isASCII(text []byte) bool { return asciiSpan(text) == len(text) }

func asciiSpan(text []byte) int { return span(text, func(b byte) bool { return b < utf8.RuneSelf }) }

// isSpace covers the spaces that web pages and input methods put between words.
func isSpace(r rune) bool {
	if r < utf8.RuneSelf {
		return ascii.IsSpace(byte(r))
	}
	return r == 0x85 || r == 0xA0 || r == 0x1680 || 0x2000 <= r && r <= 0x200A ||
		r == 0x2028 || r == 0x2029 || r == 0x202F || r == 0x205F || r == 0x3000
}

// isStowaway covers the invisible marks that come along when text is copied.
func isStowaway(r rune) bool {
	return r == 0xAD || r == 0x200B || r == 0x200E || r == 0x200F || 0x202A <= r && r <= 0x202E ||
		r == 0x2060 || 0x2066 <= r && r <= 0x2069 || r == 0xFEFF
}

func isBlank(r rune) bool { return isSpace(r) || r >= utf8.RuneSelf && isStowaway(r) }

// isEastAsian covers kana, Han and Hangul, in which no command is named.
func isEastAsian(r rune) bool { return 0x3040 <= r && r <= 0x9FFF || 0xAC00 <= r && r <= 0xD7AF }

// startsHan finds the first byte of U+4000 to U+9FFF, all of which are visible and three bytes long.
func startsHan(b byte) bool { return 0xE4 <= b && b <= 0xE9 }

func firstRune(text []byte) rune {
	r, _ := utf8.DecodeRune(text)
	return r
}

func skipBlanks(text []byte) []byte {
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if !isBlank(r) {
			break
		}
		text = text[size:]
	}
	return text
}

func trimBlanks(text []byte) []byte {
	if len(text) > 0 && isOrdinary(text[0]) && isOrdinary(text[len(text)-1]) {
		return text
	}
	return bytes.TrimRightFunc(skipBlanks(text), isBlank)
}

// atBoundary says whether a word may end just before text.
func atBoundary(text []byte) bool { return len(text) == 0 || isBlank(firstRune(text)) }

// cutWord splits off the first word, with no regard for quotes.
func cutWord(text []byte) (word, rest []byte) {
	end := bytes.IndexFunc(text, isBlank)
	if end < 0 {
		return text, nil
	}
	return text[:end], skipBlanks(text[end:])
}

// span counts the leading bytes that pass.
func span(text []byte, pass func(byte) bool) int {
	for i, b := range text {
		if !pass(b) {
			return i
		}
	}
	return len(text)
}

func hasPrefix(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
}

func hasSuffix(text []byte, suffix string) bool {
	return len(text) >= len(suffix) && string(text[len(text)-len(suffix):]) == suffix
}

// cutAny removes the first of the prefixes that text has.
func cutAny(text []byte, prefixes ...string) (rest []byte, found bool) {
	for _, prefix := range prefixes {
		if hasPrefix(text, prefix) {
			return text[len(prefix):], true
		}
	}
	return text, false
}

func isAny(word []byte, choices ...string) bool {
	for _, choice := range choices {
		if string(word) == choice {
			return true
		}
	}
	return false
}

// is compares in any ASCII case.
func is(word []byte, name string) bool { return ascii.EqualFold(word, name) }
