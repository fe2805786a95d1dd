package core

import (
	"strconv"

	"zset-playground/zset/ascii"
)

var perClientCost = Complexity{O: "N", Note: ForClients}

// ClientCommands are CLIENT and its subcommands.
var ClientCommands = []Command{{Name: "client", Arity: -2, Syntax: "subcommand [argument ...]", Subcommands: []Command{
	{Name: "client|id", Arity: 2, Run: clientID, Complexity: Complexity{O: "1"}},
	{Name: "client|getname", Arity: 2, Run: clientGetName, Complexity: Complexity{O: "1"}},
	{Name: "client|setname", Arity: 3, Run: clientSetName, Syntax: "name", Complexity: Complexity{O: "1"}},
	{Name: "client|setinfo", Arity: 4, Run: clientSetInfo, Syntax: "LIB-NAME|LIB-VER value", Complexity: Complexity{O: "1"}},
	{Name: "client|info", Arity: 2, Run: clientInfo, Complexity: Complexity{O: "1"}},
	{Name: "client|list", Arity: -2, Run: clientList, Syntax: "[TYPE type] [ID id [id ...]]", Complexity: perClientCost},
	{Name: "client|unblock", Arity: -3, Run: clientUnblock, Syntax: "id [TIMEOUT|ERROR]", Complexity: perClientCost},
	{Name: "client|no-evict", Arity: 3, Run: clientSwitch, Syntax: "ON|OFF", Complexity: Complexity{O: "1"}},
	{Name: "client|no-touch", Arity: 3, Run: clientSwitch, Syntax: "ON|OFF", Complexity: Complexity{O: "1"}},
	{Name: "client|help", Arity: 2, Run: Help, Complexity: Complexity{O: "1"}},
}}}

// maxLabel bounds a client's name and those of its library, which the budget does not count.
const maxLabel = 64 << 10

func (c *Client) checkLabel(label []byte, what string) bool {
	for _, b := range ascii.BeforeNUL(label) {
		if b < '!' || b > '~' {
			return c.Check(false, "ERR "+what+" cannot contain spaces, newlines or special characters.")
		}
	}
	return c.Check(len(label) <= maxLabel, "ERR name exceeds the limit of 64 KiB")
}

func clientID(c *Client, _ [][]byte) { c.Out.Int(c.id) }

func clientGetName(c *Client, _ [][]byte) {
	if c.name == "" {
		c.Out.Null()
	} else {
		c.Out.Text(c.name)
	}
}

func clientSetName(c *Client, args [][]byte) { c.setLabel(&c.name, args[2], "Client names") }

func clientSetInfo(c *Client, args [][]byte) {
	switch option := string(ascii.BeforeNUL(args[2])); {
	case Is(args[2], "lib-name"):
		c.setLabel(&c.libName, args[3], option)
	case Is(args[2], "lib-ver"):
		c.setLabel(&c.libVersion, args[3], option)
	default:
		c.Out.Error("ERR Unrecognized option '" + option + "'")
	}
}

func (c *Client) setLabel(field *string, label []byte, what string) {
	if c.checkLabel(label, what) {
		*field = string(label)
		c.Out.OK()
	}
}

// clientSwitch has nothing to switch: the engine evicts no clients and keeps no access times.
func clientSwitch(c *Client, args [][]byte) {
	if c.Check(Is(args[2], "on") || Is(args[2], "off"), ErrSyntax) {
		c.Out.OK()
	}
}

func clientInfo(c *Client, _ [][]byte) { c.Out.Verbatim(c.appendInfo(nil)) }

func clientList(c *Client, args [][]byte) {
	listed := c.Engine.clients
	switch {
	case len(args) == 2:
	case len(args) == 4 && Is(args[2], "type"):
		kind := OneOf(args[3], []string{"normal", "pubsub", "master", "replica", "slave"})
		if !c.Check(kind != "", "ERR Unknown client type '"+string(ascii.BeforeNUL(args[3]))+"'") {
			return
		}
		listed = nil
		for _, other := range c.Engine.clients {
			if other.subscribed && kind == "pubsub" || !other.subscribed && kind == "normal" {
				listed = append(listed, other)
			}
		}
	case len(args) > 3 && Is(args[2], "id"):
		listed = nil
		for _, arg := range args[3:] {
			id, ok := ascii.ParseInt(arg)
			if !c.Check(ok, "ERR Invalid client ID") {
				return
			}
			if other := c.Engine.clientByID(id); other != nil {
				listed = append(listed, other)
			}
		}
	default:
		c.Out.Error(ErrSyntax)
		return
	}
	var text []byte
	for _, other := range listed {
		if text = other.appendInfo(text); !c.ReplyFits(len(text)) {
			return
		}
	}
	c.Out.Verbatim(text)
}

func (c *Client) appendInfo(text []byte) []byte {
	flags, queued, command := "N", -1, "NULL"
	if c.inMulti {
		flags, queued = "x", len(c.queue)
	} else if c.wait != nil {
		flags = "b"
	} else if c.subscribed {
		flags = "P"
	}
	if c.Command != nil {
		command = c.Command.Name
	}
	for _, part := range []string{
		"id=", strconv.Itoa(c.id), " name=", c.name, " flags=", flags, " db=", strconv.Itoa(c.Database.index),
		" sub=", strconv.Itoa(len(c.Follows[Channels])), " psub=", strconv.Itoa(len(c.Follows[Patterns])),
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
		c.SubcommandSyntaxError(args)
		return
	case len(args) == 4 && Is(args[3], "error"):
		message = "UNBLOCKED client unblocked via CLIENT UNBLOCK"
	case len(args) == 4 && !Is(args[3], "timeout"):
		c.Out.Error("ERR CLIENT UNBLOCK reason should be TIMEOUT or ERROR")
		return
	}
	if id, ok := c.IntArg(args[2]); ok {
		other := c.Engine.clientByID(id)
		blocked := other != nil && other.wait != nil
		if blocked {
			other.giveUp(message)
		}
		c.Out.Bool(blocked)
	}
}
