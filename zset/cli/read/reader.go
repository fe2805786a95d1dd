// Package read finds the commands in text as it is typed or pasted.
//
// Clean text is read exactly as redis-cli reads it. Any other line takes three steps:
//
//	unwrap    takes off what stands before the command: prompts, list marks, labels, redis-cli
//	aside     passes the line over if it is not a command at all
//	readings  lists the places where the command may end, and the command table says which are valid
//
// A line with one valid reading runs. A line with more is held until the learner picks one.
package read

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf8"

	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/table"
	"zset-playground/zset/collector"
)

const heldRefusal = "(error) Not run: this line can be read in more than one way"

// Reader finds the commands in text that was typed, pasted or read from a file.
type Reader struct {
	// Database says which one the lines so far have left selected. Without it, that is taken to be 0.
	Database func() int
	// Asks makes a held line the last, so that the rest of the text waits for the choice.
	Asks bool
	// Choices has a digit for each line that was held on an earlier reading of this text: the place of
	// the chosen reading, from 1, or 0 to pass the line over. What came before the last is not given again.
	Choices string
	// Earlier hears of each line that is not given again.
	Earlier func(*Line)
	Summary PasteSummary

	text        []byte
	lines       lineCursor
	several     bool   // there is more than one line, so some may be prose or replies
	shellScript *bool  // see isShellScript
	article     *bool  // see isArticle
	asked       asking // the last command that had a prompt
}

// NewReader refuses what is not UTF-8 text. The reader borrows text.
func NewReader(text []byte) (*Reader, *hints.Hint) {
	if at := firstNonText(text); at >= 0 {
		return nil, hints.New(hints.NotText, strconv.Itoa(bytes.Count(text[:at], []byte{'\n'})+1))
	}
	text = bytes.TrimSuffix(text, []byte{0x1A}) // how DOS ended a file
	several := bytes.ContainsAny(chars.TrimBlanks(text), "\r\n")
	return &Reader{text: text, lines: lineCursor{rest: text}, several: several}, nil
}

func firstNonText(text []byte) int {
	if at := bytes.IndexByte(text, 0); at >= 0 || utf8.Valid(text) {
		return at
	}
	for at := 0; ; {
		r, size := utf8.DecodeRune(text[at:])
		if r == utf8.RuneError && size == 1 {
			return at
		}
		at += size
	}
}

// Offset is how many bytes have been read.
func (r *Reader) Offset() int { return len(r.text) - len(r.lines.rest) }

// Next reads the next line that runs or is held, and uses its list of arguments again. It is false at the end.
// The lines that it passes over are in the Summary.
func (r *Reader) Next(line *Line) bool {
	for {
		p := r.lines.next()
		if p.text == nil {
			return false
		}
		found := r.read(p, line)
		if found && !line.IsHeld() {
			r.Summary.Ran++
		}
		if line.Number = r.lines.number; found && r.Choices == "" {
			return true
		} else if found && r.Earlier != nil {
			r.Earlier(line)
		}
		collector.Offer()
	}
}

// read is false if the line is passed over, or gives way to pieces that come next.
func (r *Reader) read(p piece, line *Line) bool {
	if p.settled || !p.terminal && chars.IsPlain(p.text) && r.asked.command == nil && !r.lines.mayContinue(p.text) {
		if line.parse(p.text, 1, false); p.settled || line.isClean() {
			return true
		}
	}
	if r.several && IsOutput(p.text) && !chars.IsDigit(p.text[0]) { // half of a transcript's lines
		r.asked = asking{}
		r.pass(p.text, hints.PassedReply)
		return false
	}
	f := unwrap(p.text)
	if whole := r.lines.wholeScript(p.text, f); whole != nil {
		p.text, f = whole, unwrap(whole)
	}
	if p.terminal && !f.shell {
		f.reason = hints.PassedShell
	} else if f.shell && p.text[0] == '#' && r.isShellScript() {
		f.reason = hints.PassedComment
	}
	answers := r.asked.isAnsweredBy(f, r.lines.number)
	if parts := r.unfold(p.text, f); parts != nil {
		r.lines.insert(parts)
		r.several = true
		return false
	}
	if f.reason == "" {
		r.lines.continued(f)
		r.cutShell(f)
		line.parse(f.text, f.repeat, f.shell)
		f.reason = r.aside(f, line, answers != nil)
	}
	var found readings
	if f.reason == "" {
		if found = r.readings(f, line); found.prose {
			f.reason = hints.PassedProse
		}
	}
	if f.reason != "" {
		r.asked.goOn(answers, f, r.lines.number)
		r.pass(p.text, f.reason)
		r.passLuaFence(p.text)
		return false
	}
	if f.prompted || f.listed && p.text[0] == '>' {
		r.asked = asking{f.text, r.lines.number}
	}
	if doubt := found.doubt(f, line, answers); doubt != nil {
		return r.hold(f, found, doubt, line)
	}
	if len(found.cuts) > 0 {
		line.parse(found.cuts[0], f.repeat, f.shell)
		if rest := f.text[len(found.cuts[0]):]; chars.IsAny(rest, ";|；") {
			line.Hint = hints.New(hints.Semicolon)
		}
	}
	if line.Args != nil && len(f.database) > 0 && string(f.database) != r.database() {
		r.lines.insert(settled(r.spell(f, line.Typed)))
		return false
	}
	return true
}

// hold offers a line's readings, or takes the one that has been chosen.
func (r *Reader) hold(f *frame, found readings, doubt *hints.Hint, line *Line) bool {
	for _, cut := range found.cuts {
		doubt.Choices = append(doubt.Choices, r.spell(f, cut))
	}
	if found.whole {
		doubt.Choices = append(doubt.Choices, r.spell(f, f.text))
	}
	if r.Choices != "" {
		if chosen := int(r.Choices[0] - '0'); 0 < chosen && chosen <= len(doubt.Choices) {
			r.lines.insert(settled(doubt.Choices[chosen-1]))
		} else {
			r.pass(f.text, hints.PassedByChoice)
		}
		r.Choices = r.Choices[1:]
		return false
	}
	r.Summary.Held++
	for r.Asks && r.lines.next().text != nil {
		r.Summary.Waiting++
	}
	line.refuse(heldRefusal, doubt)
	return true
}

func (r *Reader) database() string {
	if r.Database == nil {
		return "0"
	}
	return strconv.Itoa(r.Database())
}

// spell writes a reading as clean text. A command for another database stands between two SELECTs.
func (r *Reader) spell(f *frame, reading []byte) string {
	var lines []string
	for _, text := range bytes.Split(reading, []byte{'\n'}) {
		var line Line
		line.parse(text, f.repeat, f.shell)
		line.Bare = false // so that it gets the quotes which settle it
		lines = append(lines, line.Echo())
	}
	text := strings.Join(lines, "\n")
	if len(f.database) == 0 || string(f.database) == r.database() {
		return text
	}
	there := [][]byte{[]byte("SELECT"), f.database}
	if !table.Valid(there) { // the command must not run in some other database
		return Join(there)
	}
	return Join(there) + "\n" + text + "\nSELECT " + r.database()
}
