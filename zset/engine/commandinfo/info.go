// Package commandinfo is COMMAND, which describes the table to clients.
package commandinfo

import (
	"strings"

	"zset-playground/zset/ascii"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/glob"
)

var perCommandCost = core.Complexity{O: "N", Note: core.ForCommands}

// Commands are its rows of the table.
var Commands = []core.Command{{Name: "command", Arity: -1, Run: commandInfo, Syntax: "[subcommand [argument ...]]", Complexity: perCommandCost, Subcommands: []core.Command{
	{Name: "command|count", Arity: 2, Run: commandCount, Complexity: core.Complexity{O: "1"}},
	{Name: "command|list", Arity: -2, Run: commandList, Syntax: "[FILTERBY MODULE|ACLCAT|PATTERN value]", Complexity: perCommandCost},
	{Name: "command|info", Arity: -2, Run: commandInfo, Syntax: "[name [name ...]]", Complexity: perCommandCost},
	{Name: "command|docs", Arity: -2, Run: commandDocs, Syntax: "[name [name ...]]", Complexity: perCommandCost},
	{Name: "command|getkeys", Arity: -3, Run: commandGetKeys, Syntax: "command [argument [argument ...]]", Complexity: core.Complexity{O: "N", Note: core.ForArguments}},
	{Name: "command|help", Arity: 2, Run: core.Help, Complexity: core.Complexity{O: "1"}},
}}}

func commandCount(c *core.Client, _ [][]byte) { c.Out.Int(len(core.Commands())) }

// namedCommands finds the commands named after a subcommand of COMMAND, or all if none is. An unknown one is nil.
func namedCommands(args [][]byte) []*core.Command {
	if len(args) <= 2 {
		return core.Commands()
	}
	all, named := core.WithSubcommands(), make([]*core.Command, len(args)-2)
	for i, name := range args[2:] {
		for _, cmd := range all {
			if ascii.EqualFold(name, cmd.Name) {
				named[i] = cmd
			}
		}
	}
	return named
}

func commandList(c *core.Client, args [][]byte) {
	if !c.Check(len(args) == 2 || len(args) == 5 && core.Is(args[2], "filterby") &&
		(core.Is(args[3], "module") || core.Is(args[3], "aclcat") || core.Is(args[3], "pattern")), core.ErrSyntax) {
		return
	}
	mark, count := c.Out.Begin(0), 0
	for _, cmd := range core.WithSubcommands() {
		if len(args) == 2 || passes(cmd, args[3], args[4]) {
			c.Out.Text(cmd.Name)
			count++
		}
	}
	c.Out.EndArray(mark, count)
}

func passes(cmd *core.Command, filter, value []byte) bool {
	if core.Is(filter, "pattern") {
		return glob.Match([]byte(ascii.Upper(string(value))), []byte(ascii.Upper(cmd.Name)))
	}
	_, categories := labels(cmd)
	for _, category := range categories {
		if core.Is(filter, "aclcat") && core.Is(value, category[len("@"):]) {
			return true
		}
	}
	return false
}

func commandGetKeys(c *core.Client, args [][]byte) {
	args = args[2:]
	cmd := core.Lookup(args[0])
	if !c.Check(cmd != nil, "ERR Invalid command specified") {
		return
	}
	cmd = cmd.Resolve(args)
	keys := cmd.Keys(args)
	if c.Check(cmd.KeysAt != core.NoKeys, "ERR The command has no key arguments") &&
		c.Check(cmd.Accepts(len(args)), "ERR Invalid number of arguments specified for command") &&
		c.Check(keys != nil || cmd.Family == "scripting", "ERR Invalid arguments specified for command") {
		c.Out.Array(len(keys))
		for _, key := range keys {
			c.Out.Bulk(key)
		}
	}
}

func commandInfo(c *core.Client, args [][]byte) {
	named := namedCommands(args)
	c.Out.Array(len(named))
	for i := 0; i < len(named) && !c.Out.Overflowed; i++ {
		describeCommand(c, named[i])
	}
}

func describeCommand(c *core.Client, cmd *core.Command) {
	if cmd == nil {
		c.Out.Null()
		return
	}
	at := core.KeyPositions[cmd.KeysAt]
	flags, categories := labels(cmd)
	c.Out.Array(10)
	c.Out.Text(cmd.Name)
	c.Out.Int(cmd.Arity)
	c.StatusSet(flags)
	c.Out.Int(at.First)
	c.Out.Int(at.Last)
	c.Out.Int(at.Step)
	c.StatusSet(categories)
	c.Out.Set(0) // tips
	c.Out.Set(0) // key specifications
	c.Out.Array(len(cmd.Subcommands))
	for i := range cmd.Subcommands {
		describeCommand(c, &cmd.Subcommands[i])
	}
}

// labels are the command's flags and access categories, in Redis's order.
func labels(cmd *core.Command) (flags, categories []string) {
	isScript := cmd.Family == "scripting"
	readOnly := cmd.Flags&core.Reads != 0 || cmd.KeysAt != core.NoKeys && !isScript && cmd.Flags&(core.Writes|core.Unqueued) == 0
	ofData := !isScript && cmd.Family != core.FamilyKey && cmd.Family != core.FamilyTransaction &&
		cmd.Family != core.FamilyConnection && cmd.Family != core.FamilyServer
	for _, label := range []struct {
		applies        bool
		flag, category string
	}{
		{cmd.Family == core.FamilyKey, "", "@keyspace"},
		{cmd.Writes(), "write", "@write"},
		{readOnly, "readonly", ""},
		{readOnly && !isScript, "", "@read"},
		{cmd.Flags&core.Grows != 0, "denyoom", ""},
		{ofData, "", "@" + strings.ReplaceAll(string(cmd.Family), "-", "")},
		{cmd.Blocks(), "blocking", ""},
		{cmd.Flags&core.Fast != 0, "fast", "@fast"},
		{cmd.Flags&core.Fast == 0, "", "@slow"},
		{cmd.Blocks(), "", "@blocking"},
		{cmd.Family == core.FamilyConnection, "", "@connection"},
		{cmd.Family == core.FamilyTransaction, "", "@transaction"},
		{isScript, "", "@scripting"},
		{cmd.KeysAt.Moves(), "movablekeys", ""},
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
