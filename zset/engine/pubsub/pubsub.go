// Package pubsub is publish and subscribe. Each client keeps its own subscriptions, and a message is offered to them all.
package pubsub

import (
	"slices"

	"zset-playground/zset/engine/core"
	"zset-playground/zset/glob"
	"zset-playground/zset/resp"
)

// Family is the name of these commands' group.
const Family = core.FamilyPubSub

// Commands are their rows of the table.
var Commands = []core.Command{
	{Name: "psubscribe", Arity: -2, Flags: core.Grows, Run: subscribe, Syntax: "pattern [pattern ...]", Complexity: core.Complexity{O: "1", Note: core.PerPattern}},
	{Name: "publish", Arity: 3, Flags: core.Fast, Run: publish, Syntax: "channel message", Complexity: core.Complexity{O: "N + M", Note: core.ForSubscribers}},
	{Name: "pubsub", Arity: -2, Syntax: "subcommand [argument ...]", Subcommands: []core.Command{
		{Name: "pubsub|channels", Arity: -2, Run: channels, Syntax: "[pattern]", Complexity: core.Complexity{O: "N", Note: core.ForChannels}},
		{Name: "pubsub|numpat", Arity: 2, Run: numpat, Complexity: core.Complexity{O: "1"}},
		{Name: "pubsub|numsub", Arity: -2, Run: numsub, Syntax: "[channel [channel ...]]", Complexity: core.Complexity{O: "N", Note: core.ForChannels}},
		{Name: "pubsub|help", Arity: 2, Run: core.Help, Complexity: core.Complexity{O: "1"}},
	}},
	{Name: "punsubscribe", Arity: -1, Run: unsubscribe, Syntax: "[pattern [pattern ...]]", Complexity: core.Complexity{O: "1", Note: core.PerPattern}},
	{Name: "subscribe", Arity: -2, Flags: core.Grows, Run: subscribe, Syntax: "channel [channel ...]", Complexity: core.Complexity{O: "N", Note: core.ForChannels}},
	{Name: "unsubscribe", Arity: -1, Run: unsubscribe, Syntax: "[channel [channel ...]]", Complexity: core.Complexity{O: "N", Note: core.ForChannels}},
}

func kindOf(cmd *core.Command) core.Topic {
	if cmd.Name[0] == 'p' {
		return core.Patterns
	}
	return core.Channels
}

// confirm is the reply for one name. A command gives as many replies as it has names.
func confirm(c *core.Client, name []byte, named bool) {
	c.Out.Push(3)
	c.Texts(c.Command.Name)
	c.BulkOrNull(name, named)
	c.Out.Int(c.Subscriptions())
}

func subscribe(c *core.Client, args [][]byte) {
	size := core.TotalLength(args) + core.WaitedKeyBytes*len(args)
	if c.Check(c.Listens(), "ERR "+c.Command.Title()+" isn't allowed for a DENY BLOCKING client") && c.Afford(size) && c.ReplyFits(size) {
		for _, name := range args[1:] {
			c.Follow(kindOf(c.Command), string(name), true)
			confirm(c, name, true)
		}
	}
}

func unsubscribe(c *core.Client, args [][]byte) {
	kind, names := kindOf(c.Command), args[1:]
	if len(names) == 0 {
		for _, name := range followed([]*core.Client{c}, kind, func(string) bool { return true }) {
			names = append(names, []byte(name))
		}
	}
	for _, name := range names {
		c.Follow(kind, string(name), false)
		confirm(c, name, true)
	}
	if len(names) == 0 {
		confirm(c, nil, false)
	}
}

// followed lists, in order and once each, the wanted names that some clients follow.
func followed(clients []*core.Client, kind core.Topic, wanted func(name string) bool) (names []string) {
	for _, c := range clients {
		for name := range c.Follows[kind] {
			if wanted(name) {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// matches differs from KEYS, in that not even a lone star fits the empty name.
func matches(pattern, channel []byte) bool {
	return glob.Match(pattern, channel) && (len(channel) > 0 || len(pattern) == 0)
}

func publish(c *core.Client, args [][]byte) {
	type delivery struct {
		to    *core.Client
		words []string
	}
	var deliveries []delivery
	size, clients := 0, c.Engine.Clients()
	for i, other := range clients {
		if other.Follows[core.Channels][string(args[1])] {
			deliveries = append(deliveries, delivery{other, []string{"message"}})
		}
		for _, pattern := range followed(clients[i:i+1], core.Patterns, func(pattern string) bool { return matches([]byte(pattern), args[1]) }) {
			deliveries, size = append(deliveries, delivery{other, []string{"pmessage", pattern}}), size+len(pattern)
		}
	}
	if !c.Borrow(2 * (size + len(deliveries)*core.ArgsFootprint(args))) {
		return
	}
	for _, d := range deliveries {
		message := resp.Writer{RESP3: d.to.Out.RESP3}
		message.Push(len(d.words) + 2)
		for _, word := range d.words {
			message.Text(word)
		}
		message.Bulk(args[1])
		message.Bulk(args[2])
		d.to.Push(message.Buf)
	}
	c.Out.Int(len(deliveries))
}

func channels(c *core.Client, args [][]byte) {
	if len(args) > 3 {
		c.SubcommandSyntaxError(args)
		return
	}
	names := followed(c.Engine.Clients(), core.Channels, func(name string) bool { return len(args) == 2 || matches(args[2], []byte(name)) })
	c.Out.Array(len(names))
	c.Texts(names...)
}

func numpat(c *core.Client, _ [][]byte) {
	c.Out.Int(len(followed(c.Engine.Clients(), core.Patterns, func(string) bool { return true })))
}

func numsub(c *core.Client, args [][]byte) {
	c.Out.Array(2 * len(args[2:]))
	for _, name := range args[2:] {
		count := 0
		for _, other := range c.Engine.Clients() {
			if other.Follows[core.Channels][string(name)] {
				count++
			}
		}
		c.Out.Bulk(name)
		c.Out.Int(count)
	}
}
