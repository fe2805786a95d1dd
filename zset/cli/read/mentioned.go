package read

import (
	"bytes"
	"slices"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/table"
	"zset-playground/zset/collector"
	"zset-playground/zset/engine"
)

// This file finds the command in a line that was passed over, so that the learner can run it.

// mentioned is the valid commands that a line speaks of, each as clean text.
func mentioned(text []byte) (commands []string) {
	const mostTried, mostOffered, longest = 300, 12, 64 << 10
	if args := clientCall(text); args != nil {
		if table.Valid(args) {
			return []string{Join(args)}
		}
		return nil
	}
	for tries := 0; tries < mostTried && len(commands) < mostOffered && len(text) <= longest; tries++ {
		collector.Offer()
		at := findCommand(text)
		if at < 0 {
			break
		}
		command := text[at:min(len(text), at+longestListed)]
		if end := bytes.IndexAny(command, "`|。，；（"); end >= 0 {
			command = command[:end]
		}
		for _, closer := range []string{"**", "</"} {
			command, _, _ = bytes.Cut(command, []byte(closer))
		}
		if at > 0 && (text[at-1] == '"' || text[at-1] == '\'') {
			command, _, _ = bytes.Cut(command, text[at-1:at])
		}
		if found := shortestCommand(command); found != "" && !slices.Contains(commands, found) {
			commands = append(commands, found)
		}
		text = text[at+chars.Span(text[at:], chars.IsLetter):]
	}
	return commands
}

// shortestCommand stops where the words of a sentence begin, if the command is whole by then.
func shortestCommand(text []byte) string {
	words, starts := rawWords(text, false)
	required, ends := requiredOf(words), []int(nil)
	for i := max(required-1, 1); i < len(words) && len(ends) < mostCuts; i++ {
		word := words[i]
		if at := chars.ASCIISpan(word); at < len(word) && !isQuoted(word) {
			ends = append(ends, starts[i]+at)
		} else if classOf(word) != dataWord || opensWith(words, i) != noMark {
			ends = append(ends, starts[i])
		}
	}
	for _, end := range append(ends, len(bytes.TrimRight(text, ".:,; "))) {
		var line Line
		if head := chars.TrimBlanks(text[:end]); isValid(head, false) {
			line.parse(head, 1, false)
			if len(line.Args) == 1 && !table.Changes(line.Args) || len(line.Args) > 1 && !isKeyLike(line.Args[1]) {
				return ""
			}
			return line.Echo()
		}
	}
	return ""
}

func isKeyLike(word []byte) bool {
	return len(word) > 0 && (chars.IsLetter(word[0]) || chars.IsDigit(word[0])) && classOf(word) == dataWord && !isPlaceholder(word)
}

// findCommand is the offset of the first command's name that is in one case and has a space after it, or -1.
func findCommand(text []byte) int {
	for at := 0; at < len(text); at++ {
		n := chars.Span(text[at:], chars.IsLetter)
		if name := text[at : at+n]; n > 0 && engine.Lookup(name) != nil && isOneCase(name) &&
			(at+n < len(text) && chars.AtBoundary(text[at+n:]) || chars.IsUpper(name[0]) && engine.Lookup(name).Arity == -1) {
			return at
		}
		at += n
	}
	return -1
}

// clientCall reads a call such as jedis.zadd("board", 10, "ana"). It gives the name alone if the
// arguments are not all written out, and nil for any other text.
func clientCall(text []byte) [][]byte {
	open := bytes.IndexByte(text, '(')
	if open < 0 || len(text) > longestListed {
		return nil
	}
	dot := bytes.LastIndexAny(text[:open], ".>")
	if dot <= 0 || engine.Lookup(text[dot+1:open]) == nil || !ascii.Valid(text[:dot]) {
		return nil
	}
	args := [][]byte{[]byte(ascii.Upper(string(text[dot+1 : open])))}
	var held []byte // a string that a colon follows, as in Python's {"ana": 10}
	for rest := text[open+1:]; ; {
		if rest = bytes.TrimLeft(rest, " ,{}[]"); len(rest) == 0 || rest[0] == ')' {
			return args
		}
		var value []byte
		if end, _ := findCloser(rest[1:], rest[0], string(rest[:1])); isQuoted(rest[:1]) && end >= 0 {
			value, rest = Split(rest[:end+2])[0], rest[end+2:]
		} else {
			n := max(1, chars.Span(rest, func(b byte) bool { return bytes.IndexByte([]byte(" ,)}]:"), b) < 0 }))
			switch value, rest = rest[:n], rest[n:]; {
			case chars.Is(value, "withscores=true"):
				value = []byte("WITHSCORES")
			case chars.IsAny(value, "ctx") || chars.IsAny(value, "score|value") && chars.HasPrefix(rest, ":"):
				rest = bytes.TrimPrefix(rest, []byte{':'})
				continue
			case !chars.IsDigit(value[len(value)-1]) || chars.IsLetter(value[0]):
				return args[:1:1]
			}
		}
		if after, keyed := chars.CutAny(rest, ":"); keyed && string(args[0]) == "ZADD" {
			held, rest = value, after
			continue
		}
		rest = bytes.TrimPrefix(rest, []byte{':'})
		if args = append(args, value); held != nil {
			args, held = append(args, held), nil
		}
	}
}
