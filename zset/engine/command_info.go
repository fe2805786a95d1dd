package engine

import (
	"zset-playground/zset/ascii"
	"zset-playground/zset/glob"
)

func init() { register(FamilyServer, introspectionCommands) }

const perCommandCost = "O(N) for N commands"

var introspectionCommands = []Command{{Name: "command", Arity: -1, run: commandInfo, Syntax: "[subcommand [argument ...]]", Complexity: perCommandCost, Subcommands: []Command{
	{Name: "command|count", Arity: 2, run: commandCount, Complexity: "O(1)"},
	{Name: "command|list", Arity: -2, run: commandList, Syntax: "[FILTERBY MODULE|ACLCAT|PATTERN value]", Complexity: perCommandCost},
	{Name: "command|info", Arity: -2, run: commandInfo, Syntax: "[name [name ...]]", Complexity: perCommandCost},
	{Name: "command|docs", Arity: -2, run: commandDocs, Syntax: "[name [name ...]]", Complexity: perCommandCost},
	{Name: "command|getkeys", Arity: -3, run: commandGetKeys, Syntax: "command [argument [argument ...]]", Complexity: "O(N) for N arguments"},
	{Name: "command|help", Arity: 2, run: help, Complexity: "O(1)"},
}}}

func commandCount(c *Client, _ [][]byte) { c.out.Int(len(commands)) }

// withSubcommands lists every command, each followed by its subcommands.
func withSubcommands() (all []*Command) {
	for _, cmd := range Commands() {
		all = append(all, cmd)
		for i := range cmd.Subcommands {
			all = append(all, &cmd.Subcommands[i])
		}
	}
	return all
}

// namedCommands finds the commands named after a subcommand of COMMAND, or all if none is. An unknown one is nil.
func namedCommands(args [][]byte) []*Command {
	if len(args) <= 2 {
		return Commands()
	}
	all, named := withSubcommands(), make([]*Command, len(args)-2)
	for i, name := range args[2:] {
		for _, cmd := range all {
			if ascii.EqualFold(name, cmd.Name) {
				named[i] = cmd
			}
		}
	}
	return named
}

func commandList(c *Client, args [][]byte) {
	if !c.check(len(args) == 2 || len(args) == 5 && is(args[2], "filterby") &&
		(is(args[3], "module") || is(args[3], "aclcat") || is(args[3], "pattern")), errSyntax) {
		return
	}
	mark, count := c.out.Begin(0), 0
	for _, cmd := range withSubcommands() {
		if len(args) == 2 || cmd.passes(args[3], args[4]) {
			c.out.Text(cmd.Name)
			count++
		}
	}
	c.out.EndArray(mark, count)
}

func (cmd *Command) passes(filter, value []byte) bool {
	if is(filter, "pattern") {
		return glob.Match([]byte(ascii.Upper(string(value))), []byte(ascii.Upper(cmd.Name)))
	}
	_, categories := cmd.labels()
	for _, category := range categories {
		if is(filter, "aclcat") && is(value, category[len("@"):]) {
			return true
		}
	}
	return false
}

func commandGetKeys(c *Client, args [][]byte) {
	args = args[2:]
	cmd := Lookup(args[0])
	if !c.check(cmd != nil, "ERR Invalid command specified") {
		return
	}
	cmd = cmd.Resolve(args)
	keys := cmd.Keys(args)
	if c.check(cmd.keys != noKeys, "ERR The command has no key arguments") &&
		c.check(cmd.accepts(len(args)), "ERR Invalid number of arguments specified for command") &&
		c.check(keys != nil, "ERR Invalid arguments specified for command") {
		c.out.Array(len(keys))
		for _, key := range keys {
			c.out.Bulk(key)
		}
	}
}

func commandInfo(c *Client, args [][]byte) {
	named := namedCommands(args)
	c.out.Array(len(named))
	for i := 0; i < len(named) && !c.out.Overflowed; i++ {
		c.describeCommand(named[i])
	}
}

func (c *Client) describeCommand(cmd *Command) {
	if cmd == nil {
		c.out.Null()
		return
	}
	at := keyPositions[cmd.keys]
	flags, categories := cmd.labels()
	c.out.Array(10)
	c.out.Text(cmd.Name)
	c.out.Int(cmd.Arity)
	c.statusSet(flags)
	c.out.Int(at.first)
	c.out.Int(at.last)
	c.out.Int(at.step)
	c.statusSet(categories)
	c.out.Set(0) // tips
	c.out.Set(0) // key specifications
	c.out.Array(len(cmd.Subcommands))
	for i := range cmd.Subcommands {
		c.describeCommand(&cmd.Subcommands[i])
	}
}

// labels are the command's flags and access categories, in Redis's order.
func (cmd *Command) labels() (flags, categories []string) {
	readOnly := cmd.flags&reads != 0 || cmd.keys != noKeys && cmd.flags&(writes|unqueued) == 0
	for _, label := range []struct {
		applies        bool
		flag, category string
	}{
		{cmd.Family == FamilyKey, "", "@keyspace"},
		{cmd.Writes(), "write", "@write"},
		{readOnly, "readonly", "@read"},
		{cmd.flags&grows != 0, "denyoom", ""},
		{cmd.Family == FamilySortedSet, "", "@sortedset"},
		{cmd.Family == FamilyString, "", "@string"},
		{cmd.Family == FamilyHash, "", "@hash"},
		{cmd.Family == FamilyList, "", "@list"},
		{cmd.Family == FamilySet, "", "@set"},
		{cmd.Blocks(), "blocking", ""},
		{cmd.flags&fast != 0, "fast", "@fast"},
		{cmd.flags&fast == 0, "", "@slow"},
		{cmd.Blocks(), "", "@blocking"},
		{cmd.Family == FamilyConnection, "", "@connection"},
		{cmd.Family == FamilyTransaction, "", "@transaction"},
		{keyPositions[cmd.keys].counter > 0, "movablekeys", ""},
	} {
		if label.applies && label.flag != "" {
			flags = append(flags, label.flag)
		}
		if label.applies && label.category != "" {
			categories = append(categories, label.category)
		}
	}
	return flags, categories
}
