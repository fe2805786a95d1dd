// Package strings is strings and their commands.
package strings

import "zset-playground/zset/engine/core"

const expirySyntax = "EX seconds|PX milliseconds|EXAT unix-time-seconds|PXAT unix-time-milliseconds"

// Family is the name of these commands' group.
const Family core.Family = "string"

// Type is the type of their values.
var Type = &core.Type{Name: "string", Family: Family, MayBeEmpty: true}

// Commands are their rows of the table.
var Commands = []core.Command{
	{Name: "append", Arity: 3, Flags: core.Writes | core.Grows | core.Fast, KeysAt: core.FirstKey, Run: appendString, Syntax: "key value", Complexity: core.Complexity{O: "1"}},
	{Name: "decr", Arity: 2, Flags: core.Writes | core.Grows | core.Fast, KeysAt: core.FirstKey, Run: decr, Syntax: "key", Complexity: core.Complexity{O: "1"}},
	{Name: "decrby", Arity: 3, Flags: core.Writes | core.Grows | core.Fast, KeysAt: core.FirstKey, Run: decrby, Syntax: "key decrement", Complexity: core.Complexity{O: "1"}},
	{Name: "get", Arity: 2, Flags: core.Fast, KeysAt: core.FirstKey, Run: get, Syntax: "key", Complexity: core.Complexity{O: "1"}},
	{Name: "getdel", Arity: 2, Flags: core.Writes | core.Fast, KeysAt: core.FirstKey, Run: getdel, Syntax: "key", Complexity: core.Complexity{O: "1"}},
	{Name: "getex", Arity: -2, Flags: core.Writes | core.Fast, KeysAt: core.FirstKey, Run: getex, Syntax: "key [" + expirySyntax + "|PERSIST]", Complexity: core.Complexity{O: "1"}},
	{Name: "getrange", Arity: 4, KeysAt: core.FirstKey, Run: getrange, Syntax: "key start end", Complexity: core.Complexity{O: "1", Note: core.PerByteReturned}},
	{Name: "getset", Arity: 3, Flags: core.Writes | core.Grows | core.Fast, KeysAt: core.FirstKey, Run: getset, Syntax: "key value", Complexity: core.Complexity{O: "1"}},
	{Name: "incr", Arity: 2, Flags: core.Writes | core.Grows | core.Fast, KeysAt: core.FirstKey, Run: incr, Syntax: "key", Complexity: core.Complexity{O: "1"}},
	{Name: "incrby", Arity: 3, Flags: core.Writes | core.Grows | core.Fast, KeysAt: core.FirstKey, Run: incrby, Syntax: "key increment", Complexity: core.Complexity{O: "1"}},
	{Name: "incrbyfloat", Arity: 3, Flags: core.Writes | core.Grows | core.Fast, KeysAt: core.FirstKey, Run: incrbyfloat, Syntax: "key increment", Complexity: core.Complexity{O: "1"}},
	{Name: "lcs", Arity: -3, KeysAt: core.FirstTwoKeys, Run: lcs, Syntax: "key1 key2 [LEN] [IDX] [MINMATCHLEN min-match-len] [WITHMATCHLEN]", Complexity: core.Complexity{O: "N M", Note: core.ForStrings}},
	{Name: "mget", Arity: -2, Flags: core.Fast, KeysAt: core.AllKeys, Run: mget, Syntax: "key [key ...]", Complexity: core.Complexity{O: "1", Note: core.PerKey}},
	{Name: "mset", Arity: -3, Flags: core.Writes | core.Grows, KeysAt: core.PairedKeys, Run: mset, Syntax: "key value [key value ...]", Complexity: core.Complexity{O: "1", Note: core.PerKey}},
	{Name: "msetnx", Arity: -3, Flags: core.Writes | core.Grows, KeysAt: core.PairedKeys, Run: msetnx, Syntax: "key value [key value ...]", Complexity: core.Complexity{O: "1", Note: core.PerKey}},
	{Name: "psetex", Arity: 4, Flags: core.Writes | core.Grows, KeysAt: core.FirstKey, Run: psetex, Syntax: "key milliseconds value", Complexity: core.Complexity{O: "1"}},
	{Name: "set", Arity: -3, Flags: core.Writes | core.Grows, KeysAt: core.FirstKey, Run: setString, Syntax: "key value [NX|XX] [GET] [" + expirySyntax + "|KEEPTTL]", Complexity: core.Complexity{O: "1"}},
	{Name: "setex", Arity: 4, Flags: core.Writes | core.Grows, KeysAt: core.FirstKey, Run: setex, Syntax: "key seconds value", Complexity: core.Complexity{O: "1"}},
	{Name: "setnx", Arity: 3, Flags: core.Writes | core.Grows | core.Fast, KeysAt: core.FirstKey, Run: msetnx, Syntax: "key value", Complexity: core.Complexity{O: "1"}},
	{Name: "setrange", Arity: 4, Flags: core.Writes | core.Grows, KeysAt: core.FirstKey, Run: setrange, Syntax: "key offset value", Complexity: core.Complexity{O: "1", Note: core.PerByteWritten}},
	{Name: "strlen", Arity: 2, Flags: core.Fast, KeysAt: core.FirstKey, Run: strlen, Syntax: "key", Complexity: core.Complexity{O: "1"}},
	{Name: "substr", Arity: 4, KeysAt: core.FirstKey, Run: getrange, Syntax: "key start end", Complexity: core.Complexity{O: "1", Note: core.PerByteReturned}},
}

func setString(c *core.Client, args [][]byte) {
	if options, ok := readOptions(c, args[3:], setWords); ok {
		setWith(c, args[1], args[2], options, "set")
	}
}

func setex(c *core.Client, args [][]byte) {
	setWith(c, args[1], args[3], stringOptions{lifetime: "ex", time: args[2]}, "setex")
}

func psetex(c *core.Client, args [][]byte) {
	setWith(c, args[1], args[3], stringOptions{lifetime: "px", time: args[2]}, "psetex")
}

func getset(c *core.Client, args [][]byte) {
	setWith(c, args[1], args[2], stringOptions{get: true}, "")
}

func setWith(c *core.Client, key, text []byte, options stringOptions, command string) {
	expiry, ok := expiryOf(c, options, command)
	if !ok {
		return
	}
	var old *core.Object
	if options.get {
		if old, ok = getString(c, key); !ok {
			return
		}
	} else if options.condition != "" || options.lifetime == "keepttl" {
		old = c.Find(key)
	}
	if options.condition == "nx" && old != nil || options.condition == "xx" && old == nil {
		if !options.get {
			c.Out.Null()
		}
		return
	}
	if value := newString(key, text); options.lifetime == "keepttl" {
		rewrite(c, key, old, value)
	} else if o := c.Store(key, value); expiry != 0 {
		c.ExpireAt(o, expiry)
	}
	if !options.get {
		c.Out.OK()
	}
}

func mset(c *core.Client, args [][]byte) {
	if len(args)%2 == 0 {
		c.ArityError()
		return
	}
	storeStrings(c, args[1:])
	c.Out.OK()
}

func msetnx(c *core.Client, args [][]byte) {
	if len(args)%2 == 0 {
		c.ArityError()
		return
	}
	for i := 1; i < len(args); i += 2 {
		if c.Find(args[i]) != nil {
			c.Out.Int(0)
			return
		}
	}
	storeStrings(c, args[1:])
	c.Out.Int(1)
}

func storeStrings(c *core.Client, pairs [][]byte) {
	for i := 0; i < len(pairs); i += 2 {
		c.Store(pairs[i], newString(pairs[i], pairs[i+1]))
	}
}

// getString replies as GET does.
func getString(c *core.Client, key []byte) (*core.Object, bool) {
	o, ok := c.Lookup(key, Type)
	if ok {
		c.BulkOrNull(Text(o), o != nil)
	}
	return o, ok
}

func get(c *core.Client, args [][]byte) { getString(c, args[1]) }

func getdel(c *core.Client, args [][]byte) {
	if o, _ := getString(c, args[1]); o != nil {
		c.Remove(args[1])
	}
}

func getex(c *core.Client, args [][]byte) {
	options, ok := readOptions(c, args[2:], getexWords)
	if !ok {
		return
	}
	o, ok := c.Lookup(args[1], Type)
	if o == nil {
		if ok {
			c.Out.Null()
		}
		return
	}
	expiry, ok := expiryOf(c, options, "getex")
	if !ok {
		return
	}
	c.Out.Bulk(Text(o))
	if expiry != 0 {
		c.ExpireAt(o, expiry)
	} else if options.lifetime == "persist" {
		c.Persist(o)
	}
}

func mget(c *core.Client, args [][]byte) {
	c.Out.Array(len(args) - 1)
	for _, key := range args[1:] {
		if o := c.Find(key); o != nil && o.Value.Type() == Type {
			c.Out.Bulk(Text(o))
		} else {
			c.Out.Null()
		}
	}
}
