package streams

import "zset-playground/zset/engine/core"

//go:noinline
func numberField(c *core.Client, name string, n int) {
	c.Texts(name)
	c.Out.Int(n)
}

//go:noinline
func idField(c *core.Client, name string, a id) {
	c.Texts(name)
	replyID(c, a)
}

func xinfoStream(c *core.Client, args [][]byte) {
	s, o := existing(c, args[2])
	if o == nil {
		return
	}
	full, count, ok := len(args) > 3, 10, true
	if full && (!core.Is(args[3], "full") || len(args) != 4 && (len(args) != 6 || !core.Is(args[4], "count"))) {
		c.SubcommandSyntaxError(args)
		return
	}
	if len(args) == 6 {
		if count, ok = c.IntArg(args[5]); !ok {
			return
		} else if count < 0 {
			count = 10
		}
	}
	tree := s.measureTree()
	if full {
		c.Out.Map(15)
	} else {
		c.Out.Map(16)
	}
	repeats := &s.repeats
	producers, remembered := repeats.count(c)
	numberField(c, "length", s.Len())
	numberField(c, "radix-tree-keys", tree.keys)
	numberField(c, "radix-tree-nodes", tree.nodes)
	idField(c, "last-generated-id", s.last)
	idField(c, "max-deleted-entry-id", s.maxDeleted)
	numberField(c, "entries-added", s.added)
	idField(c, "recorded-first-entry-id", s.first())
	numberField(c, "idmp-duration", repeats.seconds)
	numberField(c, "idmp-maxsize", repeats.most)
	numberField(c, "pids-tracked", producers)
	numberField(c, "iids-tracked", remembered)
	numberField(c, "iids-added", repeats.added)
	numberField(c, "iids-duplicates", repeats.duplicates)
	if full {
		c.Texts("entries")
		replyEntries(c, s.entries.page(0, count))
		c.Texts("groups")
		c.Out.Array(len(s.groups))
		for _, g := range s.groups {
			g.replyInFull(c, s, count)
		}
		return
	}
	numberField(c, "groups", len(s.groups))
	for i, name := range []string{"first-entry", "last-entry"} {
		if c.Texts(name); s.Len() == 0 {
			c.Out.Null()
		} else {
			s.entries.at(i*(s.Len()-1)).reply(c, 0)
		}
	}
}

const idBytes = 16

func (a id) byteAt(place int) byte {
	return byte([...]uint64{a.ms, a.seq}[place/8] >> (56 - place%8*8))
}

// radixSize is that of the tree in which Redis would keep the stream's nodes.
type radixSize struct{ keys, nodes int }

func (s *stream) measureTree() radixSize {
	if s.tree.nodes == 0 {
		var starts []id
		for i := 0; i < s.Len(); i += s.entries.at(i).node.live {
			starts = append(starts, s.entries.at(i).node.first.id)
		}
		s.tree = radixSize{len(starts), radixNodes(starts, 0)}
	}
	return s.tree
}

// radixNodes counts the nodes that Redis's radix tree has for sorted ids, below the bytes that they are known to share.
func radixNodes(ids []id, depth int) (count int) {
	if len(ids) == 0 || depth == idBytes {
		return 1
	}
	fork := depth
	for fork < idBytes && ids[0].byteAt(fork) == ids[len(ids)-1].byteAt(fork) {
		fork++
	}
	if fork > depth {
		return 1 + radixNodes(ids, fork)
	}
	for from, i := 0, 1; i <= len(ids); i++ {
		if i == len(ids) || ids[i].byteAt(depth) != ids[from].byteAt(depth) {
			count, from = count+radixNodes(ids[from:i], depth+1), i
		}
	}
	return 1 + count
}

func (g *group) replyProgress(c *core.Client, s *stream) {
	idField(c, "last-delivered-id", g.last)
	field := func(name string, n int, known bool) {
		if c.Texts(name); known {
			c.Out.Int(n)
		} else {
			c.Out.Null()
		}
	}
	field("entries-read", g.read, g.read != unknown)
	lag, known := g.lag(s)
	field("lag", lag, known)
}

func (g *group) replyInFull(c *core.Client, s *stream, count int) {
	unowned := g.pending.length
	for _, who := range g.consumers {
		unowned -= who.pending.length
	}
	c.Out.Map(8)
	c.Texts("name", g.name)
	g.replyProgress(c, s)
	numberField(c, "pel-count", g.pending.length)
	numberField(c, "nacked-count", unowned)
	replyPending(c, g.pending.page(0, count), true)
	c.Texts("consumers")
	c.Out.Array(len(g.consumers))
	for _, who := range g.consumers {
		c.Out.Map(5)
		c.Texts("name", who.name)
		numberField(c, "seen-time", who.seen)
		numberField(c, "active-time", who.active)
		numberField(c, "pel-count", who.pending.length)
		replyPending(c, who.pending.page(0, count), false)
	}
}

func replyPending(c *core.Client, list []*pending, withOwner bool) {
	c.Texts("pending")
	c.Out.Array(len(list))
	for i := 0; i < len(list) && !c.Out.Overflowed; i++ {
		list[i].reply(c, withOwner, list[i].time)
	}
}

func xinfoGroups(c *core.Client, args [][]byte) {
	if s, o := existing(c, args[2]); o != nil {
		c.Out.Array(len(s.groups))
		for _, g := range s.groups {
			c.Out.Map(6)
			c.Texts("name", g.name)
			numberField(c, "consumers", len(g.consumers))
			numberField(c, "pending", g.pending.length)
			g.replyProgress(c, s)
		}
	}
}

func xinfoConsumers(c *core.Client, args [][]byte) {
	s, o := existing(c, args[2])
	g := s.group(args[3])
	if g == nil {
		if o != nil {
			noSuchGroup(c, args[2], args[3])
		}
		return
	}
	c.Out.Array(len(g.consumers))
	for _, who := range g.consumers {
		inactive := -1
		if who.active >= 0 {
			inactive = now(c) - who.active
		}
		c.Out.Map(4)
		c.Texts("name", who.name)
		numberField(c, "pending", who.pending.length)
		numberField(c, "idle", max(now(c)-who.seen, 0))
		numberField(c, "inactive", inactive)
	}
}
