package engine

import (
	"math"

	"zset-playground/zset/rdb"
)

func init() { register(FamilyKey, dumpCommands) }

var dumpCommands = []Command{
	{Name: "dump", Arity: 2, keys: firstKey, run: dump, Syntax: "key", Complexity: "O(N) for N members"},
	{Name: "restore", Arity: -4, flags: writes | grows, keys: firstKey, run: restore, Syntax: "key ttl payload [REPLACE] [ABSTTL] [IDLETIME seconds] [FREQ frequency]", Complexity: "O(N log N) for N members"},
}

func dump(c *Client, args [][]byte) {
	o := c.find(args[1])
	if o == nil {
		c.out.Null()
		return
	}
	set, ok := o.value.(sortedSet)
	if !c.check(ok, "ERR this engine dumps only sorted sets") {
		return
	}
	size := 0
	set.Each(false, func(member []byte, _ float64) bool {
		size += len(member) + dumpedScoreBytes
		return true
	})
	if c.replyFits(size) {
		c.out.Bulk(rdb.Dump(set.Set, c.e.config.rdbCompression != 0))
	}
}

// dumpedScoreBytes is a binary score and the shortest prefix of a member.
const dumpedScoreBytes = 9

func restore(c *Client, args [][]byte) {
	replace, absolute, ok := c.restoreOptions(args[4:])
	if !ok || !c.check(replace || c.find(args[1]) == nil, "BUSYKEY Target key name already exists.") {
		return
	}
	ttl, ok := c.intArg(args[2])
	if !ok || !c.check(ttl >= 0, "ERR Invalid TTL value, must be >= 0") {
		return
	}
	content, err := rdb.Restore(args[3], c.e.MaxMemory()-c.e.used)
	expires := int64(ttl)
	if ttl > 0 && !absolute {
		expires += c.e.now()
	}
	switch {
	case err == rdb.ErrTooBig:
		c.out.Error(ErrOutOfMemory)
	case err != nil:
		c.out.Error(err.Error())
	case ttl > 0 && expires <= c.e.now():
		c.remove(args[1])
		c.out.OK()
	case c.afford(pairsFootprint(content.Pairs)):
		set := c.e.newSortedSet(args[1])
		set.Restore(content.Pairs, content.Listpack)
		if o := c.store(args[1], set); ttl > 0 {
			c.expireAt(o, expires)
		}
		c.out.OK()
	}
}

// restoreOptions checks IDLETIME and FREQ but has no use for them, since nothing is ever evicted.
func (c *Client) restoreOptions(args [][]byte) (replace, absolute, ok bool) {
	var idle, frequency bool
	within := func(arg []byte, most int, message string) bool {
		n, ok := c.intArg(arg)
		return ok && c.check(0 <= n && n <= most, message)
	}
	for ok = true; ok && len(args) > 0; args = args[1:] {
		switch {
		case is(args[0], "replace"):
			replace = true
		case is(args[0], "absttl"):
			absolute = true
		case is(args[0], "idletime") && len(args) > 1 && !frequency:
			args, idle = args[1:], true
			ok = within(args[0], math.MaxInt, "ERR Invalid IDLETIME value, must be >= 0")
		case is(args[0], "freq") && len(args) > 1 && !idle:
			args, frequency = args[1:], true
			ok = within(args[0], math.MaxUint8, "ERR Invalid FREQ value, must be >= 0 and <= 255")
		default:
			ok = c.check(false, errSyntax)
		}
	}
	return replace, absolute, ok
}
