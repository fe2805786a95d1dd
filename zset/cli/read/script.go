package read

import (
	"bytes"
	"slices"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/print"
	"zset-playground/zset/cli/table"
	"zset-playground/zset/collector"
)

// This file reads Lua that takes several lines.

// scriptStart is a command's text up to the quote that opens its script.
type scriptStart struct {
	quoteAt int
	loads   bool // SCRIPT LOAD, where no count of keys follows
}

func startOfScript(text []byte) (start scriptStart, found bool) {
	if len(text) == 0 || text[0]|0x20 != 'e' && text[0]|0x20 != 's' {
		return start, false
	}
	name, rest := chars.CutWord(text)
	if start.loads = chars.Is(name, "script"); start.loads {
		name, rest = chars.CutWord(rest)
	}
	found = start.loads && chars.Is(name, "load") || !start.loads && (chars.Is(name, "eval") || chars.Is(name, "eval_ro"))
	start.quoteAt = len(text) - len(rest)
	return start, found && len(rest) > 0 && (rest[0] == '"' || rest[0] == '\'')
}

// closerIn finds the script's closing quote in a line, or gives -1. Lua's own quotes come in pairs before it,
// and what follows is the rest of the command.
func (s scriptStart) closerIn(line []byte, quote byte) int {
	const mostTries = 100
	for at, quotes := 0, 0; at < len(line) && quotes < mostTries; at++ {
		if line[at] == '\\' {
			at++
		} else if line[at] == quote {
			if quotes++; quotes%2 == 1 && chars.AtBoundary(line[at+1:]) && s.endsCommand(line[at+1:]) {
				return at
			}
		}
	}
	return -1
}

func (s scriptStart) endsCommand(rest []byte) bool {
	x := split(rest, false)
	if s.loads || x.broken != sound {
		return x.broken == sound && len(x.args) == 0
	}
	return len(x.args) > 0 && len(x.args[0]) > 0 && chars.Span(x.args[0], chars.IsDigit) == len(x.args[0])
}

// wholeScript joins the lines of a script that a line leaves open, and gives that line with the script properly quoted, or nil.
func (c *lineCursor) wholeScript(line []byte, f *frame) []byte {
	start, found := startOfScript(f.text)
	if !found || len(c.pieces) > 0 || !bytes.HasSuffix(line, f.text) {
		return nil
	}
	quote, text := f.text[start.quoteAt], f.text[start.quoteAt+1:]
	if start.closerIn(text, quote) >= 0 || split(f.text, f.shell).broken == sound && bytes.Count(text, []byte{quote})%2 == 1 && c.isAtCommand() {
		return nil
	}
	var source []byte
	for ahead := *c; len(ahead.rest) > 0; {
		source, text = append(append(source, text...), '\n'), withPlainIndent(ahead.cut())
		if _, another := startOfScript(unwrap(chars.TrimBlanks(text)).text); another {
			break
		}
		if end := start.closerIn(text, quote); end >= 0 {
			*c, source = ahead, withoutEscapedQuotes(append(source, text[:end]...), quote)
			head := line[:len(line)-len(f.text)+start.quoteAt]
			return slices.Concat(head, quoted(source, f.shell), chars.TrimBlanks(text[end:])[1:])
		}
	}
	return nil
}

// isAtCommand is false where the next line may well be Lua.
func (c lineCursor) isAtCommand() bool {
	f := unwrap(c.next().text)
	return len(f.text) == 0 || f.prompted || IsOutput(f.text) || table.StartsWithCommand(f.text)
}

// quoted hides from a shell's reading what it would fill in.
func quoted(source []byte, shell bool) []byte {
	text := print.AppendQuoted(nil, source, print.Readable)
	if shell {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("$"), []byte(`\x24`)), []byte("`"), []byte(`\x60`))
	}
	return text
}

// withPlainIndent undoes the no-break spaces with which web pages indent.
func withPlainIndent(line []byte) []byte {
	text := chars.SkipBlanks(line)
	if indent := line[:len(line)-len(text)]; !ascii.Valid(indent) {
		return append(bytes.Repeat([]byte{' '}, indentOf(line)), text...)
	}
	return line
}

// withoutEscapedQuotes is for a script in which every quote was escaped for a shell. Other backslashes are Lua's.
func withoutEscapedQuotes(source []byte, quote byte) []byte {
	if escaped := []byte{'\\', quote}; bytes.Count(source, escaped) == bytes.Count(source, []byte{quote}) {
		return bytes.ReplaceAll(source, escaped, []byte{quote})
	}
	return source
}

// passLuaFence passes over the code in a fence marked lua, unless it is commands, which many articles mark so.
func (r *Reader) passLuaFence(line []byte) {
	if info, fenced := chars.CutAny(line, "```"); !fenced || !chars.Is(chars.TrimBlanks(info), "lua") {
		return
	}
	for ahead := r.lines; ; {
		collector.Offer()
		text := ahead.next().text
		if text == nil || chars.HasPrefix(text, "```") || table.Valid(Split(unwrap(text).text)) && !bytes.ContainsAny(text, "=(") {
			return
		}
		if _, opens := startOfScript(unwrap(text).text); opens {
			return
		}
		r.lines = ahead
		r.pass(text, hints.PassedLua)
	}
}
