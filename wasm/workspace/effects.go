package workspace

import (
	"strconv"

	"zset-playground/zset/cli/read"
)

// journal is the engine's Journal for one line. A line may run many commands that write by chance,
// as a repeat or an EXEC does, so each effect has the number of its command among those.
type journal struct {
	given    savedReader // the :effect lines of a line that has run before
	commands int
	written  []byte // the :effect lines of this run, each after a line break
}

func (j *journal) Effects() (effects [][][]byte) {
	j.commands++
	for {
		ahead := j.given
		number, effect := readNumbered(ahead.nextText())
		if effect == nil || number > j.commands {
			return effects
		}
		if j.given = ahead; number == j.commands {
			effects = append(effects, effect)
		}
	}
}

func (j *journal) Record(effect [][]byte) {
	j.written = strconv.AppendInt(append(j.written, "\n"+markEffect...), int64(j.commands), 10)
	j.written = append(append(j.written, ' '), read.Join(effect)...)
}

// readNumbered reads an :effect or :failed line. It gives no words if the line is damaged.
func readNumbered(text []byte) (number int, words [][]byte) {
	var line read.Line
	if line.ReadExact(text); len(line.Args) < 3 {
		return 0, nil
	}
	if number, _ = strconv.Atoi(string(line.Args[1])); number < 1 {
		return 0, nil
	}
	return number, line.Args[2:]
}

// firstBadMark is the number of the first damaged line among those that follow a command, or 0.
func firstBadMark(lines []byte, after int) int {
	r := savedReader{rest: lines, number: after}
	for text := r.nextText(); text != nil; text = r.nextText() {
		if _, words := readNumbered(text); words == nil {
			return r.number
		}
	}
	return 0
}
