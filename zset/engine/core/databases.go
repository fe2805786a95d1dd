package core

import "zset-playground/zset/ascii"

// DatabaseCommands are those that work on whole databases.
var DatabaseCommands = []Command{
	{Name: "dbsize", Arity: 1, Flags: Reads | Fast, Run: dbsize, Complexity: Complexity{O: "1"}},
	{Name: "flushdb", Arity: -1, Flags: Writes, Run: flushdb, Syntax: "[ASYNC|SYNC]", Complexity: Complexity{O: "N", Note: ForKeys}},
	{Name: "flushall", Arity: -1, Flags: Writes, Run: flushall, Syntax: "[ASYNC|SYNC]", Complexity: Complexity{O: "N", Note: ForKeys}},
	{Name: "swapdb", Arity: 3, Flags: Writes | Fast, Run: swapdb, Syntax: "index1 index2", Complexity: Complexity{O: "N", Note: ForKeys}},
}

func dbsize(c *Client, _ [][]byte) {
	c.Engine.RemoveExpired()
	c.Out.Int(c.Database.Objects.Len())
}

func flushdb(c *Client, args [][]byte)  { c.empty(args, c.Engine.dbs[c.Database.index:][:1]) }
func flushall(c *Client, args [][]byte) { c.empty(args, c.Engine.dbs[:]) }

func (c *Client) empty(args [][]byte, dbs []Database) {
	if !c.Check(len(args) == 1 || len(args) == 2 && (Is(args[1], "sync") || Is(args[1], "async")), ErrSyntax) {
		return
	}
	e := c.Engine
	for i := range dbs {
		for _, o := range dbs[i].Objects.All() {
			e.setExpiry(o, 0)
			e.used -= o.charged
			e.announce(o)
		}
		dbs[i].keyspace = e.newKeyspace(dbs[i].id)
	}
	c.Out.OK()
}

func swapdb(c *Client, args [][]byte) {
	first, firstOK := ascii.ParseInt(args[1])
	second, secondOK := ascii.ParseInt(args[2])
	if !c.Check(firstOK && first == int(int32(first)), "ERR invalid first DB index") ||
		!c.Check(secondOK && second == int(int32(second)), "ERR invalid second DB index") ||
		!c.Check(uint(first) < Databases && uint(second) < Databases, errDatabaseRange) {
		return
	}
	if a, b := &c.Engine.dbs[first], &c.Engine.dbs[second]; a != b {
		c.Engine.RemoveExpired()
		a.keyspace, b.keyspace = b.keyspace, a.keyspace
		c.Engine.adopt(a)
		c.Engine.adopt(b)
	}
	c.Out.OK()
}

// adopt follows an exchange, and announces each of a database's new keys in both its old and new place.
func (e *Engine) adopt(db *Database) {
	old := e.homes[db.id]
	e.homes[db.id] = db
	if e.changes += 2 * db.Objects.Len(); old.isAttended() || db.isAttended() {
		for key := range db.Objects.All() {
			e.notify(old, key)
			e.notify(db, key)
		}
	}
}
