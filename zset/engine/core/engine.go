// Package core is the keyspace, the clients and the command table, with the commands that manage them.
// It knows a value only as a Value. What it exports is for the packages of command families; programs use package engine.
package core

import (
	"zset-playground/zset"
	"zset-playground/zset/luawire"
	"zset-playground/zset/splitmix"
)

// Version is the release of Redis whose replies these are.
const Version = "8.8.0"

// Databases is how many there are to SELECT.
const Databases = 16

// Options configure an engine. The zero value is valid.
type Options struct {
	Seed      uint64
	Now       func() int64        // Unix milliseconds; nil is a clock stopped at 0
	MaxMemory int                 // the budget in bytes, and the most that CONFIG SET may raise it to; 0 is DefaultMaxMemory
	Lua       luawire.Interpreter // such as lua.New(); without one, scripts are refused
}

// Observer hears of each command that really runs: EXEC and the commands inside it,
// and a blocking command both when it blocks, with an empty reply, and when it wakes.
type Observer interface {
	Before(c *Client, cmd *Command, args [][]byte)
	After(c *Client, cmd *Command, args [][]byte, reply []byte)
}

// Engine is one Redis server.
type Engine struct {
	Observer Observer // nil unless someone watches
	Watcher  Watcher  // likewise
	Journal  Journal  // nil unless someone keeps a history
	Failures Failures // likewise
	// DrawByChains is for opening a script of format 1, whose SPOPs depend on that uneven way of drawing.
	DrawByChains bool
	// Replaying says that the command has run before, so a script's limits must not depend on this computer.
	Replaying bool
	Lua       luawire.Interpreter
	Scripts   any // belongs to package scripts

	env    *zset.Env
	Config Config
	dbs    [Databases]Database
	homes  [Databases]*Database // of each keyspace
	seed   uint64
	dice   splitmix.Source

	clock     func() int64
	started   int64
	frozen    int64 // the time of the running command, once it has asked
	clockRead bool
	expiries  expiries

	used     int // bytes of data and of queued commands
	ceiling  int // the budget that Options set
	buffered int // bytes of all clients' unread input

	clients   []*Client // oldest first
	blocked   []*Client // in the order they blocked
	ready     []dbKey   // keys with waiters that the running command has filled
	pushes    []push
	followers [2]clientsByKey // by Topic
	resumed   []*Client       // woken clients whose streams hold more commands

	waitersHeld bool

	lastID  int
	changes int
	stats   stats
}

type stats struct{ connections, commands, expired int }

// New makes an empty engine with Redis's default settings.
func New(options Options) *Engine {
	e := &Engine{env: zset.NewEnv(), Config: defaultConfig, clock: options.Now, Lua: options.Lua, used: emptyFootprint}
	if e.clock == nil {
		e.clock = func() int64 { return 0 }
	}
	if e.ceiling = options.MaxMemory; e.ceiling <= 0 {
		e.ceiling = DefaultMaxMemory
	}
	e.Config.maxMemory = e.ceiling
	e.started = e.clock()
	e.Reseed(options.Seed)
	for i := range e.dbs {
		e.dbs[i], e.homes[i] = Database{index: i, keyspace: e.newKeyspace(uint8(i))}, &e.dbs[i]
	}
	return e
}

// Env is the settings that all the engine's sorted sets share.
func (e *Engine) Env() *zset.Env { return e.env }

// Seed is what new keys and random replies draw from.
func (e *Engine) Seed() uint64 { return e.seed }

// Reseed restarts the random replies and seeds the keys made from now on.
func (e *Engine) Reseed(seed uint64) { e.seed, e.dice = seed, splitmix.Source(seed) }

// Changes is a counter that grows whenever data or settings change.
func (e *Engine) Changes() int { return e.changes }

// Now stands still during a command or a transaction, so a key cannot expire halfway through.
func (e *Engine) Now() int64 {
	if !e.clockRead {
		e.frozen, e.clockRead = e.clock(), true
	}
	return e.frozen
}

// PeekNow is now for callers that may be outside any command, where nothing would thaw the clock.
func (e *Engine) PeekNow() int64 {
	if e.clockRead {
		return e.frozen
	}
	return e.clock()
}

const MsPerSecond = 1000
