package engine

import "zset-playground/zset/glob"

func init() { register(FamilyKey, keyCommands) }

var keyCommands = []Command{
	{Name: "del", Arity: -2, flags: writes, keys: allKeys, run: del, Syntax: "key [key ...]", Complexity: "O(1) per key"},
	{Name: "unlink", Arity: -2, flags: writes | fast, keys: allKeys, run: del, Syntax: "key [key ...]", Complexity: "O(1) per key"},
	{Name: "exists", Arity: -2, flags: fast, keys: allKeys, run: exists, Syntax: "key [key ...]", Complexity: "O(1) per key"},
	{Name: "touch", Arity: -2, flags: fast, keys: allKeys, run: exists, Syntax: "key [key ...]", Complexity: "O(1) per key"},
	{Name: "type", Arity: 2, flags: fast, keys: firstKey, run: typeOf, Syntax: "key", Complexity: "O(1)"},
	{Name: "keys", Arity: 2, flags: reads, run: listKeys, Syntax: "pattern", Complexity: "O(N) for N keys in the database"},
	{Name: "scan", Arity: -2, flags: reads, run: scanKeys, Syntax: "cursor [MATCH pattern] [COUNT count] [TYPE type]", Complexity: "O(1) per call, O(N) for a full pass"},
	{Name: "randomkey", Arity: 1, flags: reads, run: randomKey, Complexity: "O(1)"},
	{Name: "rename", Arity: 3, flags: writes, keys: firstTwoKeys, run: rename, Syntax: "key newkey", Complexity: "O(1)"},
	{Name: "renamenx", Arity: 3, flags: writes | fast, keys: firstTwoKeys, run: renamenx, Syntax: "key newkey", Complexity: "O(1)"},
	{Name: "move", Arity: 3, flags: writes | fast, keys: firstKey, run: moveKey, Syntax: "key db", Complexity: "O(1)"},
	{Name: "copy", Arity: -3, flags: writes | grows, keys: firstTwoKeys, run: copyKey, Syntax: "source destination [DB db] [REPLACE]", Complexity: "O(N) for N elements"},
}

const errSameObject = "ERR source and destination objects are the same"

func del(c *Client, args [][]byte) {
	removed := 0
	for _, key := range args[1:] {
		if c.remove(key) {
			removed++
		}
	}
	c.out.Int(removed)
}

func exists(c *Client, args [][]byte) {
	found := 0
	for _, key := range args[1:] {
		if c.find(key) != nil {
			found++
		}
	}
	c.out.Int(found)
}

func typeOf(c *Client, args [][]byte) {
	if o := c.find(args[1]); o != nil {
		c.out.Status(o.value.kind().String())
	} else {
		c.out.Status("none")
	}
}

func listKeys(c *Client, args [][]byte) {
	c.e.removeExpired()
	mark, count := c.out.Begin(c.db.objects.Len()), 0
	everything := string(args[1]) == "*"
	for key := range c.db.objects.All() {
		if everything || glob.Match(args[1], key) {
			c.out.Bulk(key)
			count++
		}
	}
	c.out.EndArray(mark, count)
}

func scanKeys(c *Client, args [][]byte) {
	s, ok := c.cursorArg(args[1])
	if !ok || !c.scanOptions(s, args[2:], nil) {
		return
	}
	c.e.removeExpired()
	visit := func(key []byte, o *object) {
		if s.matches(key) && (!s.typed || is(s.typeName, o.value.kind().String())) {
			s.add(key)
		}
	}
	c.endScan(s, s.walk(func(cursor uint64) uint64 { return c.db.objects.Scan(cursor, visit) }))
}

func randomKey(c *Client, _ [][]byte) {
	if c.e.removeExpired(); c.db.objects.Len() == 0 {
		c.out.Null()
		return
	}
	key, _ := c.db.objects.Random(c.e.dice.Next)
	c.out.Bulk(key)
}

func rename(c *Client, args [][]byte) {
	o := c.find(args[1])
	if !c.check(o != nil, errNoSuchKey) {
		return
	}
	if string(args[1]) != string(args[2]) {
		c.e.relocate(o, c.db, args[2])
	}
	c.out.OK()
}

func renamenx(c *Client, args [][]byte) {
	if o := c.find(args[1]); c.check(o != nil, errNoSuchKey) {
		c.relocateIfFree(o, c.db, args[2])
	}
}

func moveKey(c *Client, args [][]byte) {
	if db, ok := c.databaseArg(args[2]); ok && c.check(db != c.db, errSameObject) {
		c.relocateIfFree(c.find(args[1]), db, args[1])
	}
}

func (c *Client) relocateIfFree(o *object, db *database, key []byte) {
	free := o != nil && c.e.findIn(db, key) == nil
	if free {
		c.e.relocate(o, db, key)
	}
	c.out.Bool(free)
}

// relocate moves a value and its time to live to another key.
func (e *Engine) relocate(o *object, db *database, key []byte) {
	if v, ok := o.value.(interface{ rename(key []byte) }); ok {
		v.rename(key)
	}
	e.setExpiry(e.storeIn(db, key, o.value), o.expires)
	e.drop(o)
}

func copyKey(c *Client, args [][]byte) {
	db, replace, ok := c.db, false, true
	for i := 3; i < len(args) && ok; i++ {
		switch {
		case is(args[i], "replace"):
			replace = true
		case is(args[i], "db") && i+1 < len(args):
			i++
			db, ok = c.databaseArg(args[i])
		default:
			ok = c.check(false, errSyntax)
		}
	}
	if !ok || !c.check(db != c.db || string(args[1]) != string(args[2]), errSameObject) {
		return
	}
	o := c.find(args[1])
	if o == nil || !replace && c.e.findIn(db, args[2]) != nil {
		c.out.Int(0)
	} else if c.afford(o.value.footprint()) {
		c.e.setExpiry(c.e.storeIn(db, args[2], o.value.clone(c.e, args[2])), o.expires)
		c.out.Int(1)
	}
}
