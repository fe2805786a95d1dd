package engine

func init() { register(FamilyServer, serverCommands) }

var serverCommands = []Command{
	{Name: "time", Arity: 1, flags: fast, run: serverTime, Complexity: "O(1)"},
	{Name: "info", Arity: -1, run: info, Syntax: "[section [section ...]]", Complexity: "O(N) for N keys with a time to live"},
	{Name: "config", Arity: -2, Syntax: "subcommand [argument ...]", Subcommands: []Command{
		{Name: "config|get", Arity: -3, run: configGet, Syntax: "pattern [pattern ...]", Complexity: "O(1) per pattern"},
		{Name: "config|set", Arity: -4, run: configSet, Syntax: "parameter value [parameter value ...]", Complexity: "O(1) per parameter"},
		{Name: "config|resetstat", Arity: 2, run: configResetStat, Complexity: "O(1)"},
		{Name: "config|rewrite", Arity: 2, run: configRewrite, Complexity: "O(1)"},
		{Name: "config|help", Arity: 2, run: help, Complexity: "O(1)"},
	}},
}

func serverTime(c *Client, _ [][]byte) {
	now := int(c.e.now())
	c.out.Array(2)
	c.out.BulkInt(now / msPerSecond)
	c.out.BulkInt(now % msPerSecond * 1000)
}

func configResetStat(c *Client, _ [][]byte) {
	c.e.stats = stats{}
	c.out.OK()
}

func configRewrite(c *Client, _ [][]byte) {
	c.out.Error("ERR The server is running without a config file")
}

// help lists the syntax of a command's subcommands.
func help(c *Client, args [][]byte) {
	subcommands := Lookup(args[0]).Subcommands
	c.out.Array(len(subcommands))
	for i := range subcommands {
		c.out.Status(subcommands[i].Usage())
	}
}
