package engine

import (
	"strconv"

	"zset-playground/zset/ascii"
)

func init() { register(FamilyConnection, clientCommands) }

const perClientCost = "O(N) for N clients"

var clientCommands = []Command{{Name: "client", Arity: -2, Syntax: "subcommand [argument ...]", Subcommands: []Command{
	{Name: "client|id", Arity: 2, run: clientID, Complexity: "O(1)"},
	{Name: "client|getname", Arity: 2, run: clientGetName, Complexity: "O(1)"},
	{Name: "client|setname", Arity: 3, run: clientSetName, Syntax: "name", Complexity: "O(1)"},
	{Name: "client|setinfo", Arity: 4, run: clientSetInfo, Syntax: "LIB-NAME|LIB-VER value", Complexity: "O(1)"},
	{Name: "client|info", Arity: 2, run: clientInfo, Complexity: "O(1)"},
	{Name: "client|list", Arity: -2, run: clientList, Syntax: "[TYPE type] [ID id [id ...]]", Complexity: perClientCost},
	{Name: "client|unblock", Arity: -3, run: clientUnblock, Syntax: "id [TIMEOUT|ERROR]", Complexity: perClientCost},
	{Name: "client|no-evict", Arity: 3, run: clientSwitch, Syntax: "ON|OFF", Complexity: "O(1)"},
	{Name: "client|no-touch", Arity: 3, run: clientSwitch, Syntax: "ON|OFF", Complexity: "O(1)"},
	{Name: "client|help", Arity: 2, run: help, Complexity: "O(1)"},
}}}

// maxLabel bounds a client's name and those of its library, which the budget does not count.
const maxLabel = 64 << 10

func (c *Client) checkLabel(label []byte, what string) bool {
	for _, b := range ascii.BeforeNUL(label) {
		if b < '!' || b > '~' {
			return c.check(false, "ERR "+what+" cannot contain spaces, newlines or special characters.")
		}
	}
	return c.check(len(label) <= maxLabel, "ERR name exceeds the limit of 64 KiB")
}

func clientID(c *Client, _ [][]byte) { c.out.Int(c.id) }

func clientGetName(c *Client, _ [][]byte) {
	if c.name == "" {
		c.out.Null()
	} else {
		c.out.Text(c.name)
	}
}

func clientSetName(c *Client, args [][]byte) { c.setLabel(&c.name, args[2], "Client names") }

func clientSetInfo(c *Client, args [][]byte) {
	switch option := string(ascii.BeforeNUL(args[2])); {
	case is(args[2], "lib-name"):
		c.setLabel(&c.libName, args[3], option)
	case is(args[2], "lib-ver"):
		c.setLabel(&c.libVersion, args[3], option)
	default:
		c.out.Error("ERR Unrecognized option '" + option + "'")
	}
}

func (c *Client) setLabel(field *string, label []byte, what string) {
	if c.checkLabel(label, what) {
		*field = string(label)
		c.out.OK()
	}
}

// clientSwitch has nothing to switch: the engine evicts no clients and keeps no access times.
func clientSwitch(c *Client, args [][]byte) {
	if c.check(is(args[2], "on") || is(args[2], "off"), errSyntax) {
		c.out.OK()
	}
}

func clientInfo(c *Client, _ [][]byte) { c.out.Verbatim(c.appendInfo(nil)) }

func clientList(c *Client, args [][]byte) {
	listed := c.e.clients
	switch {
	case len(args) == 2:
	case len(args) == 4 && is(args[2], "type"):
		if kind := args[3]; is(kind, "master") || is(kind, "replica") || is(kind, "slave") || is(kind, "pubsub") {
			listed = nil
		} else if !c.check(is(kind, "normal"), "ERR Unknown client type '"+string(ascii.BeforeNUL(kind))+"'") {
			return
		}
	case len(args) > 3 && is(args[2], "id"):
		listed = nil
		for _, arg := range args[3:] {
			id, ok := ascii.ParseInt(arg)
			if !c.check(ok, "ERR Invalid client ID") {
				return
			}
			if other := c.e.clientByID(id); other != nil {
				listed = append(listed, other)
			}
		}
	default:
		c.out.Error(errSyntax)
		return
	}
	var text []byte
	for _, other := range listed {
		if text = other.appendInfo(text); !c.replyFits(len(text)) {
			return
		}
	}
	c.out.Verbatim(text)
}

func (c *Client) appendInfo(text []byte) []byte {
	flags, queued, command := "N", -1, "NULL"
	if c.inMulti {
		flags, queued = "x", len(c.queue)
	} else if c.wait != nil {
		flags = "b"
	}
	if c.command != nil {
		command = c.command.Name
	}
	for _, part := range []string{
		"id=", strconv.Itoa(c.id), " name=", c.name, " flags=", flags, " db=", strconv.Itoa(c.db.index),
		" multi=", strconv.Itoa(queued), " watch=", strconv.Itoa(len(c.watched)), " cmd=", command,
		" user=default resp=", strconv.Itoa(c.protocol()), " lib-name=", c.libName, " lib-ver=", c.libVersion, "\n",
	} {
		text = append(text, ascii.BeforeNUL([]byte(part))...)
	}
	return text
}

func (e *Engine) clientByID(id int) *Client {
	for _, c := range e.clients {
		if c.id == id {
			return c
		}
	}
	return nil
}

func clientUnblock(c *Client, args [][]byte) {
	message := ""
	switch {
	case len(args) > 4:
		c.out.Error("ERR unknown subcommand or wrong number of arguments for '" + excerpt(args[1], quotedBytes) + "'. Try CLIENT HELP.")
		return
	case len(args) == 4 && is(args[3], "error"):
		message = "UNBLOCKED client unblocked via CLIENT UNBLOCK"
	case len(args) == 4 && !is(args[3], "timeout"):
		c.out.Error("ERR CLIENT UNBLOCK reason should be TIMEOUT or ERROR")
		return
	}
	if id, ok := c.intArg(args[2]); ok {
		other := c.e.clientByID(id)
		blocked := other != nil && other.wait != nil
		if blocked {
			other.giveUp(message)
		}
		c.out.Bool(blocked)
	}
}
