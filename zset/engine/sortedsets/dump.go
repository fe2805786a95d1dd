package sortedsets

import (
	"math"

	"zset-playground/zset/engine/core"
	"zset-playground/zset/rdb"
)

// DumpCommands are of the family of keys, but serve only sorted sets here.
var DumpCommands = []core.Command{
	{Name: "dump", Arity: 2, KeysAt: core.FirstKey, Run: dump, Syntax: "key", Complexity: core.Complexity{O: "N", Note: core.ForMembers}},
	{Name: "restore", Arity: -4, Flags: core.Writes | core.Grows, KeysAt: core.FirstKey, Run: restore, Syntax: "key ttl payload [REPLACE] [ABSTTL] [IDLETIME seconds] [FREQ frequency]", Complexity: core.Complexity{O: "N log N", Note: core.ForMembers}},
}

func dump(c *core.Client, args [][]byte) {
	o := c.Find(args[1])
	if o == nil {
		c.Out.Null()
		return
	}
	set, ok := o.Value.(sortedSet)
	if !c.Check(ok, "ERR this engine dumps only sorted sets") {
		return
	}
	size := 0
	if set.Footprint() > c.ReplyRoom() { // a payload is smaller than its set
		set.Each(false, func(member []byte, _ float64) bool {
			size += len(member) + dumpedScoreBytes
			return true
		})
	}
	if c.ReplyFits(size) {
		c.Out.Bulk(rdb.Dump(set.Set, c.Engine.Config.RDBCompression != 0))
	}
}

// dumpedScoreBytes is a binary score and the shortest prefix of a member.
const dumpedScoreBytes = 9

func restore(c *core.Client, args [][]byte) {
	replace, absolute, ok := restoreOptions(c, args[4:])
	if !ok || !c.Check(replace || c.Find(args[1]) == nil, "BUSYKEY Target key name already exists.") {
		return
	}
	ttl, ok := c.IntArg(args[2])
	if !ok || !c.Check(ttl >= 0, "ERR Invalid TTL value, must be >= 0") {
		return
	}
	content, err := rdb.Restore(args[3], c.Engine.MaxMemory()-c.Engine.UsedMemory())
	expires := int64(ttl)
	if ttl > 0 && !absolute {
		expires += c.Engine.Now()
	}
	switch {
	case err == rdb.ErrTooBig:
		c.Out.Error(core.ErrOutOfMemory)
	case err != nil:
		c.Out.Error(err.Error())
	case ttl > 0 && expires <= c.Engine.Now():
		c.Remove(args[1])
		c.Out.OK()
	case c.Afford(pairsFootprint(content.Pairs)):
		set := newSortedSet(c.Engine, args[1])
		set.Restore(content.Pairs, content.Listpack)
		if o := c.Store(args[1], set); ttl > 0 {
			c.ExpireAt(o, expires)
		}
		c.Out.OK()
	}
}

// restoreOptions checks IDLETIME and FREQ but has no use for them, since nothing is ever evicted.
func restoreOptions(c *core.Client, args [][]byte) (replace, absolute, ok bool) {
	var idle, frequency bool
	within := func(arg []byte, most int, message string) bool {
		n, ok := c.IntArg(arg)
		return ok && c.Check(0 <= n && n <= most, message)
	}
	for ok = true; ok && len(args) > 0; args = args[1:] {
		switch {
		case core.Is(args[0], "replace"):
			replace = true
		case core.Is(args[0], "absttl"):
			absolute = true
		case core.Is(args[0], "idletime") && len(args) > 1 && !frequency:
			args, idle = args[1:], true
			ok = within(args[0], math.MaxInt, "ERR Invalid IDLETIME value, must be >= 0")
		case core.Is(args[0], "freq") && len(args) > 1 && !idle:
			args, frequency = args[1:], true
			ok = within(args[0], math.MaxUint8, "ERR Invalid FREQ value, must be >= 0 and <= 255")
		default:
			ok = c.Check(false, core.ErrSyntax)
		}
	}
	return replace, absolute, ok
}
