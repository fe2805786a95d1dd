package table

import "zset-playground/zset/engine"

// CommandEntry is a row of the command reference.
type CommandEntry struct {
	Name       string // "ZADD", "CONFIG GET" or ":fill"
	Family     string // Redis's name for the group, or "directive"
	Syntax     string // what follows the name
	Complexity string // in English: the formula with its note
	Formula    string
	Note       engine.CostNote // empty if there is none
}
