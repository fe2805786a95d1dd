// Package print writes replies as redis-cli shows them, and arguments so that they read back the same.
package print

import (
	"bytes"
	"strconv"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
	"zset-playground/zset/resp"
)

// Style says how to print a reply.
type Style struct {
	Exact bool // escape all that is not ASCII, as redis-cli does
}

// Print appends a reply as redis-cli shows it, without a last newline.
// It reads the RESP as it goes, so a million elements need no tree.
func Print(dst []byte, args [][]byte, reply []byte, style Style) []byte {
	if len(reply) == 0 {
		return dst
	}
	p := printer{out: dst, rest: reply, report: isReport(args)}
	if style.Exact {
		p.spelling = Exact
	}
	for p.value(0); len(p.rest) > 0; p.value(0) { // SUBSCRIBE replies once for each channel
		p.newLine(0)
	}
	return p.out
}

// isReport finds the commands whose string redis-cli prints as it is.
func isReport(args [][]byte) bool {
	if len(args) > 1 && chars.Is(args[0], "client") {
		return chars.Is(args[1], "info") || chars.Is(args[1], "list")
	}
	if len(args) > 1 && chars.Is(args[0], "memory") {
		return chars.Is(args[1], "doctor")
	}
	return len(args) > 0 && chars.Is(args[0], "info")
}

type printer struct {
	out      []byte
	rest     []byte
	spelling Spelling
	report   bool
}

func (p *printer) write(text string) { p.out = append(p.out, text...) }

func (p *printer) pad(width int) {
	for range width {
		p.out = append(p.out, ' ')
	}
}

func (p *printer) newLine(indent int) {
	p.write("\n")
	p.pad(indent)
}

// aggregateAt reads the header of an array, set or map. It fails for any other value.
func aggregateAt(reply []byte) (kind resp.Kind, count int, items []byte, ok bool) {
	if len(reply) == 0 {
		return 0, 0, nil, false
	}
	if kind = resp.Kind(reply[0]); kind != resp.Array && kind != resp.Set && kind != resp.Map && kind != resp.Push {
		return 0, 0, nil, false
	}
	header, items, _ := bytes.Cut(reply, []byte("\r\n"))
	count, ok = ascii.ParseInt(header[1:])
	return kind, count, items, ok && count >= 0
}

func (p *printer) value(indent int) {
	if kind, count, items, ok := aggregateAt(p.rest); ok {
		p.rest = items
		p.aggregate(kind, count, indent)
		return
	}
	v, size, err := resp.Parse(p.rest)
	if p.rest = p.rest[size:]; err != nil {
		p.rest = nil
	}
	if v.Kind == resp.Verbatim || v.Kind == resp.Bulk && p.report {
		p.verbatim(v.Text, indent > 0)
	} else {
		p.scalar(&v)
	}
}

func (p *printer) scalar(v *resp.Value) {
	switch v.Kind {
	case resp.Bulk:
		p.out = AppendQuoted(p.out, v.Text, p.spelling)
	case resp.Integer:
		p.write("(integer) ")
		p.out = strconv.AppendInt(p.out, int64(v.Int), 10)
	case resp.Null:
		p.write("(nil)")
	case resp.Boolean:
		p.write([]string{"(false)", "(true)"}[v.Int])
	case resp.Error:
		p.out = AppendPlain(append(p.out, "(error) "...), v.Text)
	case resp.Double:
		p.out = AppendPlain(append(p.out, "(double) "...), v.Text)
	default:
		p.out = AppendPlain(p.out, v.Text)
	}
}

func (p *printer) verbatim(text []byte, nested bool) {
	if !nested {
		text = bytes.TrimRight(text, "\r\n")
	}
	for more := true; more; {
		var line []byte
		line, text, more = bytes.Cut(text, []byte{'\n'})
		if p.out = AppendPlain(p.out, bytes.TrimSuffix(line, []byte{'\r'})); more {
			p.newLine(0)
		}
	}
}

func (p *printer) aggregate(kind resp.Kind, count, indent int) {
	mark, empty := ") ", "(empty array)"
	switch kind {
	case resp.Set:
		mark, empty = "~ ", "(empty set)"
	case resp.Map:
		mark, empty = "# ", "(empty hash)"
	}
	if count == 0 {
		p.write(empty)
	}
	width := digitCount(count)
	inner := indent + width + len(mark)
	for i := 1; i <= count && len(p.rest) > 0; i++ {
		if i > 1 {
			p.newLine(indent)
		}
		p.pad(width - digitCount(i))
		p.out = append(strconv.AppendInt(p.out, int64(i), 10), mark...)
		if p.value(inner); kind == resp.Map {
			if p.write(" => "); takesSeveralLines(p.rest) {
				p.newLine(inner)
			}
			p.value(inner)
		}
	}
}

func takesSeveralLines(reply []byte) bool {
	kind, count, items, ok := aggregateAt(reply)
	if !ok || count != 1 {
		return ok && count > 1
	}
	if kind == resp.Map {
		_, size, _ := resp.Parse(items)
		items = items[size:]
	}
	return takesSeveralLines(items)
}

func digitCount(n int) int {
	digits := 1
	for ; n >= 10; n /= 10 {
		digits++
	}
	return digits
}
