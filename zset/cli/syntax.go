package cli

import (
	"strings"

	"zset-playground/zset/ascii"
	"zset-playground/zset/engine"
	"zset-playground/zset/syntax"
)

// expectation is what is left of a command's syntax after some arguments.
type expectation struct {
	items    []string
	keysLeft int // of those that numkeys announced
}

// resolve finds the table's row for a line, and how many words name it.
func resolve(args [][]byte) (cmd *engine.Command, named int) {
	if isDirective(args[0]) {
		return findDirective(args[0]), 1
	}
	if cmd = engine.Lookup(args[0]); cmd != nil && cmd.Resolve(args) != cmd {
		return cmd.Resolve(args), 2
	}
	return cmd, 1
}

func expect(cmd *engine.Command) expectation { return expectation{items: syntax.Items(cmd.Syntax)} }

// open is the items that the next argument may begin: optional ones, up to a required one.
func (x *expectation) open() []string {
	for i, item := range x.items {
		if !syntax.IsOptional(item) || x.keysLeft > 0 && item == "[key ...]" {
			return x.items[:i+1]
		}
	}
	return x.items
}

// next lists the keywords that may come next, and the name of the value that may.
func (x *expectation) next() (keywords []string, value string) {
	for _, item := range x.open() {
		for _, form := range syntax.Forms(item) {
			if syntax.IsKeyword(form[0]) {
				keywords = append(keywords, form[0])
			} else if value == "" {
				value = form[0]
			}
		}
	}
	return keywords, value
}

// take moves past an argument and gives its name in the syntax, or "" if it has no place there.
func (x *expectation) take(arg []byte) string {
	at, chosen := -1, []string(nil)
	for i, item := range x.open() {
		for _, form := range syntax.Forms(item) {
			if syntax.IsKeyword(form[0]) && is(arg, form[0]) && (chosen == nil || !syntax.IsKeyword(chosen[0])) || !syntax.IsKeyword(form[0]) && chosen == nil {
				at, chosen = i, form
			}
		}
	}
	if chosen == nil {
		return ""
	}
	name, rest := chosen[0], chosen[1:]
	if syntax.IsKeyword(name) && syntax.IsOptional(x.items[at]) { // options come in any order
		for _, skipped := range x.items[:at] {
			if syntax.IsKeyword(skipped[1:]) {
				rest = append(rest, skipped)
			}
		}
	}
	x.items = append(rest, x.items[at+1:]...)
	if name == "numkeys" {
		x.keysLeft, _ = ascii.ParseInt(arg)
	} else if name == "key" && x.keysLeft > 0 {
		if x.keysLeft--; x.keysLeft == 0 {
			x.items = x.items[1:]
		}
	}
	return name
}

func (x *expectation) String() string { return strings.Join(x.items, " ") }

// rolesOf names each argument as the syntax does. Those that name the command are "COMMAND".
func rolesOf(cmd *engine.Command, named int, args [][]byte) []string {
	x, roles := expect(cmd), make([]string, len(args))
	for i, arg := range args {
		if roles[i] = "COMMAND"; i >= named {
			roles[i] = x.take(arg)
		}
	}
	if len(args) > 2 && strings.HasSuffix(cmd.Syntax, "...] timeout") {
		roles[len(args)-1] = "timeout"
	}
	return roles
}

// keywordsOf lists all the keywords of a command's syntax.
func keywordsOf(cmd *engine.Command) (keywords []string) {
	for _, word := range strings.FieldsFunc(cmd.Syntax, func(r rune) bool { return strings.ContainsRune(" |[]", r) }) {
		if syntax.IsKeyword(word) {
			keywords = append(keywords, word)
		}
	}
	return keywords
}

// among looks a word up in a list that is written with a space between its words.
func among(list, word string) bool {
	for from, end := 0, 0; end <= len(list); end++ {
		if end == len(list) || list[end] == ' ' {
			if list[from:end] == word {
				return true
			}
			from = end + 1
		}
	}
	return false
}

func namesKey(role string) bool { return among("key key1 key2 newkey source destination", role) }
