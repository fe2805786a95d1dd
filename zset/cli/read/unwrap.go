package read

import (
	"bytes"
	"slices"
	"strings"

	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/table"
)

// frame is a line without what stood before its command, and what that says of it.
type frame struct {
	text   []byte
	reason hints.HintID // why there is no command

	prompted bool // somebody typed it, so it is not prose
	listed   bool // it had a list mark, a label or a quotation mark, so it is not clean text
	terminal bool // it had a shell's prompt

	shell    bool // it called redis-cli
	repeat   int
	database []byte
	variable []byte // what a shell would have filled in

	joined int // where indented lines were joined that may be a remark instead, or 0
}

// unwrap takes off layers until it comes to a command, or to something that it does not know.
func unwrap(text []byte) *frame {
	const mostLayers = 6
	f := &frame{text: text, repeat: 1}
	for range mostLayers {
		if len(f.text) == 0 || f.reason != "" || table.StartsWithCommand(f.text) {
			break
		}
		if !(f.cutClient() || f.cutComment() || f.cutPrompt() || f.cutListMark() || f.cutCode() || f.cutMonitor() || f.cutLabel()) {
			break
		}
		f.text = chars.TrimBlanks(f.text)
	}
	switch {
	case f.reason != "":
	case len(f.text) > 0:
		f.text = chars.TrimBlanks(bytes.TrimSuffix(f.text, []byte("```")))
	case len(f.database) > 0:
		f.text, f.database = append([]byte("SELECT "), f.database...), nil
	case f.shell:
		f.reason = hints.PassedShell
	default:
		f.reason = hints.PassedMarkup
	}
	return f
}

func (f *frame) cutComment() bool {
	_, found := chars.CutAny(f.text, "#|//|＃|-- |<!--")
	if found = found || chars.HasPrefix(f.text, "/*") && chars.HasSuffix(f.text, "*/"); found {
		f.reason = hints.PassedComment
	}
	return found
}

// cutPrompt takes off redis-cli's prompt, such as "localhost:6379[2](TX)>", or a shell's.
func (f *frame) cutPrompt() bool {
	if rest, found := cutShellPrompt(f.text); found {
		f.text, f.prompted, f.terminal = rest, true, true
		return true
	}
	text, _ := chars.CutAny(f.text, "redis |valkey |not ")
	n := bytes.IndexFunc(text, func(r rune) bool { return r == '>' || r == '＞' || r == '<' || chars.IsBlank(r) })
	if n < 0 {
		return false
	}
	host, after := text[:n], text[n:]
	named := n > 0 && chars.Span(host, isHostByte) == n && host[n-1] != '-'
	addressed := bytes.IndexByte(host, ':') > 0 && strings.IndexByte("0123456789])", host[n-1]) >= 0 || chars.HasSuffix(host, "）")
	if addressed || chars.IsAny(host, "redis|valkey") {
		after = chars.SkipBlanks(after)
	}
	rest, found := chars.CutAny(after, ">>>|>|＞")
	switch {
	case !found || n > 0 && !named && !addressed:
		return false
	case chars.IsAny(host, "mysql|sqlite|postgres"):
		f.reason = hints.PassedShell
	case n > 0 || len(text) < len(f.text):
		f.prompted = true
	default: // alone, it may as well mark a quotation or a reply
		f.listed = true
	}
	f.text = rest
	return true
}

func isHostByte(b byte) bool {
	return chars.IsLetter(b) || chars.IsDigit(b) || strings.IndexByte(`.:-_/\[]()@`, b) >= 0
}

// cutListMark takes off a bullet or a number, if words or code follow.
func (f *frame) cutListMark() bool {
	rest, found := chars.CutAny(f.text, "- |* |+ |•|·|◦|▪|– ")
	open, _ := chars.CutAny(f.text, "(|（")
	if n := chars.Span(open, chars.IsDigit); n > 0 {
		rest, found = chars.CutAny(open[n:], ".|)|、|．|）")
	} else if r := chars.FirstRune(f.text); '①' <= r && r <= '⑳' {
		rest, found = f.text[len("①"):], true
	}
	if rest = chars.SkipBlanks(rest); !found || len(rest) == 0 || f.prompted {
		return false
	}
	if chars.IsDigit(rest[0]) && !unwrapsToPrompt(rest) || strings.IndexByte(`"'(`, rest[0]) >= 0 || chars.HasPrefix(rest, "“") {
		return false // an item of a reply, or a heading such as 5.1
	}
	if _, block, fenced := bytes.Cut(rest, []byte(" ```")); fenced { // a fence that lost its own line
		if _, command := chars.CutWord(block); table.StartsWithCommand(command) {
			rest = command
		}
	}
	f.text, f.listed = rest, true
	return true
}

func unwrapsToPrompt(text []byte) bool {
	f := &frame{text: text}
	return f.cutPrompt()
}

// cutCode unwraps a fence or inline code. Words after the code make it part of a sentence, unless a mark sets them off.
func (f *frame) cutCode() bool {
	if fence := chars.HasPrefix(f.text, "```") || chars.HasPrefix(f.text, "~~~"); fence {
		info := bytes.TrimLeft(f.text, "`~")
		if _, rest := chars.CutWord(info); bytes.IndexByte(info, '`') < 0 && !(len(rest) > 0 && table.StartsWithCommand(info)) {
			f.reason = hints.PassedMarkup
			return true
		}
	}
	code, rest, found := cutSpan(f.text)
	if !found {
		return false
	}
	if chars.HasSuffix(code, "：") || chars.HasSuffix(code, ":") { // in bold
		f.text, f.listed = slices.Concat(code, rest), true
		return true
	}
	_, setOff := chars.CutAny(rest, "：|:|-|–|—|(|（|#|//|=>|→")
	_, arguments := chars.CutWord(code)
	if f.text = code; len(rest) > 0 && (!setOff || len(arguments) == 0 || warns(rest)) {
		f.reason = hints.PassedProse
	}
	return true
}

// cutSpan splits off what Markdown or HTML marks at the start of a text.
func cutSpan(text []byte) (inside, rest []byte, found bool) {
	for _, marks := range [][2]string{{"```", "```"}, {"``", "``"}, {"`", "`"}, {"**", "**"}, {"<code>", "</code>"}} {
		if text, found = chars.CutAny(text, marks[0]); found {
			inside, rest, _ = bytes.Cut(text, []byte(marks[1]))
			return inside, chars.SkipBlanks(rest), true
		}
	}
	return nil, nil, false
}

// cutMonitor takes off what MONITOR prints before a command: 1700000000.123456 [0 127.0.0.1:52014]
func (f *frame) cutMonitor() bool {
	time, rest := chars.CutWord(f.text)
	client, command, found := bytes.Cut(rest, []byte(`] "`))
	if !found || len(time) < 12 || !chars.IsDigit(time[1]) || bytes.IndexByte(time, '.') < 0 || !chars.HasPrefix(client, "[") {
		return false
	}
	f.database, _ = chars.CutWord(client[1:])
	f.text, f.prompted = rest[len(rest)-len(command)-1:], true
	return true
}

// cutLabel takes off words that end in a colon and lead up to a command.
func (f *frame) cutLabel() bool {
	if rest, found := chars.CutAny(f.text, "："); found { // a directive typed with a Chinese keyboard
		f.text = append([]byte{':'}, rest...)
		return true
	}
	_, english := chars.CutAny(f.text, "Example:|Command:|Input:")
	if f.prompted || !f.listed && !english && !isEastAsianWord(f.text) {
		return false
	}
	at := bytes.IndexAny(f.text, ":：")
	if at <= 0 {
		return false
	}
	rest, _ := chars.CutAny(f.text[at:], ":|：")
	rest = chars.SkipBlanks(rest)
	if name, _ := chars.CutWord(bytes.TrimLeft(rest, "`")); !isWrittenAsCommand(bytes.TrimRight(name, "`")) && !chars.IsAny(name, "redis-cli") {
		return false
	}
	if label := f.text[:at]; warns(label) || bytes.Contains(label, []byte("。")) {
		f.reason = hints.PassedProse
	}
	f.text, f.listed = rest, true
	return true
}
