// Package streams is streams, their consumer groups and their commands.
//
// Entries and pending entries are sorted lists in blocks, where Redis has radix trees.
package streams

import (
	"math"

	"zset-playground/zset/engine/core"
)

// Family is the name of these commands' group.
const Family core.Family = "stream"

// Type is the type of their values.
var Type = &core.Type{Name: "stream", Family: Family, MayBeEmpty: true}

const (
	trimSyntax   = "MAXLEN|MINID [=|~] threshold [LIMIT count]"
	policySyntax = "[KEEPREF|DELREF|ACKED]"
	idsSyntax    = "IDS numids id [id ...]"
	readSyntax   = "STREAMS key [key ...] id [id ...]"
	changes      = core.Writes | core.Fast
	adds         = changes | core.Grows
)

// Commands are their rows of the table.
var Commands = []core.Command{
	{Name: "xack", Arity: -4, Flags: changes, KeysAt: core.FirstKey, Run: xack, Syntax: "key group id [id ...]", Complexity: core.Complexity{O: "1", Note: core.PerEntry}},
	{Name: "xackdel", Arity: -6, Flags: changes, KeysAt: core.FirstKey, Run: xackdel, Syntax: "key group " + policySyntax + " " + idsSyntax, Complexity: core.Complexity{O: "1", Note: core.PerEntry}},
	{Name: "xadd", Arity: -5, Flags: adds, KeysAt: core.FirstKey, Run: xadd, Complexity: core.Complexity{O: "1", Note: core.PerEntryAddedOrTrimmed},
		Syntax: "key [NOMKSTREAM] " + policySyntax + " [IDMPAUTO producer|IDMP producer message] [" + trimSyntax + "] id field value [field value ...]"},
	{Name: "xautoclaim", Arity: -6, Flags: changes, KeysAt: core.FirstKey, Run: xautoclaim, Syntax: "key group consumer min-idle-time start [COUNT count] [JUSTID]", Complexity: core.Complexity{O: "log N", Note: core.PerEntry}},
	{Name: "xcfgset", Arity: -2, Flags: changes, KeysAt: core.FirstKey, Run: xcfgset, Syntax: "key [IDMP-DURATION seconds] [IDMP-MAXSIZE count]", Complexity: core.Complexity{O: "1"}},
	{Name: "xclaim", Arity: -6, Flags: changes, KeysAt: core.FirstKey, Run: xclaim, Complexity: core.Complexity{O: "log N", Note: core.PerEntry},
		Syntax: "key group consumer min-idle-time id [id ...] [IDLE ms] [TIME unix-time-milliseconds] [RETRYCOUNT count] [FORCE] [JUSTID] [LASTID id]"},
	{Name: "xdel", Arity: -3, Flags: changes, KeysAt: core.FirstKey, Run: xdel, Syntax: "key id [id ...]", Complexity: core.Complexity{O: "1", Note: core.PerEntry}},
	{Name: "xdelex", Arity: -5, Flags: changes, KeysAt: core.FirstKey, Run: xdelex, Syntax: "key " + policySyntax + " " + idsSyntax, Complexity: core.Complexity{O: "1", Note: core.PerEntry}},
	{Name: "xgroup", Arity: -2, Syntax: "subcommand [argument ...]", Subcommands: []core.Command{
		{Name: "xgroup|create", Arity: -5, Flags: core.Writes | core.Grows, KeysAt: core.SecondKey, Run: xgroup, Syntax: "key group id [MKSTREAM] [ENTRIESREAD count]", Complexity: core.Complexity{O: "1"}},
		{Name: "xgroup|setid", Arity: -5, Flags: core.Writes, KeysAt: core.SecondKey, Run: xgroup, Syntax: "key group id [ENTRIESREAD count]", Complexity: core.Complexity{O: "1"}},
		{Name: "xgroup|destroy", Arity: 4, Flags: core.Writes, KeysAt: core.SecondKey, Run: xgroup, Syntax: "key group", Complexity: core.Complexity{O: "N", Note: core.ForPending}},
		{Name: "xgroup|createconsumer", Arity: 5, Flags: core.Writes | core.Grows, KeysAt: core.SecondKey, Run: xgroup, Syntax: "key group consumer", Complexity: core.Complexity{O: "1"}},
		{Name: "xgroup|delconsumer", Arity: 5, Flags: core.Writes, KeysAt: core.SecondKey, Run: xgroup, Syntax: "key group consumer", Complexity: core.Complexity{O: "N", Note: core.ForPending}},
		{Name: "xgroup|help", Arity: 2, Run: core.Help, Complexity: core.Complexity{O: "1"}},
	}},
	{Name: "xinfo", Arity: -2, Syntax: "subcommand [argument ...]", Subcommands: []core.Command{
		{Name: "xinfo|stream", Arity: -3, KeysAt: core.SecondKey, Run: xinfoStream, Syntax: "key [FULL [COUNT count]]", Complexity: core.Complexity{O: "N"}},
		{Name: "xinfo|groups", Arity: 3, KeysAt: core.SecondKey, Run: xinfoGroups, Syntax: "key", Complexity: core.Complexity{O: "1", Note: core.PerElementReturned}},
		{Name: "xinfo|consumers", Arity: 4, KeysAt: core.SecondKey, Run: xinfoConsumers, Syntax: "key group", Complexity: core.Complexity{O: "1", Note: core.PerElementReturned}},
		{Name: "xinfo|help", Arity: 2, Run: core.Help, Complexity: core.Complexity{O: "1"}},
	}},
	{Name: "xlen", Arity: 2, Flags: core.Fast, KeysAt: core.FirstKey, Run: xlen, Syntax: "key", Complexity: core.Complexity{O: "1"}},
	{Name: "xnack", Arity: -7, Flags: changes, KeysAt: core.FirstKey, Run: xnack, Syntax: "key group SILENT|FAIL|FATAL " + idsSyntax + " [RETRYCOUNT count] [FORCE]", Complexity: core.Complexity{O: "1", Note: core.PerEntry}},
	{Name: "xpending", Arity: -3, KeysAt: core.FirstKey, Run: xpending, Syntax: "key group [[IDLE min-idle-time] start end count [consumer]]", Complexity: core.Complexity{O: "N", Note: core.ForPending}},
	{Name: "xrange", Arity: -4, KeysAt: core.FirstKey, Run: xrange, Syntax: "key start end [COUNT count]", Complexity: core.Complexity{O: "log N + M", Note: core.ForEntriesReturned}},
	{Name: "xread", Arity: -4, Flags: core.Blocks, KeysAt: core.StreamKeys, Run: xread, Syntax: "[COUNT count] [BLOCK milliseconds] " + readSyntax, Complexity: core.Complexity{O: "log N + M", Note: core.ForEntriesReturned}},
	{Name: "xreadgroup", Arity: -7, Flags: core.Writes | core.Blocks, KeysAt: core.StreamKeys, Run: xread, Complexity: core.Complexity{O: "log N + M", Note: core.ForEntriesReturned},
		Syntax: "GROUP group consumer [COUNT count] [BLOCK milliseconds] [CLAIM min-idle-time] [NOACK] " + readSyntax},
	{Name: "xrevrange", Arity: -4, KeysAt: core.FirstKey, Run: xrange, Syntax: "key end start [COUNT count]", Complexity: core.Complexity{O: "log N + M", Note: core.ForEntriesReturned}},
	{Name: "xsetid", Arity: -3, Flags: adds, KeysAt: core.FirstKey, Run: xsetid, Syntax: "key last-id [ENTRIESADDED count] [MAXDELETEDID id]", Complexity: core.Complexity{O: "1"}},
	{Name: "xtrim", Arity: -4, Flags: core.Writes, KeysAt: core.FirstKey, Run: xtrim, Syntax: "key " + trimSyntax + " " + policySyntax, Complexity: core.Complexity{O: "1", Note: core.PerElementRemoved}},
}

func xlen(c *core.Client, args [][]byte) { c.ReplyLength(args[1], Type) }

func xrange(c *core.Client, args [][]byte) {
	from, to, backwards := args[2], args[3], c.Command.Name == "xrevrange"
	if backwards {
		from, to = to, from
	}
	start, end, ok := rangeArgs(c, from, to)
	count := math.MaxInt
	for rest := args[4:]; ok && len(rest) > 0; rest = rest[min(2, len(rest)):] {
		if ok = c.Check(len(rest) > 1 && core.Is(rest[0], "count"), core.ErrSyntax); ok {
			count, ok = c.IntArg(rest[1])
			count = max(count, 0)
		}
	}
	if !ok {
		return
	}
	s, o, ok := lookup(c, args[1])
	first, past := s.seek(start), s.past(end)
	size := min(past-first, count)
	switch {
	case !ok:
	case o != nil && count == 0:
		c.Out.NullArray()
	case size <= 0:
		c.Out.Array(0)
	case backwards:
		c.Out.Array(size)
		for i := 1; i <= size && !c.Out.Overflowed; i++ {
			s.entries.at(past-i).reply(c, 0)
		}
	default:
		replyEntries(c, s.entries.page(first, size))
	}
}

func xsetid(c *core.Client, args [][]byte) {
	const smaller = "ERR The ID specified in XSETID is smaller than "
	last, ok := idArg(c, args[2])
	added, maxDeleted := -1, id{}
	for i := 3; i < len(args) && ok; i += 2 {
		switch more := i+1 < len(args); {
		case more && core.Is(args[i], "entriesadded"):
			added, ok = countArg(c, args[i+1], "ERR entries_added must be positive")
		case more && core.Is(args[i], "maxdeletedid"):
			maxDeleted, ok = idArg(c, args[i+1])
			ok = ok && c.Check(!last.before(maxDeleted), smaller+"the provided max_deleted_entry_id")
		default:
			ok = c.Check(false, core.ErrSyntax)
		}
	}
	if !ok {
		return
	}
	s, o := existing(c, args[1])
	if o == nil || !c.Check(!last.before(s.maxDeleted), smaller+"current max_deleted_entry_id") ||
		!c.Check(len(s.after(last, 1)) == 0, smaller+"the target stream top item") ||
		!c.Check(added < 0 || added >= s.Len(), "ERR The entries_added specified in XSETID is smaller than the target stream length") {
		return
	}
	if s.last = last; added >= 0 {
		s.added = added
	}
	if maxDeleted != (id{}) {
		s.maxDeleted = maxDeleted
	}
	c.Rearranged(o)
	c.Out.OK()
}
