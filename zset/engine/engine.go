// Package engine answers Redis commands as Redis 8.8 does, with no network, disk or clock of its own.
//
// The same seed, clock readings and commands always give the same replies.
// An engine and its clients must be used from one goroutine at a time.
//
// Package core below has the keyspace, the clients and the table. Each other package there is a family
// of commands, with its type of value if it has one, and table.go puts them together.
package engine

import "zset-playground/zset/engine/core"

// These are described in package core.
type (
	Engine   = core.Engine
	Options  = core.Options
	Observer = core.Observer
	Watcher  = core.Watcher
	Stored   = core.Stored
	Place    = core.Place
	Client   = core.Client
	Command  = core.Command
	Family   = core.Family
	CostNote = core.CostNote
	Key      = core.Key
	Item     = core.Item
	Type     = *core.Type
)

// These are described in package core.
const (
	Version          = core.Version
	Databases        = core.Databases
	DefaultMaxMemory = core.DefaultMaxMemory
	MaxReply         = core.MaxReply
	MaxPicks         = core.MaxPicks
	ErrOutOfMemory   = core.ErrOutOfMemory
)

// New makes an empty engine with Redis's default settings.
func New(options Options) *Engine { return core.New(options) }

// IsHTTP says that a stream is no Redis client's and must be closed.
func IsHTTP(args [][]byte) bool { return core.IsHTTP(args) }

// CloneArgs copies borrowed arguments.
func CloneArgs(args [][]byte) [][]byte { return core.CloneArgs(args) }
