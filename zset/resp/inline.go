package resp

import (
	"strconv"
	"strings"

	"zset-playground/zset/ascii"
)

// SplitInline splits a line into arguments by the quoting rules of Redis and redis-cli.
// It fails when a quote is not closed, or is closed in the middle of a word.
func SplitInline(line []byte) (args [][]byte, ok bool) {
	text := make([]byte, 0, len(line))
	for {
		if line = ascii.SkipSpace(line); len(line) == 0 {
			return args, true
		}
		start := len(text)
		if text, line, ok = appendWord(text, line); !ok {
			return nil, false
		}
		args = append(args, text[start:len(text):len(text)])
	}
}

func appendWord(dst, line []byte) (word, rest []byte, ok bool) {
	for i, b := range line {
		switch b {
		case ' ', '\t', '\r', '\n':
			return dst, line[i:], true
		case '"', '\'':
			return appendQuoted(dst, line[i+1:], b)
		}
		dst = append(dst, b)
	}
	return dst, nil, true
}

func appendQuoted(dst, line []byte, quote byte) (word, rest []byte, ok bool) {
	for len(line) > 0 {
		b, size := line[0], 1
		switch {
		case b == quote:
			return dst, line[1:], len(line) == 1 || ascii.IsSpace(line[1])
		case b == '\\' && len(line) > 1 && (quote == '"' || line[1] == '\''):
			b, size = unescape(line)
		}
		dst, line = append(dst, b), line[size:]
	}
	return dst, nil, false
}

func unescape(text []byte) (b byte, size int) {
	if text[1] == 'x' && len(text) >= 4 {
		if n, err := strconv.ParseUint(string(text[2:4]), 16, 8); err == nil {
			return byte(n), 4
		}
	}
	if i := strings.IndexByte("nrtba", text[1]); i >= 0 {
		return "\n\r\t\b\a"[i], 2
	}
	return text[1], 2
}
