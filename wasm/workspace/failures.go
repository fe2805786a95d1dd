package workspace

import (
	"bytes"
	"strconv"

	"zset-playground/zset/cli/read"
	"zset-playground/zset/engine"
)

// The errors that a release with more options, or with another count of memory, might not give.
var passingErrors = [...]string{
	"-OOM ", "-EXECABORT Transaction discarded because of: OOM ", "-ERR syntax error", "-ERR Unsupported option",
	"-ERR Unknown option", "-ERR CONFIG SET failed", "-ERR this engine ", "-ERR string exceeds",
}

// failures is the engine's Failures for one line. It numbers the line's runs, and the commands of its EXEC.
type failures struct {
	given    savedReader // the :failed lines of a line that has run before
	commands int
	written  []byte // the :failed lines of this run, each after a line break
}

func (f *failures) Next() string {
	if f.commands++; len(f.given.rest) == 0 {
		return ""
	}
	ahead := f.given
	number, message := readNumbered(ahead.nextText())
	if number != f.commands {
		return ""
	}
	f.given = ahead
	return string(message[0])
}

// Note leaves out a read's bad option, which changes nothing either way, and Lua, which may write before it fails.
func (f *failures) Note(command *engine.Command, reply []byte) {
	if command != nil && command.Family != engine.FamilyScripting && (mayChange(command) || hasPrefix(reply, "-OOM ")) {
		f.record(reply)
	}
}

// record keeps a reply if it is one of passingErrors.
func (f *failures) record(reply []byte) {
	for _, start := range passingErrors {
		if hasPrefix(reply, start) {
			f.written = strconv.AppendInt(append(f.written, "\n"+markFailed...), int64(f.commands), 10)
			f.written = append(append(f.written, ' '), read.Join([][]byte{errorText(reply)})...)
		}
	}
}

func errorText(reply []byte) []byte { return bytes.TrimSuffix(reply[1:], []byte("\r\n")) }
