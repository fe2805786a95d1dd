package workspace

import "zset-playground/zset/engine"

const (
	// mostOwnTurns is for each command. A turn is a trip to the page, too dear for every line of a long paste.
	mostOwnTurns = 100
	// Below these, no command but LCS takes long.
	slowData  = 256 << 10 // bytes
	slowCount = 100_000
)

// needsOwnTurn finds the lines before which the page must have the script so far:
// a reset, and a command so long that Stop may kill the worker in it.
// It also keeps plain results out of the turn of a move, which could not mark only some of them as undone.
func (j *run) needsOwnTurn() bool {
	if j.next.IsDirective() {
		name := directiveName(j.next)
		return name == ":reset" || len(j.w.plain) > 0 && (name == ":undo" || name == ":redo")
	}
	if !j.w.options.Page || !j.w.update.Wrote || j.next.Args == nil {
		return false
	}
	command := resolve(j.next.Args)
	if !growsWithData(command) || j.ownTurns[command.Name] == mostOwnTurns || !j.mayTakeLong(command) {
		return false
	}
	if j.ownTurns == nil {
		j.ownTurns = map[string]int{}
	}
	j.ownTurns[command.Name]++
	return true
}

func (j *run) mayTakeLong(command *engine.Command) bool {
	return j.w.world.engine.UsedMemory() > slowData || command.Name == "lcs" || command.Family == engine.FamilyScripting ||
		largestNumber(j.next.Args) > slowCount
}
