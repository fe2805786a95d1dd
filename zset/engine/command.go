package engine

import (
	"strings"

	"zset-playground/zset/ascii"
)

// Family is a group of commands, named as Redis names it.
type Family string

// The families.
const (
	FamilySortedSet   Family = "sorted-set"
	FamilyString      Family = "string"
	FamilyHash        Family = "hash"
	FamilyList        Family = "list"
	FamilySet         Family = "set"
	FamilyKey         Family = "generic"
	FamilyTransaction Family = "transactions"
	FamilyConnection  Family = "connection"
	FamilyServer      Family = "server"
)

var families = []Family{
	FamilySortedSet, FamilyString, FamilyHash, FamilyList, FamilySet,
	FamilyKey, FamilyTransaction, FamilyConnection, FamilyServer,
}

// Command is a row of the table that dispatch, COMMAND, the console's help and the reference all read.
type Command struct {
	Name        string // lower case; "config|get" for a subcommand
	Family      Family
	Arity       int    // arguments with the name; if negative, at least that many
	Syntax      string // what follows the name
	Complexity  string
	Subcommands []Command

	ends  uint64 // of its name
	flags commandFlags
	keys  keyLayout
	run   func(c *Client, args [][]byte) // nil if a subcommand is required
}

type commandFlags uint8

const (
	writes commandFlags = 1 << iota
	grows               // refused once the budget is spent
	blocks
	fast
	reads    // looks at data without naming a key
	unqueued // runs at once inside MULTI
)

// keyLayout says which arguments are keys.
type keyLayout uint8

const (
	noKeys keyLayout = iota
	firstKey
	secondKey // after a subcommand
	firstTwoKeys
	allKeys
	allButLastKeys
	pairedKeys
	countedKeys       // numkeys key [key ...]
	secondCountedKeys // timeout numkeys key [key ...]
	storeCountedKeys  // destination numkeys key [key ...]
)

// keyPositions has the keys at fixed places, where a negative last counts from the end, and the place of numkeys.
var keyPositions = [...]struct{ first, last, step, counter int }{
	noKeys:            {},
	firstKey:          {1, 1, 1, 0},
	secondKey:         {2, 2, 1, 0},
	firstTwoKeys:      {1, 2, 1, 0},
	allKeys:           {1, -1, 1, 0},
	allButLastKeys:    {1, -2, 1, 0},
	pairedKeys:        {1, -1, 2, 0},
	countedKeys:       {0, 0, 0, 1},
	secondCountedKeys: {0, 0, 0, 2},
	storeCountedKeys:  {1, 1, 1, 2},
}

// Writes says whether the command may change data.
func (cmd *Command) Writes() bool { return cmd.flags&writes != 0 }

// Blocks says whether the command may wait for a key.
func (cmd *Command) Blocks() bool { return cmd.flags&blocks != 0 }

// Keys picks the keys out of a command's arguments, of which the first is its name.
// It gives none when a count of keys is wrong.
func (cmd *Command) Keys(args [][]byte) (keys [][]byte) {
	at := keyPositions[cmd.keys]
	if at.last < 0 {
		at.last += len(args)
	}
	for i := at.first; i > 0 && i <= at.last && i < len(args); i += at.step {
		keys = append(keys, args[i])
	}
	if at.counter > 0 && at.counter < len(args) {
		count, _ := ascii.ParseInt(args[at.counter])
		rest := args[at.counter+1:]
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

func (cmd *Command) accepts(count int) bool {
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
