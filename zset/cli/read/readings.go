package read

import (
	"bytes"
	"slices"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/table"
	"zset-playground/zset/engine"
)

const (
	longestWeighed = 1 << 20 // bytes of a line that may have more than one reading
	mostMarks      = 64
	mostCuts       = 3
)

// readings are the valid ways to read a line.
type readings struct {
	cuts  [][]byte // the line without a remark, or as several commands
	whole bool     // every word is an argument; not looked into unless there is a cut
	prose bool     // it is a sentence about a command
	talks bool     // the first cut drops words that no mark sets off
}

// readings finds those of a line. Whole is the line as redis-cli would read it.
func (r *Reader) readings(f *frame, whole *Line) readings {
	if whole.remark && !r.several { // a block that lost its line breaks, or a remark that mentions a command
		if lines, _ := lostBreaks(f.text); len(lines) == 2 && isValid(lines[0].text, f.shell) {
			return readings{cuts: [][]byte{slices.Concat(lines[0].text, []byte{'\n'}, lines[1].text)}, whole: true}
		}
	}
	return readingsOf(f, whole, r.several)
}

// readingsOf finds the readings that come from the words of a line, outside its comment.
func readingsOf(f *frame, whole *Line, several bool) (found readings) {
	if len(whole.Args) > 0 && !f.listed && f.joined == 0 && doubtful(whole.Args) == 0 {
		whole.clean = !describesSyntax(whole.Args, false)
		return found
	}
	if len(f.text) > longestWeighed {
		return found
	}
	words, starts := rawWords(f.text, f.shell)
	required := requiredOf(words)
	head := func(word, offset int) []byte { return chars.TrimBlanks(f.text[:starts[word]+offset]) }
	if found.whole = table.Valid(whole.Args) && !hasSentenceAsKey(whole.Args, words); f.joined > 0 {
		found.cuts = append(found.cuts, f.text[:f.joined])
	}

	kept, tried := words, 0
	for i := 0; i < len(words) && tried < mostMarks && len(found.cuts) < mostCuts; i++ {
		m := markIn(words, i, required, f.listed)
		if m.kind == noMark || m.kind == hashtag && found.whole || m.kind == nextCommand && !found.whole {
			continue
		}
		cut := head(i, m.offset)
		if tried++; !isValid(cut, f.shell) {
			continue
		}
		if len(found.cuts) == 0 {
			kept, _ = rawWords(cut, f.shell)
		}
		if m.kind == nextCommand {
			cut = apart(f.text, words, starts, required)
		}
		if found.cuts = append(found.cuts, cut); !isTag(words[i]) { // later marks are inside this remark
			break
		}
	}

	// What is left without the remark may still be a sentence.
	s := sentenceIn(kept, required, f.listed)
	if s.word == 0 || !table.StartsWithCommand(bytes.TrimLeft(f.text, "0123456789 ")) {
		return found
	}
	cut, fits := head(s.word, s.offset), found.whole || len(found.cuts) > 0
	valid := isValid(cut, f.shell)
	switch {
	case s.english && !several && !fits: // Redis's error and a hint say more
	case !f.prompted && (s.inKey || s.sure && (valid || !fits) || s.ends && valid && !fits):
		found.prose = true
	case valid:
		found.cuts, found.talks = append([][]byte{cut}, found.cuts...), !f.prompted
	}
	return found
}

// doubt says why a line must be held, or gives nil. Answers is the command whose reply is due here.
func (found *readings) doubt(f *frame, whole *Line, answers []byte) *hints.Hint {
	switch {
	case len(found.cuts) > 1 || len(found.cuts) == 1 && found.whole:
		first, _, several := bytes.Cut(found.cuts[0], []byte{'\n'})
		rest := chars.TrimBlanks(f.text[len(first):])
		if several {
			return hints.New(hints.HeldSeveral)
		} else if chars.IsAny(rest, ";|；") {
			return hints.New(hints.HeldSemicolon)
		}
		return hints.New(hints.HeldRemark, hints.Shown(rest))
	case found.talks && table.Changes(Split(found.cuts[0])):
		return hints.New(hints.HeldSentence)
	case len(found.cuts) > 0:
	case f.variable != nil && table.Valid(whole.Args):
		found.whole = true
		return hints.New(hints.HeldVariable, hints.Shown(f.variable))
	case answers != nil && table.Valid(whole.Args) && table.Changes(whole.Args) && mayReturnText(answers):
		found.whole = true
		return hints.New(hints.HeldReply, hints.Shown(answers))
	}
	return nil
}

func isValid(text []byte, shell bool) bool {
	var line Line
	line.parse(text, 1, shell)
	return table.Valid(line.Args)
}

func requiredOf(words [][]byte) int {
	if chars.StartsWithCount(words) {
		return 1 + requiredOf(words[1:2])
	}
	if cmd, _ := table.Resolve(words); cmd != nil {
		return table.Required(cmd)
	}
	return 1
}

func hasSentenceAsKey(args, words [][]byte) bool {
	cmd, _ := table.Resolve(args)
	for _, key := range cmd.Keys(args) {
		if hasPause(key) && !isQuoted(words[len(words)-1]) && !isQuoted(words[min(1, len(words)-1)]) {
			return true
		}
	}
	return false
}

// apart puts each of the commands that share a line on its own.
func apart(text []byte, words [][]byte, starts []int, required int) (lines []byte) {
	from := 0
	for i := range words {
		if m := markIn(words, i, required, false); m.kind == nextCommand {
			lines = append(append(lines, chars.TrimBlanks(text[from:starts[i]+m.offset])...), '\n')
			from = starts[i] + m.offset
			from += len(text[from:]) - len(bytes.TrimLeft(text[from:], ";& "))
		}
	}
	return append(lines, bytes.TrimSuffix(text[from:], []byte{';'})...)
}

// doubtful is the first argument at which a line might be cut, or 0.
func doubtful(args [][]byte) int {
	if cmd, _ := table.Resolve(args); cmd != nil {
		return doubtfulIn(args, table.Required(cmd))
	}
	return len(args)
}

func doubtfulIn(args [][]byte, required int) int {
	at, tried := 0, 0
	for i := 1; i < len(args) && at == 0; i++ {
		m := markIn(args, i, required, false)
		if m.kind == noMark {
			continue
		}
		if tried++; tried > mostMarks || m.offset > 0 || table.Valid(args[:i]) && (m.kind != hashtag || !table.Valid(args)) {
			at = i
		}
	}
	if s := sentenceIn(args, required, false); s.word > 0 && (at == 0 || s.word < at) {
		return s.word
	}
	return at
}

// isCalm is true, quickly, for most arguments in which doubtfulIn would find nothing. Every line comes through here.
func isCalm(cmd *engine.Command, args [][]byte, allASCII bool) bool {
	required := table.Required(cmd)
	paired := len(args) > required && (cmd.Name == "hset" || cmd.Name == "zadd" && len(args[2]) > 0 && chars.IsDigit(args[2][0]))
	for i := 1; i < len(args); i++ {
		word, optional := args[i], i >= required && !(paired && i%2 == 1)
		if len(word) == 0 {
			continue
		}
		switch first, last := word[0], word[len(word)-1]; {
		case !allASCII && !ascii.Valid(word): // Chinese, where a command needs an argument
			if optional || last == ';' || !chars.StartsHan(first) && first != '#' || hasWideMark(word) || i == 1 && (startsWithVerb(word) || isSubject(word)) {
				return false
			}
		case last == ';' || first == '|' || first >= 'a' && classOf(word) != dataWord:
			return false
		case optional && !chars.IsDigit(first) && first < 'a' && (!chars.IsUpper(first) || i+1 < len(args)):
			return false
		}
	}
	return true
}

// Runs says whether a line has a valid reading.
func Runs(text string) bool {
	var line Line
	r := Reader{text: []byte(text), lines: lineCursor{rest: []byte(text)}}
	return r.Next(&line) && (line.IsHeld() || table.Valid(line.Args))
}
