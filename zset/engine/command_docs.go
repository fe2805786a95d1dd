package engine

import (
	"strings"

	"zset-playground/zset/ascii"
)

// COMMAND DOCS is where redis-cli gets its hints, so each Syntax is parsed into the tree that it expects.

func commandDocs(c *Client, args [][]byte) {
	mark, count := c.out.Begin(0), 0
	for _, cmd := range namedCommands(args) {
		if cmd != nil && !c.out.Overflowed {
			c.documentCommand(cmd)
			count++
		}
	}
	c.out.EndMap(mark, count)
}

func (c *Client) documentCommand(cmd *Command) {
	c.out.Text(cmd.Name)
	mark, fields := c.out.Begin(0), 3
	c.texts("summary", cmd.Complexity, "group", string(cmd.Family), "complexity", cmd.Complexity)
	if cmd.Subcommands != nil {
		fields++
		c.out.Text("subcommands")
		c.out.Map(len(cmd.Subcommands))
		for i := range cmd.Subcommands {
			c.documentCommand(&cmd.Subcommands[i])
		}
	} else if cmd.Syntax != "" {
		fields++
		syntax := syntaxParser(cmd.Syntax)
		c.documentParameters(syntax.sequence())
	}
	c.out.EndMap(mark, fields)
}

func (c *Client) documentParameters(parameters []parameter) {
	c.out.Text("arguments")
	c.out.Array(len(parameters))
	for _, p := range parameters {
		mark, fields := c.out.Begin(0), 3
		c.texts("name", p.name, "type", p.kind)
		if p.token != "" {
			fields++
			c.texts("token", p.token)
		}
		var flags []string
		if p.optional {
			flags = append(flags, "optional")
		}
		if p.multiple {
			flags = append(flags, "multiple")
		}
		c.out.Text("flags")
		c.statusSet(flags)
		if p.parts != nil {
			fields++
			c.documentParameters(p.parts)
		}
		c.out.EndMap(mark, fields)
	}
}

// parameter is a word of a syntax, a sequence of them (kind "block") or a choice ("oneof").
type parameter struct {
	name, kind, token  string
	optional, multiple bool
	parts              []parameter
}

// syntaxParser is the rest of a Syntax: TOKEN, value, A|B, [optional], [A x | B y], x y [x y ...].
type syntaxParser string

func (s *syntaxParser) skip(prefix string) bool {
	rest, found := strings.CutPrefix(string(*s), prefix)
	*s = syntaxParser(rest)
	return found
}

func (s *syntaxParser) sequence() (parts []parameter) {
	for s.skip(" "); *s != "" && !strings.Contains("]|.", string((*s)[:1])); s.skip(" ") {
		if !s.skip("[") {
			parts = append(parts, s.choiceOfWords())
			continue
		}
		inner := s.sequence()
		choices := []parameter{blockOf(inner)}
		for s.skip("|") {
			choices = append(choices, blockOf(s.sequence()))
		}
		p := group("oneof", choices)
		repeated := s.skip("...")
		p.optional, p.multiple = true, p.multiple || repeated
		s.skip("]")
		if before := len(parts) - len(inner); repeated && before >= 0 && parts[before].name == inner[0].name {
			parts, p.optional = parts[:before], false
		}
		parts = append(parts, p)
	}
	return parts
}

func (s *syntaxParser) choiceOfWords() parameter {
	var choices []parameter
	for more := true; more; more = s.skip("|") {
		end := 0
		for end < len(*s) && strings.IndexByte(" |]", (*s)[end]) < 0 {
			end++
		}
		word := string((*s)[:end])
		s.skip(word)
		if word == ascii.Upper(word) {
			choices = append(choices, parameter{name: word, kind: "pure-token", token: word})
		} else {
			choices = append(choices, parameter{name: word, kind: "string"})
		}
	}
	return group("oneof", choices)
}

// blockOf makes a leading token the token of what follows it, as in "LIMIT offset count".
func blockOf(parts []parameter) parameter {
	if len(parts) > 1 && parts[0].kind == "pure-token" && !parts[0].optional {
		if p := group("block", parts[1:]); p.token == "" && !p.optional {
			p.token = parts[0].token
			return p
		}
	}
	return group("block", parts)
}

func group(kind string, parts []parameter) parameter {
	if len(parts) == 1 {
		return parts[0]
	}
	return parameter{name: kind, kind: kind, parts: parts}
}
