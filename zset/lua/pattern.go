package lua

import (
	"strings"

	glua "github.com/yuin/gopher-lua"
)

const (
	noMatch         = -1
	maxCaptures     = 32
	maxPatternDepth = 1000
	// The ends of captures that have no text.
	stillOpen = -1
	placeOnly = -2
)

// matcher tries Lua's patterns by backtracking, and pays for each try.
type matcher struct {
	call
	subject  string
	captures []capture
	nested   int
}

type capture struct{ start, end int }

func (m *matcher) find(pattern string, from int, anchored bool) (start, end int) {
	for start = from; start <= len(m.subject); start++ {
		m.captures = m.captures[:0]
		if end = m.match(pattern, start); end != noMatch || anchored {
			return start, end
		}
	}
	return 0, noMatch
}

// result is a capture. A pattern that has none captures all that it matches.
func (m *matcher) result(index, start, end int) glua.LValue {
	switch {
	case index == 0 && len(m.captures) == 0:
		return glua.LString(m.subject[start:end])
	case index >= len(m.captures):
		m.fail("invalid capture index")
	case m.captures[index].end == stillOpen:
		m.fail("unfinished capture")
	case m.captures[index].end == placeOnly:
		return glua.LNumber(m.captures[index].start + 1)
	}
	return glua.LString(m.subject[m.captures[index].start:m.captures[index].end])
}

func (m *matcher) results(start, end int) []glua.LValue {
	results := make([]glua.LValue, max(len(m.captures), 1))
	for i := range results {
		results[i] = m.result(i, start, end)
	}
	return results
}

// match gives the end of the pattern's match at a place.
func (m *matcher) match(pattern string, at int) int {
	if m.nested++; m.nested > maxPatternDepth {
		m.fail("pattern too complex")
	}
	for pattern != "" && at != noMatch {
		m.spend(1)
		pattern, at = m.advance(pattern, at)
	}
	m.nested--
	return at
}

// advance matches the pattern's first item. One that has choices matches the rest as well, and leaves nothing.
func (m *matcher) advance(pattern string, at int) (rest string, end int) {
	switch {
	case strings.HasPrefix(pattern, "()"):
		return "", m.capturing(capture{at, placeOnly}, pattern[2:])
	case pattern[0] == '(':
		return "", m.capturing(capture{at, stillOpen}, pattern[1:])
	case pattern[0] == ')':
		return "", m.closing(pattern[1:], at)
	case pattern == "$":
		return "", matchIf(at == len(m.subject), at)
	case strings.HasPrefix(pattern, "%b"):
		if len(pattern) < 4 {
			m.fail("unbalanced pattern")
		}
		return pattern[4:], m.balanced(pattern[2], pattern[3], at)
	case strings.HasPrefix(pattern, "%f"):
		if !strings.HasPrefix(pattern, "%f[") {
			m.fail("missing '[' after '%f' in pattern")
		}
		set, rest := m.cutClass(pattern[2:])
		return rest, matchIf(!inClass(set, m.byteAt(at-1)) && inClass(set, m.byteAt(at)), at)
	case len(pattern) > 1 && pattern[0] == '%' && isDigit(pattern[1]):
		return pattern[2:], m.again(int(pattern[1])-'1', at)
	}
	class, rest := m.cutClass(pattern)
	if rest == "" || strings.IndexByte("?*+-", rest[0]) < 0 {
		return rest, matchIf(m.has(class, at), at+1)
	}
	return "", m.repeated(class, rest[0], rest[1:], at)
}

func matchIf(ok bool, end int) int {
	if ok {
		return end
	}
	return noMatch
}

func (m *matcher) byteAt(at int) byte {
	if at < 0 || at >= len(m.subject) {
		return 0
	}
	return m.subject[at]
}

func (m *matcher) has(class string, at int) bool {
	return at < len(m.subject) && inClass(class, m.subject[at])
}

func (m *matcher) repeated(class string, quantifier byte, rest string, at int) int {
	if quantifier == '-' {
		for ; ; at++ {
			if end := m.match(rest, at); end != noMatch || !m.has(class, at) {
				return end
			}
		}
	}
	furthest := at
	for m.has(class, furthest) && (quantifier != '?' || furthest == at) {
		furthest++
	}
	if m.spend((furthest - at) * len(class) / 4); quantifier == '+' {
		at++
	}
	for ; furthest >= at; furthest-- {
		if end := m.match(rest, furthest); end != noMatch {
			return end
		}
	}
	return noMatch
}

func (m *matcher) capturing(opened capture, rest string) int {
	count := len(m.captures)
	if count == maxCaptures {
		m.fail("too many captures")
	}
	m.captures = append(m.captures, opened)
	end := m.match(rest, opened.start)
	if end == noMatch {
		m.captures = m.captures[:count]
	}
	return end
}

func (m *matcher) closing(rest string, at int) int {
	for i := len(m.captures) - 1; i >= 0; i-- {
		if m.captures[i].end == stillOpen {
			m.captures[i].end = at
			end := m.match(rest, at)
			if end == noMatch {
				m.captures[i].end = stillOpen
			}
			return end
		}
	}
	return m.fail("invalid pattern capture")
}

// again matches the text of an earlier capture.
func (m *matcher) again(index, at int) int {
	if index < 0 || index >= len(m.captures) || m.captures[index].end == stillOpen {
		m.fail("invalid capture index")
	}
	text, isText := m.result(index, 0, 0).(glua.LString)
	m.spend(len(text) / bytesPerStep)
	return matchIf(isText && strings.HasPrefix(m.subject[at:], string(text)), at+len(text))
}

func (m *matcher) balanced(open, shut byte, at int) int {
	if at == len(m.subject) || m.subject[at] != open {
		return noMatch
	}
	for depth, i := 1, at+1; i < len(m.subject); i++ {
		switch m.spend(1); m.subject[i] {
		case shut:
			if depth--; depth == 0 {
				return i + 1
			}
		case open:
			depth++
		}
	}
	return noMatch
}

// cutClass takes off what stands for one byte: itself, an escape or a set.
func (m *matcher) cutClass(pattern string) (class, rest string) {
	end := 1
	switch pattern[0] {
	case '%':
		if end++; len(pattern) == 1 {
			m.fail("malformed pattern (ends with '%')")
		}
	case '[':
		if strings.HasPrefix(pattern, "[^") {
			end++
		}
		for first := end; end == first || m.inSet(pattern, end); end++ {
			if end < len(pattern) && pattern[end] == '%' {
				end++
			}
		}
		end++
		m.spend(end / 4)
	}
	return pattern[:end], pattern[end:]
}

func (m *matcher) inSet(pattern string, at int) bool {
	if at >= len(pattern) {
		m.fail("malformed pattern (missing ']')")
	}
	return pattern[at] != ']'
}

func inClass(class string, b byte) bool {
	switch class[0] {
	case '.':
		return true
	case '%':
		return inNamedClass(class[1], b)
	case '[':
		set, negated := strings.CutPrefix(class[1:len(class)-1], "^")
		for found := false; set != ""; {
			switch {
			case set[0] == '%' && len(set) > 1:
				found, set = inNamedClass(set[1], b), set[2:]
			case len(set) > 2 && set[1] == '-':
				found, set = set[0] <= b && b <= set[2], set[3:]
			default:
				found, set = set[0] == b, set[1:]
			}
			if found {
				return !negated
			}
		}
		return negated
	}
	return class[0] == b
}

// inNamedClass is %a and its kin, in C's locale. A capital is the opposite, and anything else is itself.
func inNamedClass(name, b byte) bool {
	const lowerCase = 0x20
	isLetter, in := b|lowerCase-'a' < 26, false
	switch name | lowerCase {
	case 'a':
		in = isLetter
	case 'c':
		in = b < ' ' || b == 0x7f
	case 'd':
		in = isDigit(b)
	case 'l':
		in = b-'a' < 26
	case 'p':
		in = ' ' < b && b < 0x7f && !isLetter && !isDigit(b)
	case 's':
		in = strings.IndexByte(spaces, b) >= 0
	case 'u':
		in = b-'A' < 26
	case 'w':
		in = isLetter || isDigit(b)
	case 'x':
		in = isDigit(b) || b|lowerCase-'a' < 6
	case 'z':
		in = b == 0
	default:
		return name == b
	}
	return in == (name&lowerCase != 0)
}
