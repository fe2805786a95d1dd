package core

import (
	"bytes"

	"zset-playground/zset/ascii"
)

// ConnectionCommands are those that greet, set up and end a connection.
var ConnectionCommands = []Command{
	{Name: "ping", Arity: -1, Flags: Fast, Run: ping, Syntax: "[message]", Complexity: Complexity{O: "1"}},
	{Name: "echo", Arity: 2, Flags: Fast, Run: echo, Syntax: "message", Complexity: Complexity{O: "1"}},
	{Name: "select", Arity: 2, Flags: Fast, Run: selectDatabase, Syntax: "index", Complexity: Complexity{O: "1"}},
	{Name: "hello", Arity: -1, Flags: Fast, Run: hello, Syntax: "[protover [AUTH username password] [SETNAME name]]", Complexity: Complexity{O: "1"}},
	{Name: "auth", Arity: -2, Flags: Fast, Run: auth, Syntax: "[username] password", Complexity: Complexity{O: "1"}},
	{Name: "quit", Arity: -1, Flags: Unqueued | Fast, Run: quit, Complexity: Complexity{O: "1"}},
	{Name: "reset", Arity: 1, Flags: Unqueued | Fast, Run: resetClient, Complexity: Complexity{O: "1"}},
}

func ping(c *Client, args [][]byte) {
	switch {
	case len(args) > 2:
		c.ArityError()
	case c.onlyListens():
		c.Out.Array(2)
		c.Texts("pong")
		c.Out.Bulk(bytes.Join(args[1:], nil))
	case len(args) == 1:
		c.Out.Status("PONG")
	default:
		c.Out.Bulk(args[1])
	}
}

func echo(c *Client, args [][]byte) { c.Out.Bulk(args[1]) }

func selectDatabase(c *Client, args [][]byte) {
	if db, ok := c.DatabaseArg(args[1]); ok {
		c.Database = db
		c.Out.OK()
	}
}

func quit(c *Client, _ [][]byte) {
	c.Out.OK()
	c.Close()
}

func resetClient(c *Client, _ [][]byte) {
	c.endTransaction()
	c.unsubscribe()
	c.Database, c.Out.RESP3, c.name = &c.Engine.dbs[0], false, ""
	c.Out.Status("RESET")
}

func auth(c *Client, args [][]byte) {
	if c.Check(len(args) <= 3, ErrSyntax) &&
		c.Check(len(args) == 3, "ERR AUTH <password> called without any password configured for the default user. "+
			"Are you sure your configuration is correct?") &&
		c.checkUser(args[1]) {
		c.Out.OK()
	}
}

// checkUser admits the only user there is, who needs no password.
func (c *Client) checkUser(name []byte) bool {
	return c.Check(string(name) == "default", "WRONGPASS invalid username-password pair or user is disabled.")
}

func hello(c *Client, args [][]byte) {
	version, ok := c.protocol(), true
	if len(args) > 1 {
		version, ok = ascii.ParseInt(args[1])
		ok = c.Check(ok, "ERR Protocol version is not an integer or out of range") &&
			c.Check(version == 2 || version == 3, "NOPROTO unsupported protocol version")
	}
	user, name := []byte("default"), []byte(c.name)
	for i := 2; i < len(args) && ok; i++ {
		switch {
		case Is(args[i], "auth") && i+2 < len(args):
			user, i = args[i+1], i+2
		case Is(args[i], "setname") && i+1 < len(args):
			name, i = args[i+1], i+1
			ok = c.checkLabel(name, "Client names")
		default:
			ok = c.Check(false, "ERR Syntax error in HELLO option '"+string(ascii.BeforeNUL(args[i]))+"'")
		}
	}
	if !ok || !c.checkUser(user) {
		return
	}
	c.name, c.Out.RESP3 = string(name), version == 3
	c.Out.Map(7)
	c.Texts("server", "redis", "version", Version, "proto")
	c.Out.Int(version)
	c.Out.Text("id")
	c.Out.Int(c.id)
	c.Texts("mode", "standalone", "role", "master", "modules")
	c.Out.Array(0)
}

func (c *Client) protocol() int {
	if c.Out.RESP3 {
		return 3
	}
	return 2
}
