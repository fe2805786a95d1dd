package table

// CommandEntry is a row of the command reference.
type CommandEntry struct {
	Name       string // "ZADD", "CONFIG GET" or ":fill"
	Family     string // Redis's name for the group, or "directive"
	Syntax     string // what follows the name
	Complexity string
}
