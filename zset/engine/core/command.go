package core

import (
	"slices"
	"strings"

	"zset-playground/zset/ascii"
)

// Family is a group of commands, named as Redis names it.
type Family string

// The families that have no type of value. Each of the others is named by its package.
const (
	FamilyKey         Family = "generic"
	FamilyTransaction Family = "transactions"
	FamilyConnection  Family = "connection"
	FamilyPubSub      Family = "pubsub"
	FamilyServer      Family = "server"
)

// Command is a row of the table that dispatch, COMMAND, the console's help and the reference all read.
type Command struct {
	Name        string // lower case; "config|get" for a subcommand
	Family      Family
	Arity       int    // arguments with the name; if negative, at least that many
	Syntax      string // what follows the name
	Complexity  Complexity
	Subcommands []Command

	ends        uint64 // of its name
	underscored bool   // so those do not settle it, since they fold case by one bit
	Flags       CommandFlags
	KeysAt      KeyLayout
	Run         func(c *Client, args [][]byte) // nil if a subcommand is required
}

type CommandFlags uint8

const (
	Writes CommandFlags = 1 << iota
	Grows               // refused once the budget is spent
	Blocks
	Fast
	Reads    // looks at data without naming a key
	Unqueued // runs at once inside MULTI
)

// KeyLayout says which arguments are keys.
type KeyLayout uint8

const (
	NoKeys KeyLayout = iota
	FirstKey
	SecondKey // after a subcommand
	FirstTwoKeys
	AllKeys
	AllButLastKeys
	PairedKeys
	CountedKeys       // numkeys key [key ...]
	SecondCountedKeys // timeout numkeys key [key ...]
	StoreCountedKeys  // destination numkeys key [key ...]
	FirstKeyAndStores // key ... [STORE destination|STOREDIST destination]
	AllButFirstKeys
	StreamKeys // ... STREAMS key [key ...] id [id ...]
	SortKeys   // key ... [STORE destination]
)

// KeyPositions has the keys at fixed places, where a negative last counts from the end, and the place of numkeys.
var KeyPositions = [...]struct{ First, Last, Step, Counter int }{
	NoKeys:            {},
	FirstKey:          {1, 1, 1, 0},
	SecondKey:         {2, 2, 1, 0},
	FirstTwoKeys:      {1, 2, 1, 0},
	AllKeys:           {1, -1, 1, 0},
	AllButLastKeys:    {1, -2, 1, 0},
	PairedKeys:        {1, -1, 2, 0},
	CountedKeys:       {0, 0, 0, 1},
	SecondCountedKeys: {0, 0, 0, 2},
	StoreCountedKeys:  {1, 1, 1, 2},
	FirstKeyAndStores: {1, 1, 1, 0},
	AllButFirstKeys:   {2, -1, 1, 0},
	StreamKeys:        {},
	SortKeys:          {1, 1, 1, 0},
}

// Moves says whether it takes the arguments to tell where the keys are.
func (at KeyLayout) Moves() bool {
	return KeyPositions[at].Counter > 0 || at == FirstKeyAndStores || at == StreamKeys || at == SortKeys
}

// streamKeys is the first half of what follows STREAMS.
func streamKeys(args [][]byte, from int) [][]byte {
	for i := from; i < len(args)-2; i++ {
		if rest := args[i+1:]; Is(args[i], "streams") {
			return rest[:len(rest)/2]
		}
	}
	return nil
}

// sortDestination is the key after SORT's last STORE, or none.
func sortDestination(args [][]byte) (keys [][]byte) {
	for i := 2; i < len(args)-1; i++ {
		switch arg := args[i]; {
		case Is(arg, "store"):
			keys = args[i+1 : i+2]
		case Is(arg, "limit"):
			i += 2
		case Is(arg, "get") || Is(arg, "by"):
			i++
		}
	}
	return keys
}

// Writes says whether the command may change data.
func (cmd *Command) Writes() bool { return cmd.Flags&Writes != 0 }

// OnlyReads says whether the command is marked as one that looks at data and changes none.
func (cmd *Command) OnlyReads() bool { return cmd.Flags&Reads != 0 }

// Blocks says whether the command may wait for a key.
func (cmd *Command) Blocks() bool { return cmd.Flags&Blocks != 0 }

// Keys picks the keys out of a command's arguments, of which the first is its name.
// It gives none when a count of keys is wrong.
func (cmd *Command) Keys(args [][]byte) (keys [][]byte) {
	at := KeyPositions[cmd.KeysAt]
	if at.Last < 0 {
		at.Last += len(args)
	}
	for i := at.First; i > 0 && i <= at.Last && i < len(args); i += at.Step {
		keys = append(keys, args[i])
	}
	if cmd.KeysAt == FirstKeyAndStores && cmd.Accepts(len(args)) {
		options := args[-cmd.Arity:]
		for _, word := range []string{"store", "storedist"} {
			if i := slices.IndexFunc(options, func(arg []byte) bool { return Is(arg, word) }); i >= 0 && i+1 < len(options) {
				keys = append(keys, options[i+1])
			}
		}
	}
	if cmd.KeysAt == StreamKeys {
		return streamKeys(args, -cmd.Arity-3) // the shortest form ends with STREAMS, a key and an id
	}
	if cmd.KeysAt == SortKeys && cmd.Writes() {
		keys = append(keys, sortDestination(args)...)
	}
	if at.Counter > 0 && at.Counter < len(args) {
		count, _ := ascii.ParseInt(args[at.Counter])
		rest := args[at.Counter+1:]
		if count < 1 || count > len(rest) {
			return nil
		}
		keys = append(keys, rest[:count]...)
	}
	return keys
}

// Resolve is the subcommand that the arguments name, or else the command itself.
func (cmd *Command) Resolve(args [][]byte) *Command {
	for i := 0; i < len(cmd.Subcommands) && len(args) > 1; i++ {
		if sub := &cmd.Subcommands[i]; ascii.EqualFold(args[1], sub.Name[len(cmd.Name)+1:]) {
			return sub
		}
	}
	return cmd
}

func (cmd *Command) Accepts(count int) bool {
	return count == cmd.Arity || cmd.Arity < 0 && count >= -cmd.Arity
}

// Title is the name as a manual shows it, such as "CONFIG GET".
func (cmd *Command) Title() string {
	title := ascii.Upper(cmd.Name)
	if name, subcommand, ok := strings.Cut(title, "|"); ok {
		return name + " " + subcommand
	}
	return title
}

// Usage is the title with the syntax, such as "CONFIG GET pattern [pattern ...]".
func (cmd *Command) Usage() string { return strings.TrimSuffix(cmd.Title()+" "+cmd.Syntax, " ") }

// Help lists the syntax of a command's subcommands.
func Help(c *Client, args [][]byte) {
	subcommands := Lookup(args[0]).Subcommands
	c.Out.Array(len(subcommands))
	for i := range subcommands {
		c.Out.Status(subcommands[i].Usage())
	}
}
