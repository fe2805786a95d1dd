package engine

import (
	"zset-playground/zset/engine/bitmaps"
	"zset-playground/zset/engine/commandinfo"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/geo"
	"zset-playground/zset/engine/hashes"
	"zset-playground/zset/engine/hyperloglog"
	"zset-playground/zset/engine/keys"
	"zset-playground/zset/engine/lists"
	"zset-playground/zset/engine/pubsub"
	"zset-playground/zset/engine/scripts"
	"zset-playground/zset/engine/sets"
	"zset-playground/zset/engine/sortedsets"
	"zset-playground/zset/engine/sorting"
	"zset-playground/zset/engine/streams"
	"zset-playground/zset/engine/strings"
)

// The table: a line for each package of commands, in the order of the reference.
func init() {
	core.Register(sortedsets.Family, sortedsets.Commands)
	core.Register(strings.Family, strings.Commands)
	core.Register(hashes.Family, hashes.Commands)
	core.Register(lists.Family, lists.Commands)
	core.Register(sets.Family, sets.Commands)
	core.Register(geo.Family, geo.Commands)
	core.Register(streams.Family, streams.Commands)
	core.Register(bitmaps.Family, bitmaps.Commands)
	core.Register(hyperloglog.Family, hyperloglog.Commands)
	core.Register(pubsub.Family, pubsub.Commands)
	core.Register(FamilyKey, keys.Commands)
	core.Register(FamilyKey, sorting.Commands)
	core.Register(FamilyKey, sortedsets.DumpCommands)
	core.Register(FamilyTransaction, core.TransactionCommands)
	core.Register(scripts.Family, scripts.Commands)
	core.Register(FamilyConnection, core.ConnectionCommands)
	core.Register(FamilyConnection, core.ClientCommands)
	core.Register(FamilyServer, core.ServerCommands)
	core.Register(FamilyServer, core.DatabaseCommands)
	core.Register(FamilyServer, keys.MemoryCommands)
	core.Register(FamilyServer, commandinfo.Commands)
}

// The families that other packages ask for by name.
const (
	FamilySortedSet   = sortedsets.Family
	FamilyString      = strings.Family
	FamilyHash        = hashes.Family
	FamilyList        = lists.Family
	FamilySet         = sets.Family
	FamilyScripting   = scripts.Family
	FamilyKey         = core.FamilyKey
	FamilyTransaction = core.FamilyTransaction
	FamilyConnection  = core.FamilyConnection
	FamilyServer      = core.FamilyServer
)

// The types that other packages ask for by name.
var (
	TypeString    = strings.Type
	TypeHash      = hashes.Type
	TypeList      = lists.Type
	TypeSet       = sets.Type
	TypeStream    = streams.Type
	TypeSortedSet = sortedsets.Type
)

// Lookup finds a command by its name in any case, or gives nil.
func Lookup(name []byte) *Command { return core.Lookup(name) }

// Commands lists the table by family, then by name.
func Commands() []*Command { return core.Commands() }

// ErrNoLua is the reply to a script in an engine without Options.Lua.
const ErrNoLua = scripts.ErrNoLua

// NeedsLua says whether a command, which may be nil, compiles a script.
func NeedsLua(cmd *Command) bool { return scripts.NeedsLua(cmd) }
