package lua

import (
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"
)

var stringLibrary = library{
	"byte":    stringByte,
	"char":    stringChar,
	"dump":    func(c call) int { return c.fail("unable to dump given function") },
	"find":    func(c call) int { return search(c, true) },
	"match":   func(c call) int { return search(c, false) },
	"format":  stringFormat,
	"gfind":   eachMatch,
	"gmatch":  eachMatch,
	"gsub":    substitute,
	"len":     func(c call) int { return c.giveInt(len(c.text(1))) },
	"lower":   changing(func(text []byte) { shiftLetters(text, 'A', 'a') }),
	"upper":   changing(func(text []byte) { shiftLetters(text, 'a', 'A') }),
	"reverse": changing(slices.Reverse[[]byte]),
	"rep":     stringRepeat,
	"sub":     func(c call) int { return c.giveText(between(c.text(1), c.integer(2), c.integerOr(3, -1))) },
}

// position resolves an index that may count from the end.
func position(index int, text string) int {
	if index < 0 {
		return max(index+len(text)+1, 0)
	}
	return index
}

func between(text string, first, last int) string {
	first, last = max(position(first, text), 1), min(position(last, text), len(text))
	if first > last {
		return ""
	}
	return text[first-1 : last]
}

func stringByte(c call) int {
	text := c.text(1)
	first := position(c.integerOr(2, 1), text)
	text = between(text, first, c.integerOr(3, first))
	c.roomFor(len(text), "stack overflow (string slice too long)")
	for i := range len(text) {
		c.giveInt(int(text[i]))
	}
	return len(text)
}

func stringChar(c call) int {
	text := make([]byte, c.count())
	for i := range text {
		code := c.integer(i + 1)
		c.check(uint(code) < 256, i+1, "invalid value")
		text[i] = byte(code)
	}
	return c.giveText(string(text))
}

func changing(change func(text []byte)) builtin {
	return func(c call) int {
		text := c.add(nil, c.text(1))
		change(text)
		return c.giveText(string(text))
	}
}

func shiftLetters(text []byte, from, to byte) {
	for i, b := range text {
		if b-from < 26 {
			text[i] = b - from + to
		}
	}
}

func stringRepeat(c call) int {
	text, times := c.text(1), min(max(c.integer(2), 0), MaxString+1)
	c.grow(len(text)*times, len(text)*times)
	return c.giveText(strings.Repeat(text, times))
}

// search is find, which also gives the place, and match.
func search(c call, withPlace bool) int {
	text, pattern := c.text(1), c.text(2)
	from := min(max(position(c.integerOr(3, 1), text)-1, 0), len(text))
	if withPlace && (glua.LVAsBool(c.arg(4)) || !strings.ContainsAny(pattern, "^$*+?.([%-")) {
		at := strings.Index(text[from:], pattern)
		if at < 0 {
			c.spend((len(text) - from) / bytesPerStep)
			return c.give(glua.LNil)
		}
		c.spend(at / bytesPerStep)
		return c.give(glua.LNumber(from+at+1), glua.LNumber(from+at+len(pattern)))
	}
	m := matcher{call: c, subject: text}
	pattern, anchored := strings.CutPrefix(beforeNUL(pattern), "^")
	switch start, end := m.find(pattern, from, anchored); {
	case end == noMatch:
		return c.give(glua.LNil)
	case !withPlace:
		return c.give(m.results(start, end)...)
	case len(m.captures) == 0:
		return c.give(glua.LNumber(start+1), glua.LNumber(end))
	default:
		return c.give(glua.LNumber(start+1), glua.LNumber(end)) + c.give(m.results(start, end)...)
	}
}

func eachMatch(c call) int {
	text, pattern, from := c.text(1), beforeNUL(c.text(2)), 0
	return c.give(c.function(c.name, func(c call) int {
		m := matcher{call: c, subject: text}
		start, end := m.find(pattern, from, false)
		if end == noMatch {
			return 0
		}
		from = max(end, start+1)
		return c.give(m.results(start, end)...)
	}))
}

func substitute(c call) int {
	text := c.text(1)
	pattern, anchored := strings.CutPrefix(beforeNUL(c.text(2)), "^")
	kind, most := c.arg(3).Type(), c.integerOr(4, len(text)+1)
	c.check(glua.LVCanConvToString(c.arg(3)) || kind == glua.LTTable || kind == glua.LTFunction, 3, "string/function/table expected")
	if anchored {
		most = min(most, 1)
	}
	m := matcher{call: c, subject: text}
	var built []byte
	count, copied := 0, 0
	for from := 0; count < most; count++ {
		start, end := m.find(pattern, from, anchored)
		if end == noMatch {
			break
		}
		built = m.replace(c.add(built, text[copied:start]), start, end)
		copied, from = end, max(end, start+1)
	}
	return c.give(glua.LString(c.add(built, text[copied:])), glua.LNumber(count))
}

// replace appends what gsub's third argument makes of a match.
func (m *matcher) replace(built []byte, start, end int) []byte {
	var value glua.LValue
	switch with := m.arg(3).(type) {
	case *glua.LTable:
		value = m.L.GetTable(with, m.result(0, start, end))
	case *glua.LFunction:
		value = m.apply(with, m.results(start, end)...)
	default:
		return m.expand(built, m.text(3), start, end)
	}
	text, ok := asText(value)
	if glua.LVIsFalse(value) {
		text = m.subject[start:end]
	} else if !ok {
		m.fail("invalid replacement value (a " + typeOf(value) + ")")
	}
	return m.add(built, text)
}

func (m *matcher) expand(built []byte, template string, start, end int) []byte {
	for {
		plain, rest, found := strings.Cut(template, "%")
		if built = m.add(built, plain); !found {
			return built
		}
		if rest == "" {
			rest = "\x00"
		}
		piece := rest[:1]
		if piece == "0" {
			piece = m.subject[start:end]
		} else if isDigit(piece[0]) {
			piece, _ = asText(m.result(int(piece[0]-'1'), start, end))
		}
		built, template = m.add(built, piece), rest[1:]
	}
}
