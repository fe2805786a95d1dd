package workspace

import (
	"bytes"
	"slices"
	"strings"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/read"
	"zset-playground/zset/engine"
)

// Work is counted in members made or visited, and in bytes written or printed.
const (
	expensiveWork = 2_500_000
	commandWork   = 10
	bytesPerWork  = 16
	hugeListpack  = 10_000
	loopWork      = expensiveWork / 20 // for a run of Lua that may take all its steps
)

// Estimate checks a script and says roughly what running it would take.
func Estimate(text []byte) ScriptCost {
	if len(text) > MaxScript {
		return ScriptCost{Refusal: notice(NoticeScriptTooLarge)}
	}
	reader, why := openText(text)
	if why != nil {
		return ScriptCost{Refusal: why}
	}
	var cost ScriptCost
	e := estimate{sizes: map[string]int{}, texts: map[string]textSize{}}
	for line := (read.Line{}); reader.Next(&line); {
		members := fillSize(&line) * line.Repeat
		cost.Members += members
		switch {
		case !line.IsDirective():
			cost.Commands += line.Repeat
			if !cost.Expensive && line.Args != nil {
				e.command(line.Args, line.Repeat)
			}
		case members > 0:
			cost.Commands += line.Repeat
			e.grow(line.Args[1], members)
		case directiveName(&line) == ":undo" || directiveName(&line) == ":redo":
			e.replays += e.work * line.Repeat
		}
		cost.Expensive = cost.Expensive || e.work+e.replays > expensiveWork
	}
	return cost
}

// estimate follows an upper bound on each key's size.
type estimate struct {
	work, replays int
	members       int // in all keys, which no union can exceed
	sizes         map[string]int
	texts         map[string]textSize
	linear        bool // listpacks may grow so large that each write is a long scan
	loops         bool // some Lua so far may run for long
}

func (e *estimate) grow(key []byte, members int) {
	size := min(e.sizes[string(key)]+members, 100*expensiveWork)
	e.sizes[string(key)], e.members = size, e.members+members
	if e.work += members; e.linear && size > hugeListpack {
		e.work += expensiveWork
	}
}

func (e *estimate) command(args [][]byte, repeat int) {
	e.work += commandWork * repeat
	command := resolve(args)
	if command == nil {
		return
	}
	keys, inputs := command.Keys(args), 0
	for _, key := range keys {
		inputs += e.sizes[string(key)]
	}
	made := len(args) / 2 * repeat
	switch name := command.Name; {
	case name == "config|set":
		e.linear = e.linear || largestNumber(args) > hugeListpack
	case command.Family == engine.FamilyScripting:
		if e.loops = e.loops || engine.NeedsLua(command) && slices.ContainsFunc(args, mayLoop); e.loops {
			e.work += loopWork * repeat
		}
		e.work += inputs / 4 * repeat
	case name == "setrange":
		made += largestNumber(args) / bytesPerWork
	case name == "setbit" || name == "bitfield":
		made += largestNumber(args) / 8 / bytesPerWork
	case name == "lcs":
		e.work += min(inputs*inputs, expensiveWork) * repeat
	case strings.Contains(name, "rand"):
		e.work += largestNumber(args) * repeat
	case strings.Contains(name, "range") && !command.Writes():
		e.work += inputs / 4 * repeat // most ranges are pages
	case growsWithData(command):
		e.work += inputs * repeat
	}
	e.countText(command, args, keys, repeat)
	if !command.Writes() || len(keys) == 0 {
		return
	}
	e.grow(keys[0], made)
	if strings.HasSuffix(command.Name, "store") {
		e.sizes[string(keys[0])] = min(inputs, e.members)
	} else if len(keys) == 2 { // COPY and RENAME
		e.sizes[string(keys[1])] = inputs
	}
}

func mayLoop(lua []byte) bool {
	return slices.ContainsFunc([]string{"while", "for", "function", "load", "rep"}, func(word string) bool {
		return bytes.Contains(lua, []byte(word))
	})
}

func largestNumber(args [][]byte) (largest int) {
	for _, arg := range args {
		if n, ok := ascii.ParseInt(arg); ok {
			largest = max(largest, n, -n)
		}
	}
	return min(largest, 100*expensiveWork)
}

// growsWithData says whether a command's time may depend on more than its arguments.
func growsWithData(command *engine.Command) bool {
	return command != nil && command.Complexity.GrowsWithData()
}
