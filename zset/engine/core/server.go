package core

// ServerCommands are TIME, INFO and CONFIG.
var ServerCommands = []Command{
	{Name: "time", Arity: 1, Flags: Fast, Run: serverTime, Complexity: Complexity{O: "1"}},
	{Name: "info", Arity: -1, Run: info, Syntax: "[section [section ...]]", Complexity: Complexity{O: "N", Note: ForExpiringKeys}},
	{Name: "config", Arity: -2, Syntax: "subcommand [argument ...]", Subcommands: []Command{
		{Name: "config|get", Arity: -3, Run: configGet, Syntax: "pattern [pattern ...]", Complexity: Complexity{O: "1", Note: PerPattern}},
		{Name: "config|set", Arity: -4, Run: configSet, Syntax: "parameter value [parameter value ...]", Complexity: Complexity{O: "1", Note: PerParameter}},
		{Name: "config|resetstat", Arity: 2, Run: configResetStat, Complexity: Complexity{O: "1"}},
		{Name: "config|rewrite", Arity: 2, Run: configRewrite, Complexity: Complexity{O: "1"}},
		{Name: "config|help", Arity: 2, Run: Help, Complexity: Complexity{O: "1"}},
	}},
}

func serverTime(c *Client, _ [][]byte) {
	now := int(c.Engine.Now())
	c.Out.Array(2)
	c.Out.BulkInt(now / MsPerSecond)
	c.Out.BulkInt(now % MsPerSecond * 1000)
}

func configResetStat(c *Client, _ [][]byte) {
	c.Engine.stats = stats{}
	c.Out.OK()
}

func configRewrite(c *Client, _ [][]byte) {
	c.Out.Error("ERR The server is running without a config file")
}
