// Package ascii treats text as Redis does: only ASCII has case, spaces and digits, and a NUL may end it.
// The case functions of package strings would also link Unicode's tables into the wasm.
package ascii

import (
	"bytes"
	"encoding/binary"
)

// Valid says whether text is all ASCII.
func Valid(text []byte) bool {
	for len(text) >= 8 && binary.LittleEndian.Uint64(text)&0x8080808080808080 == 0 {
		text = text[8:]
	}
	for _, b := range text {
		if b >= 0x80 {
			return false
		}
	}
	return true
}

// LowerByte is a letter in lower case, and any other byte as it is.
func LowerByte(b byte) byte {
	if b-'A' < 26 {
		return b + 'a' - 'A'
	}
	return b
}

// UpperByte is a letter in upper case, and any other byte as it is.
func UpperByte(b byte) byte {
	if b-'a' < 26 {
		return b - ('a' - 'A')
	}
	return b
}

// Lower puts the letters of a text in lower case.
func Lower(text string) string { return mapBytes(text, LowerByte) }

// Upper puts the letters of a text in upper case.
func Upper(text string) string { return mapBytes(text, UpperByte) }

func mapBytes(text string, change func(byte) byte) string {
	changed := []byte(text)
	for i, b := range changed {
		changed[i] = change(b)
	}
	return string(changed)
}

// HasPrefixFold says whether a text starts with a prefix, in any case.
func HasPrefixFold(text []byte, prefix string) bool {
	if len(text) < len(prefix) {
		return false
	}
	for i := range len(prefix) {
		if text[i] != prefix[i] && LowerByte(text[i]) != LowerByte(prefix[i]) {
			return false
		}
	}
	return true
}

// EqualFold says whether a text is a word, in any case.
func EqualFold(text []byte, word string) bool {
	return len(text) == len(word) && HasPrefixFold(text, word)
}

// IsSpace is C's isspace.
func IsSpace(b byte) bool { return b == ' ' || '\t' <= b && b <= '\r' }

// SkipSpace is a text without its leading spaces.
func SkipSpace(text []byte) []byte {
	for len(text) > 0 && IsSpace(text[0]) {
		text = text[1:]
	}
	return text
}

// BeforeNUL is as much of a text as Redis sees where it treats it as a C string.
func BeforeNUL(text []byte) []byte {
	if end := bytes.IndexByte(text, 0); end >= 0 {
		return text[:end]
	}
	return text
}
