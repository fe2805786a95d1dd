package print

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf8"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
)

// Spelling says which characters are written as escapes.
type Spelling uint8

const (
	Readable Spelling = iota // quotes, backslashes and whatever cannot be seen
	Exact                    // those and all that is not ASCII, as in redis-cli
	unquoted                 // backslashes and whatever cannot be seen
	plain                    // only whatever cannot be seen
)

// Quote writes an argument so that it reads back the same: bare if it can, else in quotes.
func Quote(arg string) string { return string(AppendArgument(nil, []byte(arg), Readable)) }

// Label writes a key or member for display. It has quotes only where its ends would be unclear.
func Label(arg string) string {
	if arg == "" || arg[0] == ' ' || arg[len(arg)-1] == ' ' || arg[0] == '"' && arg[len(arg)-1] == '"' {
		return string(AppendQuoted(nil, []byte(arg), Readable))
	}
	return string(appendEscaped(nil, []byte(arg), unquoted))
}

// AppendArgument is Quote with a choice of spelling.
func AppendArgument(dst, arg []byte, how Spelling) []byte {
	if len(arg) > 0 && (chars.IsLetter(arg[0]) || chars.IsDigit(arg[0])) && chars.Span(arg, chars.IsOrdinary) == len(arg) {
		return append(dst, arg...)
	}
	if len(arg) > 0 && !MeansMoreBare(arg) {
		// Every escape is longer than what it stands for.
		if bare := appendEscaped(dst, arg, how); len(bare) == len(dst)+len(arg) {
			return bare
		}
	}
	return AppendQuoted(dst, arg, how)
}

func MeansMoreBare(arg []byte) bool {
	for i, b := range arg {
		if b == ' ' || b == '\'' || b == '`' || b == '<' && ascii.HasPrefixFold(arg[i:], "<now") {
			return true
		}
	}
	if chars.IsLetter(arg[0]) || chars.IsDigit(arg[0]) {
		return false
	}
	return chars.IsAny(arg, "#|//") || strings.ContainsRune("“”„＂‘’‚＇", chars.FirstRune(arg))
}

func AppendQuoted(dst, text []byte, how Spelling) []byte {
	return append(appendEscaped(append(dst, '"'), text, how), '"')
}

func AppendPlain(dst, text []byte) []byte { return appendEscaped(dst, text, plain) }

func appendEscaped(dst, text []byte, how Spelling) []byte {
	from := 0
	for at := 0; at < len(text); {
		b, size := text[at], 1
		if b >= utf8.RuneSelf && how != Exact {
			if size = VisibleAt(text, at); size > 0 {
				at += size
				continue
			}
		} else if ' ' <= b && b <= '~' && (b != '"' || how >= unquoted) && (b != '\\' || how == plain) {
			at++
			continue
		}
		if from < at {
			dst = append(dst, text[from:at]...)
		}
		if letter := escapeLetters[b]; letter != 0 {
			dst = append(dst, '\\', letter)
		} else {
			dst = append(dst, '\\', 'x', hexDigits[b>>4], hexDigits[b&15])
		}
		at++
		from = at
	}
	return append(dst, text[from:]...)
}

const hexDigits = "0123456789abcdef"

var escapeLetters = [256]byte{'"': '"', '\\': '\\', '\n': 'n', '\r': 'r', '\t': 't', '\a': 'a', '\b': 'b'}

// VisibleAt is the size of the character at an offset, or 0 if it is broken or shows nothing.
func VisibleAt(text []byte, at int) int {
	r, size := utf8.DecodeRune(text[at:])
	visible := 0x4E00 <= r && r <= 0x9FFF || size > 1 && strconv.IsPrint(r) && !drawsNothing(r)
	if r == 0x200D || r == 0xFE0E || r == 0xFE0F { // glue that shows, but only inside an emoji
		before, width := utf8.DecodeLastRune(text[:at])
		after := text[at+size:]
		if r == 0x200D {
			visible = (isPictograph(before) || before == 0xFE0F && isPictograph(chars.LastRune(text[:at-width]))) && isPictograph(chars.FirstRune(after))
		} else {
			visible = isPictograph(before) || bytes.HasPrefix(after, []byte("\u20e3"))
		}
	}
	if !visible {
		return 0
	}
	return size
}

func isPictograph(r rune) bool {
	return 0x2190 <= r && r <= 0x27BF || 0x2B00 <= r && r <= 0x2BFF || 0x1F000 <= r && r <= 0x1FAFF
}

// drawsNothing covers the fillers and selectors that Unicode counts as printable.
func drawsNothing(r rune) bool {
	return r == 0x34F || r == 0x115F || r == 0x1160 || r == 0x17B4 || r == 0x17B5 || 0x180B <= r && r <= 0x180F ||
		r == 0x2800 || r == 0x3164 || 0xFE00 <= r && r <= 0xFE0F || r == 0xFFA0 || r == 0xFFFC || r >= 0xE0000
}
