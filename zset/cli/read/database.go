package read

import (
	"strconv"

	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/print"
	"zset-playground/zset/cli/table"
)

// visit runs a line in the database that redis-cli was told to use, between two SELECTs.
// It gives the first line to run, and queues the others.
func (r *Reader) visit(database []byte, line Line) Line {
	here := "0"
	if r.Database != nil {
		here = strconv.Itoa(r.Database())
	}
	if string(database) == here {
		return line
	}
	there := r.selecting(database)
	// Where SELECT fails, the line must not run in some other database.
	if chars.HasPrefix(table.Rehearse(there.Args), "+") {
		r.queued = []Line{line, r.selecting([]byte(here))}
	}
	return there
}

func (r *Reader) selecting(database []byte) Line {
	args := [][]byte{[]byte("SELECT"), database}
	return Line{Number: r.lines.number, Args: args, Repeat: 1, Typed: []byte(print.Join(args))}
}
