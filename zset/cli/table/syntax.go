// Package table answers questions about commands from the engine's command table: names, syntax and what is valid.
package table

import (
	"strings"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
	"zset-playground/zset/engine"
	"zset-playground/zset/syntax"
)

// Expectation is what is left of a command's syntax after some arguments.
type Expectation struct {
	items    []string
	keysLeft int // of those that numkeys announced
}

// Resolve finds the table's row for a line, and how many words name it.
func Resolve(args [][]byte) (cmd *engine.Command, named int) {
	if IsDirective(args[0]) {
		return FindDirective(args[0]), 1
	}
	if cmd = engine.Lookup(args[0]); cmd != nil && cmd.Resolve(args) != cmd {
		return cmd.Resolve(args), 2
	}
	return cmd, 1
}

func Expect(cmd *engine.Command) Expectation { return Expectation{items: syntax.Items(cmd.Syntax)} }

// open is the items that the next argument may begin: optional ones, up to a required one.
func (x *Expectation) open() []string {
	for i, item := range x.items {
		if !syntax.IsOptional(item) || x.keysLeft > 0 && item == "[key ...]" {
			return x.items[:i+1]
		}
	}
	return x.items
}

// Next lists the keywords that may come next, and the name of the value that may.
func (x *Expectation) Next() (keywords []string, value string) {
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

// Take moves past an argument and gives its name in the syntax, or "" if it has no place there.
func (x *Expectation) Take(arg []byte) string {
	at, chosen := -1, []string(nil)
	for i, item := range x.open() {
		for _, form := range syntax.Forms(item) {
			if syntax.IsKeyword(form[0]) && chars.Is(arg, form[0]) && (chosen == nil || !syntax.IsKeyword(chosen[0])) || !syntax.IsKeyword(form[0]) && chosen == nil {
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

func (x *Expectation) String() string { return strings.Join(x.items, " ") }

// RolesOf names each argument as the syntax does. Those that name the command are "COMMAND".
func RolesOf(cmd *engine.Command, named int, args [][]byte) []string {
	x, roles := Expect(cmd), make([]string, len(args))
	for i, arg := range args {
		if roles[i] = "COMMAND"; i >= named {
			roles[i] = x.Take(arg)
		}
	}
	if len(args) > 2 && strings.HasSuffix(cmd.Syntax, "...] timeout") {
		roles[len(args)-1] = "timeout"
	}
	return roles
}

// KeywordsOf lists all the keywords of a command's syntax.
func KeywordsOf(cmd *engine.Command) (keywords []string) {
	for _, word := range strings.FieldsFunc(cmd.Syntax, func(r rune) bool { return strings.ContainsRune(" |[]<>", r) }) {
		if syntax.IsKeyword(word) {
			keywords = append(keywords, word)
		}
	}
	return keywords
}

func NamesKey(role string) bool { return chars.Among("key key1 key2 newkey source destination", role) }
