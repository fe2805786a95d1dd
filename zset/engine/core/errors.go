package core

import "zset-playground/zset/ascii"

// Redis's errors that several commands share.
const (
	ErrSyntax      = "ERR syntax error"
	ErrWrongType   = "WRONGTYPE Operation against a key holding the wrong kind of value"
	ErrNotInteger  = "ERR value is not an integer or out of range"
	ErrNotFloat    = "ERR value is not a valid float"
	ErrNotPositive = "ERR value is out of range, must be positive"
	ErrNoSuchKey   = "ERR no such key"
)

// Our own errors, for limits that Redis does not have.
const (
	errArgumentTooBig = "ERR argument exceeds the limit of 32 MiB"
	errRequestTooBig  = "ERR command exceeds the limit of 256 MiB or 4194304 arguments"
	ErrReplyTooBig    = "ERR reply exceeds the limit of 128 MiB"
	ErrTooManyPicks   = "ERR count exceeds the limit of 4194304 elements"
	errStillBlocked   = "ERR this client is still waiting in a blocking command"
)

// quotedBytes is how much of a client's own text an error repeats.
const quotedBytes = 128

// Check replies with an error unless ok, which it passes on.
func (c *Client) Check(ok bool, message string) bool {
	if !ok {
		c.Out.Error(message)
	}
	return ok
}

func (c *Client) ArityError() { c.Out.Error(wrongArity(c.Command)) }

func wrongArity(cmd *Command) string {
	return "ERR wrong number of arguments for '" + cmd.Name + "' command"
}

func unknownCommand(args [][]byte) string {
	message := "ERR unknown command '" + excerpt(args[0], quotedBytes) + "'"
	if len(args) == 1 {
		return message
	}
	quoted := ""
	for i := 1; i < len(args) && len(quoted) < quotedBytes; i++ {
		quoted += "'" + excerpt(args[i], quotedBytes-len(quoted)) + "' "
	}
	return message + ", with args beginning with: " + quoted
}

func unknownSubcommand(cmd *Command, name []byte) string {
	return "ERR unknown subcommand '" + excerpt(name, quotedBytes) + "'. Try " + ascii.Upper(cmd.Name) + " HELP."
}

// SubcommandSyntaxError is Redis's reply to bad options in some subcommands.
func (c *Client) SubcommandSyntaxError(args [][]byte) {
	c.Out.Error("ERR unknown subcommand or wrong number of arguments for '" + excerpt(args[1], quotedBytes) + "'. Try " +
		ascii.Upper(string(ascii.BeforeNUL(args[0]))) + " HELP.")
}

func excerpt(arg []byte, limit int) string {
	return string(ascii.BeforeNUL(arg[:min(len(arg), limit)]))
}

// ErrOutOfMemory is the reply to work that would pass the memory budget.
const ErrOutOfMemory = "OOM command not allowed when used memory > 'maxmemory'."
