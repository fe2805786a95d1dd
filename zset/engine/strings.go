package engine

func init() { register(FamilyString, stringCommands) }

const expirySyntax = "EX seconds|PX milliseconds|EXAT unix-time-seconds|PXAT unix-time-milliseconds"

var stringCommands = []Command{
	{Name: "append", Arity: 3, flags: writes | grows | fast, keys: firstKey, run: appendString, Syntax: "key value", Complexity: "O(1)"},
	{Name: "decr", Arity: 2, flags: writes | grows | fast, keys: firstKey, run: decr, Syntax: "key", Complexity: "O(1)"},
	{Name: "decrby", Arity: 3, flags: writes | grows | fast, keys: firstKey, run: decrby, Syntax: "key decrement", Complexity: "O(1)"},
	{Name: "get", Arity: 2, flags: fast, keys: firstKey, run: get, Syntax: "key", Complexity: "O(1)"},
	{Name: "getdel", Arity: 2, flags: writes | fast, keys: firstKey, run: getdel, Syntax: "key", Complexity: "O(1)"},
	{Name: "getex", Arity: -2, flags: writes | fast, keys: firstKey, run: getex, Syntax: "key [" + expirySyntax + "|PERSIST]", Complexity: "O(1)"},
	{Name: "getrange", Arity: 4, keys: firstKey, run: getrange, Syntax: "key start end", Complexity: "O(1) per byte returned"},
	{Name: "getset", Arity: 3, flags: writes | grows | fast, keys: firstKey, run: getset, Syntax: "key value", Complexity: "O(1)"},
	{Name: "incr", Arity: 2, flags: writes | grows | fast, keys: firstKey, run: incr, Syntax: "key", Complexity: "O(1)"},
	{Name: "incrby", Arity: 3, flags: writes | grows | fast, keys: firstKey, run: incrby, Syntax: "key increment", Complexity: "O(1)"},
	{Name: "incrbyfloat", Arity: 3, flags: writes | grows | fast, keys: firstKey, run: incrbyfloat, Syntax: "key increment", Complexity: "O(1)"},
	{Name: "lcs", Arity: -3, keys: firstTwoKeys, run: lcs, Syntax: "key1 key2 [LEN] [IDX] [MINMATCHLEN min-match-len] [WITHMATCHLEN]", Complexity: "O(N M) for strings of N and M bytes"},
	{Name: "mget", Arity: -2, flags: fast, keys: allKeys, run: mget, Syntax: "key [key ...]", Complexity: "O(1) per key"},
	{Name: "mset", Arity: -3, flags: writes | grows, keys: pairedKeys, run: mset, Syntax: "key value [key value ...]", Complexity: "O(1) per key"},
	{Name: "msetnx", Arity: -3, flags: writes | grows, keys: pairedKeys, run: msetnx, Syntax: "key value [key value ...]", Complexity: "O(1) per key"},
	{Name: "psetex", Arity: 4, flags: writes | grows, keys: firstKey, run: psetex, Syntax: "key milliseconds value", Complexity: "O(1)"},
	{Name: "set", Arity: -3, flags: writes | grows, keys: firstKey, run: setString, Syntax: "key value [NX|XX] [GET] [" + expirySyntax + "|KEEPTTL]", Complexity: "O(1)"},
	{Name: "setex", Arity: 4, flags: writes | grows, keys: firstKey, run: setex, Syntax: "key seconds value", Complexity: "O(1)"},
	{Name: "setnx", Arity: 3, flags: writes | grows | fast, keys: firstKey, run: msetnx, Syntax: "key value", Complexity: "O(1)"},
	{Name: "setrange", Arity: 4, flags: writes | grows, keys: firstKey, run: setrange, Syntax: "key offset value", Complexity: "O(1) per byte written"},
	{Name: "strlen", Arity: 2, flags: fast, keys: firstKey, run: strlen, Syntax: "key", Complexity: "O(1)"},
	{Name: "substr", Arity: 4, keys: firstKey, run: getrange, Syntax: "key start end", Complexity: "O(1) per byte returned"},
}

func setString(c *Client, args [][]byte) {
	if options, ok := c.stringOptions(args[3:], setWords); ok {
		c.setWith(args[1], args[2], options, "set")
	}
}

func setex(c *Client, args [][]byte) {
	c.setWith(args[1], args[3], stringOptions{lifetime: "ex", time: args[2]}, "setex")
}

func psetex(c *Client, args [][]byte) {
	c.setWith(args[1], args[3], stringOptions{lifetime: "px", time: args[2]}, "psetex")
}

func getset(c *Client, args [][]byte) { c.setWith(args[1], args[2], stringOptions{get: true}, "") }

func (c *Client) setWith(key, text []byte, options stringOptions, command string) {
	expiry, ok := c.expiryOf(options, command)
	if !ok {
		return
	}
	var old *object
	if options.get {
		if old, ok = c.getString(key); !ok {
			return
		}
	} else if options.condition != "" || options.lifetime == "keepttl" {
		old = c.find(key)
	}
	if options.condition == "nx" && old != nil || options.condition == "xx" && old == nil {
		if !options.get {
			c.out.Null()
		}
		return
	}
	if value := newString(key, text); options.lifetime == "keepttl" {
		c.rewrite(key, old, value)
	} else if o := c.store(key, value); expiry != 0 {
		c.expireAt(o, expiry)
	}
	if !options.get {
		c.out.OK()
	}
}

func mset(c *Client, args [][]byte) {
	if len(args)%2 == 0 {
		c.arityError()
		return
	}
	c.storeStrings(args[1:])
	c.out.OK()
}

func msetnx(c *Client, args [][]byte) {
	if len(args)%2 == 0 {
		c.arityError()
		return
	}
	for i := 1; i < len(args); i += 2 {
		if c.find(args[i]) != nil {
			c.out.Int(0)
			return
		}
	}
	c.storeStrings(args[1:])
	c.out.Int(1)
}

func (c *Client) storeStrings(pairs [][]byte) {
	for i := 0; i < len(pairs); i += 2 {
		c.store(pairs[i], newString(pairs[i], pairs[i+1]))
	}
}

// getString replies as GET does.
func (c *Client) getString(key []byte) (*object, bool) {
	o, ok := c.lookup(key, TypeString)
	if ok {
		c.bulkOrNull(textOf(o), o != nil)
	}
	return o, ok
}

func get(c *Client, args [][]byte) { c.getString(args[1]) }

func getdel(c *Client, args [][]byte) {
	if o, _ := c.getString(args[1]); o != nil {
		c.remove(args[1])
	}
}

func getex(c *Client, args [][]byte) {
	options, ok := c.stringOptions(args[2:], getexWords)
	if !ok {
		return
	}
	o, ok := c.lookup(args[1], TypeString)
	if o == nil {
		if ok {
			c.out.Null()
		}
		return
	}
	expiry, ok := c.expiryOf(options, "getex")
	if !ok {
		return
	}
	c.out.Bulk(textOf(o))
	if expiry != 0 {
		c.expireAt(o, expiry)
	} else if options.lifetime == "persist" {
		c.persist(o)
	}
}

func mget(c *Client, args [][]byte) {
	c.out.Array(len(args) - 1)
	for _, key := range args[1:] {
		if o := c.find(key); o != nil && o.value.kind() == TypeString {
			c.out.Bulk(textOf(o))
		} else {
			c.out.Null()
		}
	}
}
