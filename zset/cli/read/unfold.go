package read

import (
	"bytes"
	"strconv"

	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/print"
	"zset-playground/zset/cli/table"
	"zset-playground/zset/collector"
	"zset-playground/zset/resp"
)

// This file finds the commands that do not have a line each.

// unfold gives the lines that stand in a line's place, or nil.
func (r *Reader) unfold(line []byte, f *frame) []piece {
	if len(f.text) > longestWeighed {
		return nil
	}
	switch text := f.text; {
	case f.reason == hints.PassedComment && !r.several: // nobody pastes a comment alone
	case f.reason != "" || f.shell:
		return nil
	case text[0] == '*':
		return r.lines.request(text)
	case text[0] == '|':
		return codeCells(text)
	case chars.IsEastAsian(chars.FirstRune(text)): // prose, so a tag in it is not a command's data
		return breakTags(text)
	case f.prompted && bytes.IndexByte(text, '>') > 0:
		return lostPrompts(line)
	case !table.StartsWithCommand(text):
		return nil
	}
	if lines, sure := lostBreaks(f.text); sure {
		return lines
	}
	return nil
}

func breakTags(text []byte) (lines []piece) {
	for _, tag := range []string{"<br />", "<br/>", "<br>"} {
		text = bytes.ReplaceAll(text, []byte(tag), []byte{'\n'})
	}
	for _, line := range bytes.Split(text, []byte{'\n'}) {
		lines = append(lines, piece{text: line})
	}
	if len(lines) == 1 {
		return nil
	}
	return lines
}

// codeCells finds the cells of a Markdown table's row that are whole commands in backticks.
func codeCells(row []byte) (cells []piece) {
	for _, cell := range bytes.Split(row, []byte{'|'}) {
		collector.Offer()
		cell = chars.TrimBlanks(cell)
		code := bytes.Trim(cell, "`")
		if words := Split(code); len(cell) > len(code)+1 && bytes.IndexByte(code, '`') < 0 && len(words) > 1 && table.Valid(words) {
			cells = append(cells, piece{text: append([]byte("- "), code...)})
		}
	}
	if warns(row) {
		return nil
	}
	return cells
}

// lostBreaks gives back the lines of a block that became one, so that a remark swallowed the next
// command: "ZADD k 1 a # first ZADD k 2 b # second". It takes two remarks to be sure of that.
func lostBreaks(text []byte) (lines []piece, sure bool) {
	mark := []byte(" #")
	if !bytes.Contains(text, mark) {
		mark = []byte(" //")
	}
	if _, remark, found := bytes.Cut(text, mark); !found || findCommand(remark) < 0 {
		return nil, false
	}
	parts := bytes.Split(append([]byte{' '}, text...), mark)
	if head := parts[0]; len(head) > 0 {
		if !isValid(head, false) || !chars.AtBoundary(parts[1]) && isValid(text, false) {
			return nil, false
		}
		lines = append(lines, piece{text: head[1:]})
	}
	for i, part := range parts[1:] {
		collector.Offer()
		at := findCommand(part)
		if at > 1 && chars.IsUpper(part[at]) && !compares(part[:at]) && isValid(part[at:], false) {
			lines = append(lines, piece{text: part[at:]})
		} else if i < len(parts)-2 || len(parts[0]) == 0 {
			return nil, false
		}
	}
	return lines, len(parts) > 2
}

// lostPrompts gives back the lines of a transcript that became one: "redis> INCR n (integer) 1 redis> GET n "1"".
func lostPrompts(text []byte) (lines []piece) {
	prompt := text[:bytes.IndexByte(text, '>')+1]
	if len(prompt) < len("db>") {
		return nil
	}
	words, starts := rawWords(text, false)
	for from, i := 0, 1; i <= len(words); i++ {
		if i < len(words) && !bytes.HasPrefix(words[i], prompt) {
			continue
		}
		collector.Offer()
		end := len(text)
		if i < len(words) {
			end = starts[i]
		} else if from == 0 {
			return nil
		}
		reply := end
		for j := i - 1; j > from+1; j-- {
			if IsOutput(chars.TrimBlanks(text[starts[j]:end])) || j == i-1 && !isValid(unwrap(text[starts[from]:end]).text, false) {
				reply = starts[j]
			}
		}
		lines = append(lines, piece{text: text[starts[from]:reply]}, piece{text: text[reply:end]})
		from = i
	}
	return lines
}

// request reads a command in RESP, with real line breaks or with \r\n written out.
func (c *lineCursor) request(first []byte) []piece {
	var args [][]byte
	ahead, whole := *c, true
	if count, err := strconv.Atoi(string(first[1:])); err == nil && len(c.pieces) == 0 {
		for len(args) < count {
			before := ahead
			header, marked := chars.CutAny(chars.TrimBlanks(ahead.cut()), "$")
			size, err := strconv.Atoi(string(header))
			if !marked || err != nil || size < 0 {
				ahead, whole = before, false
				break
			}
			args = append(args, ahead.bulk(size))
		}
	} else if request, _, err := resp.Parse(bytes.ReplaceAll(append(bytes.Clone(first), `\r\n`...), []byte(`\r\n`), []byte("\r\n"))); err == nil {
		for _, item := range request.Items {
			args = append(args, item.Text)
		}
	}
	if len(args) == 0 {
		return nil
	}
	if *c = ahead; !whole || !table.Valid(args) { // a reply, or a request that was cut off
		return []piece{{text: append([]byte("1) "), print.AppendQuoted(nil, chars.JoinWords(args), print.Readable)...)}}
	}
	return []piece{{text: []byte(Join(args)), settled: true}}
}

// bulk takes a string that may have line breaks in it. If the size is wrong, it takes one line.
func (c *lineCursor) bulk(size int) []byte {
	if rest := c.rest; size <= len(rest) && (size == len(rest) || rest[size] == '\r' || rest[size] == '\n') {
		c.rest, c.number = rest[size:], c.number+bytes.Count(rest[:size], []byte{'\n'})
		c.cut()
		return rest[:size]
	}
	return chars.TrimBlanks(c.cut())
}
