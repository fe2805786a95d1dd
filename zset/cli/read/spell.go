package read

import (
	"strconv"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/print"
)

// This file writes commands so that the reader finds one reading in them.

// Join writes a command as one line that reads back to the same arguments.
func Join(args [][]byte) string { return string(appendCommand(nil, 1, args, nil, print.Readable)) }

// AppendExported is Join in ASCII alone, which redis-cli reads in any locale.
func AppendExported(dst []byte, args [][]byte) []byte {
	return appendCommand(dst, 1, args, nil, print.Exact)
}

// appendCommand quotes what must be quoted, and then all that could still be taken for a remark.
func appendCommand(dst []byte, repeat int, args [][]byte, clocks []clockWord, how print.Spelling) []byte {
	text := appendWords(dst, repeat, args, clocks, how, len(args))
	if at := doubtful(args); at > 0 && at < len(args) || describesSyntax(args, false) {
		f, whole := frame{text: text[len(dst):]}, Line{Args: args}
		if found := readingsOf(&f, &whole, true); found.prose || len(found.cuts) > 0 || describesSyntax(args, false) {
			return appendWords(dst, repeat, args, clocks, how, max(at, 1))
		}
	}
	return text
}

func appendWords(dst []byte, repeat int, args [][]byte, clocks []clockWord, how print.Spelling, quotedFrom int) []byte {
	if repeat > 1 || chars.StartsWithCount(args) {
		dst = append(strconv.AppendInt(dst, int64(repeat), 10), ' ')
	}
	for i, arg := range args {
		if i > 0 {
			dst = append(dst, ' ')
		}
		switch {
		case len(clocks) > 0 && clocks[0].index == i:
			dst, clocks = append(dst, clocks[0].form...), clocks[1:]
		case i == 0 && isBareName(arg):
			dst = append(dst, arg...)
		case i == 0 || i >= quotedFrom:
			dst = print.AppendQuoted(dst, arg, how)
		default:
			dst = print.AppendArgument(dst, arg, how)
		}
	}
	return dst
}

// isBareName says whether a first word cannot be taken for a prompt, a mark or a reply.
func isBareName(name []byte) bool {
	letters, _ := chars.CutAny(name, ":")
	if cut := len(letters) - len("_ro"); cut > 0 && ascii.EqualFold(letters[cut:], "_ro") {
		letters = letters[:cut]
	}
	return chars.Span(letters, chars.IsLetter) == len(letters) && chars.IsPlain(letters) && !chars.IsStatus(name)
}
