package commandinfo

import (
	"zset-playground/zset/engine/core"
	"zset-playground/zset/syntax"
)

// COMMAND DOCS is where redis-cli gets its hints, so each Syntax is made into the tree that it expects.

func commandDocs(c *core.Client, args [][]byte) {
	mark, count := c.Out.Begin(0), 0
	for _, cmd := range namedCommands(args) {
		if cmd != nil && !c.Out.Overflowed {
			documentCommand(c, cmd)
			count++
		}
	}
	c.Out.EndMap(mark, count)
}

func documentCommand(c *core.Client, cmd *core.Command) {
	c.Out.Text(cmd.Name)
	mark, fields := c.Out.Begin(0), 3
	c.Texts("summary", cmd.Complexity.String(), "group", string(cmd.Family), "complexity", cmd.Complexity.String())
	if cmd.Subcommands != nil {
		fields++
		c.Out.Text("subcommands")
		c.Out.Map(len(cmd.Subcommands))
		for i := range cmd.Subcommands {
			documentCommand(c, &cmd.Subcommands[i])
		}
	} else if cmd.Syntax != "" {
		fields++
		documentParameters(c, parametersOf(syntax.Items(cmd.Syntax)))
	}
	c.Out.EndMap(mark, fields)
}

func documentParameters(c *core.Client, parameters []parameter) {
	c.Out.Text("arguments")
	c.Out.Array(len(parameters))
	for _, p := range parameters {
		mark, fields := c.Out.Begin(0), 3
		c.Texts("name", p.name, "type", p.kind)
		if p.token != "" {
			fields++
			c.Texts("token", p.token)
		}
		var flags []string
		if p.optional {
			flags = append(flags, "optional")
		}
		if p.multiple {
			flags = append(flags, "multiple")
		}
		c.Out.Text("flags")
		c.StatusSet(flags)
		if p.parts != nil {
			fields++
			documentParameters(c, p.parts)
		}
		c.Out.EndMap(mark, fields)
	}
}

// parameter is a word of a syntax, a sequence of them (kind "block") or a choice ("oneof").
type parameter struct {
	name, kind, token  string
	optional, multiple bool
	parts              []parameter
}

func parametersOf(items []string) (parts []parameter) {
	for _, item := range items {
		p := parameter{name: item, kind: "string"}
		if forms := syntax.Forms(item); syntax.IsOptional(item) || len(forms) > 1 {
			first := forms[0]
			repeats := first[len(first)-1] == item
			if repeats {
				forms[0] = first[:len(first)-1]
			}
			var choices []parameter
			for _, form := range forms {
				choices = append(choices, blockOf(parametersOf(form)))
			}
			p = group("oneof", choices)
			p.optional, p.multiple = syntax.IsOptional(item), p.multiple || repeats
			// "x y [x y ...]" is one parameter, which is required.
			if before := len(parts) - len(forms[0]); repeats && before >= 0 && parts[before].name == first[0] {
				parts, p.optional = parts[:before], false
			}
		} else if syntax.IsKeyword(item) {
			p.kind, p.token = "pure-token", item
		}
		parts = append(parts, p)
	}
	return parts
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
