// Package keys is the commands that work on a key of any type.
package keys

import (
	"slices"

	"zset-playground/zset/engine/core"
	"zset-playground/zset/glob"
)

// Commands are their rows of the table.
var Commands = slices.Concat(keyCommands, ttlCommands, objectCommands)

var keyCommands = []core.Command{
	{Name: "del", Arity: -2, Flags: core.Writes, KeysAt: core.AllKeys, Run: del, Syntax: "key [key ...]", Complexity: core.Complexity{O: "1", Note: core.PerKey}},
	{Name: "unlink", Arity: -2, Flags: core.Writes | core.Fast, KeysAt: core.AllKeys, Run: del, Syntax: "key [key ...]", Complexity: core.Complexity{O: "1", Note: core.PerKey}},
	{Name: "exists", Arity: -2, Flags: core.Fast, KeysAt: core.AllKeys, Run: exists, Syntax: "key [key ...]", Complexity: core.Complexity{O: "1", Note: core.PerKey}},
	{Name: "touch", Arity: -2, Flags: core.Fast, KeysAt: core.AllKeys, Run: exists, Syntax: "key [key ...]", Complexity: core.Complexity{O: "1", Note: core.PerKey}},
	{Name: "type", Arity: 2, Flags: core.Fast, KeysAt: core.FirstKey, Run: typeOf, Syntax: "key", Complexity: core.Complexity{O: "1"}},
	{Name: "keys", Arity: 2, Flags: core.Reads, Run: listKeys, Syntax: "pattern", Complexity: core.Complexity{O: "N", Note: core.ForKeysInDatabase}},
	{Name: "scan", Arity: -2, Flags: core.Reads, Run: scanKeys, Syntax: "cursor [MATCH pattern] [COUNT count] [TYPE type]", Complexity: core.Complexity{O: "1", Note: core.PerScanCall}},
	{Name: "randomkey", Arity: 1, Flags: core.Reads, Run: randomKey, Complexity: core.Complexity{O: "1"}},
	{Name: "rename", Arity: 3, Flags: core.Writes, KeysAt: core.FirstTwoKeys, Run: rename, Syntax: "key newkey", Complexity: core.Complexity{O: "1"}},
	{Name: "renamenx", Arity: 3, Flags: core.Writes | core.Fast, KeysAt: core.FirstTwoKeys, Run: renamenx, Syntax: "key newkey", Complexity: core.Complexity{O: "1"}},
	{Name: "move", Arity: 3, Flags: core.Writes | core.Fast, KeysAt: core.FirstKey, Run: moveKey, Syntax: "key db", Complexity: core.Complexity{O: "1"}},
	{Name: "copy", Arity: -3, Flags: core.Writes | core.Grows, KeysAt: core.FirstTwoKeys, Run: copyKey, Syntax: "source destination [DB db] [REPLACE]", Complexity: core.Complexity{O: "N", Note: core.ForElements}},
}

const errSameObject = "ERR source and destination objects are the same"

func del(c *core.Client, args [][]byte) {
	removed := 0
	for _, key := range args[1:] {
		if c.Remove(key) {
			removed++
		}
	}
	c.Out.Int(removed)
}

func exists(c *core.Client, args [][]byte) {
	found := 0
	for _, key := range args[1:] {
		if c.Find(key) != nil {
			found++
		}
	}
	c.Out.Int(found)
}

func typeOf(c *core.Client, args [][]byte) {
	if o := c.Find(args[1]); o != nil {
		c.Out.Status(o.Value.Type().String())
	} else {
		c.Out.Status("none")
	}
}

func listKeys(c *core.Client, args [][]byte) {
	c.Engine.RemoveExpired()
	mark, count := c.Out.Begin(c.Database.Objects.Len()), 0
	everything := string(args[1]) == "*"
	for key := range c.Database.Objects.All() {
		if everything || glob.Match(args[1], key) {
			c.Out.Bulk(key)
			count++
		}
	}
	c.Out.EndArray(mark, count)
}

func scanKeys(c *core.Client, args [][]byte) {
	s, ok := c.CursorArg(args[1])
	if !ok || !c.ScanOptions(s, args[2:], nil) {
		return
	}
	c.Engine.RemoveExpired()
	visit := func(key []byte, o *core.Object) {
		if s.Matches(key) && (!s.Typed || core.Is(s.TypeName, o.Value.Type().String())) {
			s.Add(key)
		}
	}
	c.EndScan(s, s.Walk(func(cursor uint64) uint64 { return c.Database.Objects.Scan(cursor, visit) }))
}

func randomKey(c *core.Client, _ [][]byte) {
	if c.Engine.RemoveExpired(); c.Database.Objects.Len() == 0 {
		c.Out.Null()
		return
	}
	key, _ := core.RandomIn(c.Engine, c.Database.Objects)
	c.Out.Bulk(key)
}

func rename(c *core.Client, args [][]byte) {
	o := c.Find(args[1])
	if !c.Check(o != nil, core.ErrNoSuchKey) {
		return
	}
	if string(args[1]) != string(args[2]) {
		c.Engine.Relocate(o, c.Database, args[2])
	}
	c.Out.OK()
}

func renamenx(c *core.Client, args [][]byte) {
	if o := c.Find(args[1]); c.Check(o != nil, core.ErrNoSuchKey) {
		relocateIfFree(c, o, c.Database, args[2])
	}
}

func moveKey(c *core.Client, args [][]byte) {
	if db, ok := c.DatabaseArg(args[2]); ok && c.Check(db != c.Database, errSameObject) {
		relocateIfFree(c, c.Find(args[1]), db, args[1])
	}
}

func relocateIfFree(c *core.Client, o *core.Object, db *core.Database, key []byte) {
	free := o != nil && c.Engine.FindIn(db, key) == nil
	if free {
		c.Engine.Relocate(o, db, key)
	}
	c.Out.Bool(free)
}

func copyKey(c *core.Client, args [][]byte) {
	db, replace, ok := c.Database, false, true
	for i := 3; i < len(args) && ok; i++ {
		switch {
		case core.Is(args[i], "replace"):
			replace = true
		case core.Is(args[i], "db") && i+1 < len(args):
			i++
			db, ok = c.DatabaseArg(args[i])
		default:
			ok = c.Check(false, core.ErrSyntax)
		}
	}
	if !ok || !c.Check(db != c.Database || string(args[1]) != string(args[2]), errSameObject) {
		return
	}
	o := c.Find(args[1])
	if o == nil || !replace && c.Engine.FindIn(db, args[2]) != nil {
		c.Out.Int(0)
	} else if c.Afford(o.Value.Footprint()) {
		c.Engine.CopyTo(o, db, args[2])
		c.Out.Int(1)
	}
}
