package engine

import "zset-playground/zset/ascii"

func init() { register(FamilyServer, databaseCommands) }

var databaseCommands = []Command{
	{Name: "dbsize", Arity: 1, flags: reads | fast, run: dbsize, Complexity: "O(1)"},
	{Name: "flushdb", Arity: -1, flags: writes, run: flushdb, Syntax: "[ASYNC|SYNC]", Complexity: "O(N) for N keys"},
	{Name: "flushall", Arity: -1, flags: writes, run: flushall, Syntax: "[ASYNC|SYNC]", Complexity: "O(N) for N keys"},
	{Name: "swapdb", Arity: 3, flags: writes | fast, run: swapdb, Syntax: "index1 index2", Complexity: "O(N) for N keys"},
}

func dbsize(c *Client, _ [][]byte) {
	c.e.removeExpired()
	c.out.Int(c.db.objects.Len())
}

func flushdb(c *Client, args [][]byte)  { c.empty(args, c.e.dbs[c.db.index:][:1]) }
func flushall(c *Client, args [][]byte) { c.empty(args, c.e.dbs[:]) }

func (c *Client) empty(args [][]byte, dbs []database) {
	if !c.check(len(args) == 1 || len(args) == 2 && (is(args[1], "sync") || is(args[1], "async")), errSyntax) {
		return
	}
	e := c.e
	for i := range dbs {
		for _, o := range dbs[i].objects.All() {
			e.setExpiry(o, 0)
			e.used -= o.charged
			e.announce(o)
		}
		dbs[i].keyspace = newKeyspace(e.seed)
	}
	c.out.OK()
}

func swapdb(c *Client, args [][]byte) {
	first, firstOK := ascii.ParseInt(args[1])
	second, secondOK := ascii.ParseInt(args[2])
	if !c.check(firstOK && first == int(int32(first)), "ERR invalid first DB index") ||
		!c.check(secondOK && second == int(int32(second)), "ERR invalid second DB index") ||
		!c.check(uint(first) < Databases && uint(second) < Databases, errDatabaseRange) {
		return
	}
	if a, b := &c.e.dbs[first], &c.e.dbs[second]; a != b {
		c.e.removeExpired()
		a.keyspace, b.keyspace = b.keyspace, a.keyspace
		c.e.adopt(a)
		c.e.adopt(b)
	}
	c.out.OK()
}

// adopt tells a database's new keys where they are, and announces each in both its old and new place.
func (e *Engine) adopt(db *database) {
	for _, o := range db.objects.All() {
		e.announce(o)
		o.db = db
		e.announce(o)
	}
}
