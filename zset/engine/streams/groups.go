package streams

import (
	"slices"
	"sort"

	"zset-playground/zset/engine/core"
)

// unknown is a count of entries that deletions have made impossible to tell.
const unknown = -1

type group struct {
	name      string
	last      id  // delivered
	read      int // how many of all the entries ever added come up to last, or unknown
	pending   byID
	idle      byTime      // the same entries
	consumers []*consumer // by name
	turns     int
}

type consumer struct {
	name         string
	seen, active int // when it last asked, and when it last got something or -1
	pending      byID
}

func now(c *core.Client) int { return int(c.Engine.Now()) }

func (s *stream) seekGroup(name []byte) int {
	return sort.Search(len(s.groups), func(i int) bool { return s.groups[i].name >= string(name) })
}

func (s *stream) group(name []byte) *group {
	if at := s.seekGroup(name); at < len(s.groups) && s.groups[at].name == string(name) {
		return s.groups[at]
	}
	return nil
}

// lookupGroup gives a nil group if it has replied.
func lookupGroup(c *core.Client, key, name []byte, where string) (*stream, *core.Object, *group) {
	s, o, ok := lookup(c, key)
	g := s.group(name)
	if ok && g == nil {
		c.Out.Error("NOGROUP No such key " + quoted(key) + " or consumer group " + quoted(name) + where)
	}
	return s, o, g
}

func noSuchGroup(c *core.Client, key, name []byte) {
	c.Out.Error("NOGROUP No such consumer group " + quoted(name) + " for key name " + quoted(key))
}

// consumer gives a name's place, and its consumer or nil.
func (g *group) consumer(name []byte) (int, *consumer) {
	at := sort.Search(len(g.consumers), func(i int) bool { return g.consumers[i].name >= string(name) })
	if at < len(g.consumers) && g.consumers[at].name == string(name) {
		return at, g.consumers[at]
	}
	return at, nil
}

// meet finds or makes the consumer that is asking.
func (g *group) meet(c *core.Client, s *stream, name []byte) *consumer {
	at, who := g.consumer(name)
	if who == nil {
		who = &consumer{name: string(name), active: -1}
		g.consumers = slices.Insert(g.consumers, at, who)
		s.bytes += recordBytes + len(name)
	}
	who.seen = now(c)
	return who
}

// hasGapFrom says whether an entry from an id on may have been deleted.
func (s *stream) hasGapFrom(a id) bool {
	return s.Len() > 0 && s.maxDeleted != id{} && !s.maxDeleted.before(a)
}

// addedUpTo counts the entries that were ever added up to an id, where the ends of the stream tell.
func (s *stream) addedUpTo(a id) int {
	switch first := s.first(); {
	case s.added == 0 || s.Len() == 0 && !s.last.before(a):
		return s.added
	case a != id{} && a.before(s.maxDeleted) || s.last.before(a):
	case a == s.last:
		return s.added
	case s.hasGapFrom(first):
	case a.before(first):
		return s.added - s.Len()
	case a == first:
		return s.added - s.Len() + 1
	}
	return unknown
}

// advance notes that the group has been given a new entry.
func (g *group) advance(s *stream, a id) {
	if g.read != unknown && !g.last.before(s.first()) && !s.hasGapFrom(g.last) {
		g.read++
	} else if s.added != 0 {
		g.read = s.addedUpTo(a)
	}
	g.last = a
}

// lag counts the entries that the group has yet to be given.
func (g *group) lag(s *stream) (count int, known bool) {
	switch first := s.first(); {
	case s.added == 0 || s.Len() == 0:
		return 0, true
	case g.last.before(first) && s.maxDeleted.before(first):
		return s.Len(), true
	case g.read != unknown && !s.hasGapFrom(g.last):
		return s.added - g.read, true
	}
	read := s.addedUpTo(g.last)
	return s.added - read, read != unknown
}

// xgroup is all its subcommands, which share their checks.
func xgroup(c *core.Client, args [][]byte) {
	action := c.Command.Name[len("xgroup|"):]
	read, mayCreate, ok := unknown, false, true
	for i := 5; i < len(args) && ok; i++ {
		switch {
		case action == "create" && core.Is(args[i], "mkstream"):
			mayCreate = true
		case i+1 < len(args) && core.Is(args[i], "entriesread"):
			i++
			read, ok = c.IntArg(args[i])
			ok = ok && c.Check(read >= unknown, "ERR value for ENTRIESREAD must be positive or -1")
		default:
			c.SubcommandSyntaxError(args)
			return
		}
	}
	if !ok {
		return
	}
	s, o, ok := lookup(c, args[2])
	if !ok || !c.Check(o != nil || mayCreate, "ERR The XGROUP subcommand requires the key to exist. "+
		"Note that for CREATE you may want to use the MKSTREAM option to create an empty stream automatically.") {
		return
	}
	if read != unknown && uint(read) > uint(s.added) {
		read = s.added
	}
	g, last := s.group(args[3]), s.last
	switch {
	case g == nil && action == "destroy":
		c.Out.Int(0)
		return
	case g == nil && action != "create":
		noSuchGroup(c, args[2], args[3])
		return
	case len(args) > 8 || action == "setid" && len(args) > 7:
		c.SubcommandSyntaxError(args)
		return
	}
	switch action {
	case "create":
		if !core.Is(args[4], "$") {
			last, ok = idArg(c, args[4])
		}
		if !ok || !c.Check(g == nil, "BUSYGROUP Consumer Group name already exists") {
			return
		}
		if o == nil {
			s, o = create(c, args[2])
		}
		s.groups = slices.Insert(s.groups, s.seekGroup(args[3]), &group{name: string(args[3]), last: last, read: read})
		s.bytes += recordBytes + len(args[3])
		c.Out.OK()
	case "setid":
		if !core.Is(args[4], "$") {
			if last, ok = placeArg(c, args[4], 0); !ok {
				return
			}
		}
		g.last, g.read = last, read
		c.Out.OK()
	case "destroy":
		for _, who := range g.consumers {
			s.bytes -= recordBytes + len(who.name)
		}
		s.bytes -= recordBytes*(1+g.pending.length) + len(g.name)
		s.groups = without(s.groups, s.seekGroup(args[3]))
		s.signals++
		c.Wake(o)
		c.Out.Int(1)
	case "createconsumer":
		_, who := g.consumer(args[4])
		if c.Out.Bool(who == nil); who != nil {
			return
		}
		g.meet(c, s, args[4])
	default:
		at, who := g.consumer(args[4])
		if who == nil {
			c.Out.Int(0)
			return
		}
		c.Out.Int(who.pending.length)
		g.dismiss(s, at)
	}
	c.Rearranged(o)
}
