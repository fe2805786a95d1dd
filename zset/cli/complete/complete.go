// Package complete offers the words that may come next at the end of a line.
package complete

import (
	"bytes"
	"slices"
	"strings"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/print"
	"zset-playground/zset/cli/read"
	"zset-playground/zset/cli/table"
	"zset-playground/zset/engine"
	"zset-playground/zset/resp"
)

const (
	maxCompletions = 50
	maxSearched    = 5000 // keys or members looked at for one keystroke
	maxOffered     = 256  // bytes of one key or member
)

// Complete offers words for the end of a line and says what arguments remain. It changes nothing.
func Complete(e *engine.Engine, db int, text string) Completions {
	c := completer{e: e, db: db}
	typing, ok := read.Unfinished([]byte(text[max(strings.LastIndexByte(text, '\r'), strings.LastIndexByte(text, '\n'))+1:]))
	if !ok {
		return c.Completions
	}
	args := typing.Args
	c.Word, c.prefix = string(typing.Word), typing.Prefix
	if len(args) == 0 || len(args) == 1 && chars.Is(args[0], "help") {
		c.offerNames()
	} else {
		c.offerArguments(args)
	}
	if typing.InQuotes {
		c.Grey = ""
	}
	return c.Completions
}

type completer struct {
	Completions
	e      *engine.Engine
	db     int
	prefix []byte // Word without its quoting
}

func (c *completer) offer(text string, kind CompletionKind) {
	for _, item := range c.Items {
		if item.Text == text {
			return
		}
	}
	if len(c.Items) < maxCompletions {
		c.Items = append(c.Items, Completion{text, kind})
	}
}

// offerWords offers those that match in any case.
func (c *completer) offerWords(words []string, kind CompletionKind) {
	for _, word := range words {
		if ascii.HasPrefixFold([]byte(word), string(c.prefix)) {
			c.offer(word, kind)
		}
	}
}

func (c *completer) offerNames() {
	if cmd := engine.Lookup(c.prefix); cmd != nil {
		c.offer(table.Title(cmd), CompleteCommand)
		c.grey(cmd.Syntax)
	} else if directive := table.FindDirective(c.prefix); directive != nil {
		c.grey(directive.Syntax)
	}
	c.offerWords([]string{"ZADD", "ZRANGE", "ZRANK", "ZSCORE", "ZINCRBY", "ZREM"}, CompleteCommand) // the likeliest first
	c.offerWords(table.CommandNames(), CompleteCommand)
	c.offerWords([]string{"HELP", "CLEAR"}, CompleteCommand)
	c.offerWords(table.DirectiveNames(), CompleteDirective)
}

func (c *completer) grey(syntax string) {
	if c.Grey = syntax; syntax != "" && c.Word != "" {
		c.Grey = " " + syntax
	}
}

func (c *completer) offerArguments(args [][]byte) {
	cmd, named := table.Resolve(args)
	if cmd == nil || cmd.Subcommands != nil && len(args) > 1 {
		return
	}
	if cmd.Subcommands != nil {
		c.offerWords(table.SubcommandNames(cmd), CompleteOption)
		if sub, named := table.Resolve([][]byte{args[0], c.prefix}); named == 2 {
			c.grey(sub.Syntax)
		} else if c.Word == "" {
			c.grey(strings.Join(table.SubcommandNames(cmd), "|"))
		}
		return
	}
	x := table.Expect(cmd)
	var key []byte
	for _, arg := range args[named:] {
		role := x.Take(arg)
		if role == "" {
			return
		}
		if key == nil && table.NamesKey(role) {
			key = arg
		}
	}
	keywords, value := x.Next()
	if table.IsDirective(args[0]) {
		for i, word := range keywords {
			keywords[i] = ascii.Lower(word)
		}
	}
	c.offerWords(keywords, CompleteOption)
	halfKeyword := len(c.Items) > 0 && len(c.Items[0].Text) > len(c.prefix)
	c.offerValues(cmd, value, key)
	if c.Word == "" || !halfKeyword && x.Take(c.prefix) != "" {
		c.grey(x.String())
	}
}

func (c *completer) offerValues(cmd *engine.Command, role string, key []byte) {
	switch {
	case table.NamesKey(role):
		c.offerKeys()
	case chars.Among("member field element pivot", role):
		c.offerMembers(key)
	case role == "parameter" || cmd.Name == "config|get":
		c.offerWords(settingNames(), CompleteOption)
	case role == "type" && cmd.Name == "scan":
		c.offerWords([]string{"zset", "string", "hash", "list", "set", "stream"}, CompleteOption)
	case (role == "min" || role == "max") && !strings.Contains(cmd.Name, "lex") && len(c.prefix) > 0:
		c.offerWords([]string{"-inf", "+inf"}, CompleteOption)
	}
	if chars.HasPrefix(c.prefix, "<") && role != "" {
		c.offerWords([]string{"<now>", "<now_ms>"}, CompleteOption)
	}
}

func (c *completer) offerData(name []byte, kind CompletionKind) {
	if len(c.Items) < maxCompletions && len(name) <= maxOffered && bytes.HasPrefix(name, c.prefix) {
		c.offer(print.Quote(string(name)), kind)
	}
}

// offerNumbered reaches "player:123456" however far beyond the search it is, by asking for the
// word itself and for each digit after it.
func (c *completer) offerNumbered(kind CompletionKind, exists func(name []byte) bool) {
	if exists(c.prefix) {
		c.offerData(c.prefix, kind)
	}
	for digit := byte('0'); digit <= '9'; digit++ {
		if name := append(bytes.Clone(c.prefix), digit); exists(name) {
			c.offerData(name, kind)
		}
	}
}

func (c *completer) offerKeys() {
	keys, total := c.e.Keys(c.db, maxSearched)
	if total > len(keys) {
		c.offerNumbered(CompleteKey, func(name []byte) bool {
			_, exists := c.e.Peek(c.db, name)
			return exists
		})
	}
	var names []string
	for _, key := range keys {
		if bytes.HasPrefix(key.Name, c.prefix) && len(key.Name) <= maxOffered {
			names = append(names, string(key.Name))
		}
	}
	slices.Sort(names)
	for _, name := range names {
		c.offerData([]byte(name), CompleteKey)
	}
}

func (c *completer) offerMembers(name []byte) {
	key, exists := c.e.Peek(c.db, name)
	switch {
	case !exists || key.Type == engine.TypeString:
	case key.Set == nil:
		for _, item := range key.Items(0, maxSearched) {
			if key.Type == engine.TypeHash {
				item.Value = item.Name
			}
			c.offerData(item.Value, CompleteMember)
		}
	default:
		if key.Len > maxSearched {
			c.offerNumbered(CompleteMember, func(member []byte) bool {
				_, exists := key.Set.Peek(member)
				return exists
			})
		}
		searched := 0
		for member := range key.Set.All() {
			if searched++; searched > maxSearched || len(c.Items) == maxCompletions {
				break
			}
			c.offerData(member, CompleteMember)
		}
	}
}

func settingNames() (names []string) {
	all, _, _ := resp.Parse(table.Rehearse(chars.Words("CONFIG GET *")))
	for i := 0; i < len(all.Items); i += 2 {
		names = append(names, string(all.Items[i].Text))
	}
	return names
}
