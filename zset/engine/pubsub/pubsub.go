// Package pubsub is publish and subscribe.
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
		var own []string
		for name := range c.Follows[kind] {
			own = append(own, name)
		}
		slices.Sort(own)
		for _, name := range own {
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

// followed lists, in order, the wanted names that some client follows.
func followed(e *core.Engine, kind core.Topic, wanted func(name string) bool) (names []string) {
	for name := range e.Followers(kind) {
		if wanted(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// matches differs from KEYS, in that not even a lone star fits the empty name.
func matches(pattern, channel []byte) bool {
	return glob.Match(pattern, channel) && (len(channel) > 0 || len(pattern) == 0)
}

func publish(c *core.Client, args [][]byte) {
	e := c.Engine
	listeners := e.Followers(core.Channels)[string(args[1])]
	patterns := followed(e, core.Patterns, func(pattern string) bool { return matches([]byte(pattern), args[1]) })
	count, size := len(listeners), 0
	for _, pattern := range patterns {
		more := len(e.Followers(core.Patterns)[pattern])
		count, size = count+more, size+more*len(pattern)
	}
	if !c.Borrow(2 * (size + count*core.ArgsFootprint(args))) {
		return
	}
	deliver(listeners, args, "message")
	for _, pattern := range patterns {
		deliver(e.Followers(core.Patterns)[pattern], args, "pmessage", pattern)
	}
	c.Out.Int(count)
}

func deliver(listeners []*core.Client, args [][]byte, words ...string) {
	var message resp.Writer
	for _, to := range listeners {
		if message.Buf == nil || message.RESP3 != to.Out.RESP3 {
			message = resp.Writer{RESP3: to.Out.RESP3}
			message.Push(len(words) + 2)
			for _, word := range words {
				message.Text(word)
			}
			message.Bulk(args[1])
			message.Bulk(args[2])
		}
		to.Push(slices.Clip(message.Buf))
	}
}

func channels(c *core.Client, args [][]byte) {
	if len(args) > 3 {
		c.SubcommandSyntaxError(args)
		return
	}
	names := followed(c.Engine, core.Channels, func(name string) bool { return len(args) == 2 || matches(args[2], []byte(name)) })
	c.Out.Array(len(names))
	c.Texts(names...)
}

func numpat(c *core.Client, _ [][]byte) {
	c.Out.Int(len(c.Engine.Followers(core.Patterns)))
}

func numsub(c *core.Client, args [][]byte) {
	c.Out.Array(2 * len(args[2:]))
	for _, name := range args[2:] {
		c.Out.Bulk(name)
		c.Out.Int(len(c.Engine.Followers(core.Channels)[string(name)]))
	}
}
