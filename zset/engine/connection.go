package engine

import "zset-playground/zset/ascii"

func init() { register(FamilyConnection, connectionCommands) }

var connectionCommands = []Command{
	{Name: "ping", Arity: -1, flags: fast, run: ping, Syntax: "[message]", Complexity: "O(1)"},
	{Name: "echo", Arity: 2, flags: fast, run: echo, Syntax: "message", Complexity: "O(1)"},
	{Name: "select", Arity: 2, flags: fast, run: selectDatabase, Syntax: "index", Complexity: "O(1)"},
	{Name: "hello", Arity: -1, flags: fast, run: hello, Syntax: "[protover [AUTH username password] [SETNAME name]]", Complexity: "O(1)"},
	{Name: "auth", Arity: -2, flags: fast, run: auth, Syntax: "[username] password", Complexity: "O(1)"},
	{Name: "quit", Arity: -1, flags: unqueued | fast, run: quit, Complexity: "O(1)"},
	{Name: "reset", Arity: 1, flags: unqueued | fast, run: resetClient, Complexity: "O(1)"},
}

func ping(c *Client, args [][]byte) {
	switch len(args) {
	case 1:
		c.out.Status("PONG")
	case 2:
		c.out.Bulk(args[1])
	default:
		c.arityError()
	}
}

func echo(c *Client, args [][]byte) { c.out.Bulk(args[1]) }

func selectDatabase(c *Client, args [][]byte) {
	if db, ok := c.databaseArg(args[1]); ok {
		c.db = db
		c.out.OK()
	}
}

func quit(c *Client, _ [][]byte) {
	c.out.OK()
	c.Close()
}

func resetClient(c *Client, _ [][]byte) {
	c.endTransaction()
	c.db, c.out.RESP3, c.name = &c.e.dbs[0], false, ""
	c.out.Status("RESET")
}

func auth(c *Client, args [][]byte) {
	if c.check(len(args) <= 3, errSyntax) &&
		c.check(len(args) == 3, "ERR AUTH <password> called without any password configured for the default user. "+
			"Are you sure your configuration is correct?") &&
		c.checkUser(args[1]) {
		c.out.OK()
	}
}

// checkUser admits the only user there is, who needs no password.
func (c *Client) checkUser(name []byte) bool {
	return c.check(string(name) == "default", "WRONGPASS invalid username-password pair or user is disabled.")
}

func hello(c *Client, args [][]byte) {
	version, ok := c.protocol(), true
	if len(args) > 1 {
		version, ok = ascii.ParseInt(args[1])
		ok = c.check(ok, "ERR Protocol version is not an integer or out of range") &&
			c.check(version == 2 || version == 3, "NOPROTO unsupported protocol version")
	}
	user, name := []byte("default"), []byte(c.name)
	for i := 2; i < len(args) && ok; i++ {
		switch {
		case is(args[i], "auth") && i+2 < len(args):
			user, i = args[i+1], i+2
		case is(args[i], "setname") && i+1 < len(args):
			name, i = args[i+1], i+1
			ok = c.checkLabel(name, "Client names")
		default:
			ok = c.check(false, "ERR Syntax error in HELLO option '"+string(ascii.BeforeNUL(args[i]))+"'")
		}
	}
	if !ok || !c.checkUser(user) {
		return
	}
	c.name, c.out.RESP3 = string(name), version == 3
	c.out.Map(7)
	c.texts("server", "redis", "version", Version, "proto")
	c.out.Int(version)
	c.out.Text("id")
	c.out.Int(c.id)
	c.texts("mode", "standalone", "role", "master", "modules")
	c.out.Array(0)
}

func (c *Client) protocol() int {
	if c.out.RESP3 {
		return 3
	}
	return 2
}
