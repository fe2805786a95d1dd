package lua

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	glua "github.com/yuin/gopher-lua"
)

type jsonDecoder struct {
	call
	*jsonSettings
	source string
	at     int

	token   string // as cjson's errors name it, or what is wrong with it
	tokenAt int
	scalar  glua.LValue // if it is one
}

var jsonMarks = [256]string{
	'{': "T_OBJ_BEGIN", '}': "T_OBJ_END", '[': "T_ARR_BEGIN", ']': "T_ARR_END", ':': "T_COLON", ',': "T_COMMA", 0: "T_END",
}

func decodeJSON(c call, settings *jsonSettings, source string) glua.LValue {
	c.spend(len(source) / commandBytesPerStep)
	d := jsonDecoder{call: c, jsonSettings: settings, source: source + "\x00"}
	d.next()
	value := d.decode(1)
	d.next()
	d.expect("T_END", "the end")
	return value
}

func (d *jsonDecoder) expect(token, want string) {
	if d.token != token {
		d.fail(fmt.Sprintf("Expected %s but found %s at character %d", want, d.token, d.tokenAt+1))
	}
}

// decode reads the value that starts with the current token.
func (d *jsonDecoder) decode(depth int) glua.LValue {
	if d.scalar != nil {
		return d.scalar
	}
	closer, want := "T_OBJ_END", "comma or object end"
	var table *glua.LTable
	if d.token == "T_OBJ_BEGIN" {
		table = d.L.CreateTable(0, 1) // as for smallTable
	} else {
		table = d.L.CreateTable(4, 0)
		d.expect("T_ARR_BEGIN", "value")
		if closer, want = "T_ARR_END", "comma or array end"; d.markArrays != 0 {
			table.Metatable = d.tagged(arrayMark, glua.LTrue)
		}
	}
	if depth > min(d.decodeDepth, maxJSONDepth) {
		d.fail(fmt.Sprintf("Found too many nested data structures (%d) at character %d", depth, d.at))
	}
	if d.next(); d.token == closer {
		return table
	}
	for index := 1; ; index++ {
		key := d.box(float64(index))
		if closer == "T_OBJ_END" {
			d.expect("T_STRING", "object key string")
			key = d.scalar
			d.next()
			d.expect("T_COLON", "colon")
			d.next()
		}
		table.RawSet(key, d.decode(depth+1))
		if d.next(); d.token == closer {
			return table
		}
		d.expect("T_COMMA", want)
		d.next()
	}
}

func (d *jsonDecoder) next() {
	d.spend(2)
	for isJSONSpace(d.source[d.at]) {
		d.at++
	}
	rest := d.source[d.at:]
	d.tokenAt, d.scalar = d.at, nil
	take := func(token string, size int, scalar glua.LValue) { d.token, d.at, d.scalar = token, d.at+size, scalar }
	switch mark := jsonMarks[rest[0]]; {
	case mark != "":
		take(mark, min(int(rest[0]), 1), nil) // the end stays where it is
	case rest[0] == '"':
		d.readString()
	case strings.HasPrefix(rest, "true"):
		take("T_BOOLEAN", len("true"), glua.LTrue)
	case strings.HasPrefix(rest, "false"):
		take("T_BOOLEAN", len("false"), glua.LFalse)
	case strings.HasPrefix(rest, "null"):
		take("T_NULL", len("null"), d.null)
	default:
		word := upTo(rest, func(b byte) bool { return jsonMarks[b] != "" || isJSONSpace(b) || b == '"' })
		if f, ok := parseNumber(word); ok && rest[0] != '.' && (d.decodeInvalid != 0 || isStrictNumber(word)) {
			take("T_NUMBER", len(word), d.box(f))
		} else if isDigit(rest[0]) || rest[0] == '-' {
			d.token = "invalid number"
		} else {
			d.token = "invalid token"
		}
	}
}

func isJSONSpace(b byte) bool { return b == ' ' || b == '\t' || b == '\n' || b == '\r' }

// upTo is the text before the first byte that ends it, which there must be.
func upTo(text string, ends func(byte) bool) string {
	size := 0
	for !ends(text[size]) {
		size++
	}
	return text[:size]
}

func (d *jsonDecoder) readString() {
	var text []byte
	for d.at++; ; {
		rest := d.source[d.at:]
		plain := upTo(rest, func(b byte) bool { return b == '"' || b == '\\' || b == 0 })
		if rest, d.at = rest[len(plain):], d.at+len(plain); rest[0] == '"' {
			d.token, d.at, d.scalar = "T_STRING", d.at+1, glua.LString(string(text)+plain)
			return
		}
		text = append(text, plain...)
		if rest[0] == 0 {
			d.token, d.tokenAt = "unexpected end of string", d.at
			return
		}
		if letter := strings.IndexByte(jsonEscapeLetters, rest[1]); letter >= 0 {
			text, d.at = append(text, jsonEscaped[letter]), d.at+2
		} else if r, size := unicodeEscape(rest); size > 0 {
			text, d.at = utf8.AppendRune(text, r), d.at+size
		} else {
			if d.token, d.tokenAt = "invalid escape code", d.at; rest[1] == 'u' {
				d.token = "invalid unicode escape code"
			}
			return
		}
	}
}

// unicodeEscape reads \u4e2d, or two such that make a pair. The size is 0 if it is not there.
func unicodeEscape(text string) (r rune, size int) {
	const one = len(`\u0000`)
	unit := func(at int) rune {
		if len(text) >= at+one && text[at:at+2] == `\u` {
			if code, err := strconv.ParseUint(text[at+2:at+one], 16, 16); err == nil {
				return rune(code)
			}
		}
		return -1
	}
	if r = unit(0); r >= 0 && !utf16.IsSurrogate(r) {
		return r, one
	}
	if r = utf16.DecodeRune(r, unit(one)); r != utf8.RuneError {
		return r, 2 * one
	}
	return 0, 0
}

// isStrictNumber refuses what C reads and JSON does not: a plus, a leading zero, hexadecimal, inf and nan.
func isStrictNumber(word string) bool {
	word = strings.TrimPrefix(word, "-") + " "
	return isDigit(word[0]) && (word[0] != '0' || !isDigit(word[1]) && word[1]|0x20 != 'x')
}
