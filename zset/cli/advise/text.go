package advise

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/print"
	"zset-playground/zset/cli/read"
	"zset-playground/zset/cli/table"
)

// This file has the causes that come from where the text was copied or how it was typed.

// twinLetters pairs characters with the ASCII that they are taken for.
const twinLetters = "‐-‑-‒-–-—-―-−-﹣-ー-【[〔(】]。.、,АAВBЕEКKМMНHОOРPСCТTХXаaеeоoрpсcхxΑAΒBΕEΖZΙIΝNΟOİIıi"

// fold spells text in ASCII where its characters only look like ASCII, and drops invisible ones.
func fold(text []byte) (folded []byte) {
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		switch at := strings.IndexRune(twinLetters, r); {
		case size == 1:
			folded = append(folded, text[0])
		case 0xFF01 <= r && r <= 0xFF5E:
			folded = append(folded, byte(r-0xFF01+'!'))
		case r == '∞':
			folded = append(folded, "inf"...)
		case at >= 0:
			folded = append(folded, twinLetters[at+size])
		case print.VisibleAt(text, 0) > 0:
			folded = append(folded, text[:size]...)
		}
		text = text[size:]
	}
	return folded
}

func (a *attempt) lookAlike() *hints.Hint {
	args, at := a.mending(func(i int, arg []byte) []byte {
		_, size := utf8.DecodeRune(arg)
		switch folded := fold(arg); a.shapeOf(i) {
		case anyText:
		case lexBound:
			if mended := append(fold(arg[:size]), arg[size:]...); isLexBound(mended) {
				return mended
			}
		default:
			if ascii.Valid(folded) {
				return folded
			}
		}
		return arg
	})
	if at < 0 {
		return nil
	}
	odd := a.args[at][chars.ASCIISpan(a.args[at]):]
	_, size := utf8.DecodeRune(odd)
	if len(fold(odd[:size])) == 0 {
		return a.offer(hints.New(hints.Invisible, hints.Shown(a.args[at])), args)
	}
	return a.offer(hints.New(hints.LookAlike, string(odd[:size]), string(fold(odd[:size]))), args)
}

// strayEnding finds the semicolon of SQL and the continuation mark of a shell.
func (a *attempt) strayEnding() *hints.Hint {
	typed := a.line.Typed
	if chars.HasSuffix(typed, ` \`) && chars.IsAny(a.args[len(a.args)-1], `\`) {
		return hints.New(hints.Backslash)
	}
	for _, mark := range []string{";", "；"} {
		if chars.HasSuffix(typed, mark) && chars.HasSuffix(a.args[len(a.args)-1], mark) {
			return hints.New(hints.Semicolon).Offering(string(chars.TrimBlanks(typed[:len(typed)-len(mark)])))
		}
	}
	return nil
}

func (a *attempt) severalCommands() *hints.Hint {
	const mostTried = 50
	var lines []string
	from, tried := 0, 0
	for i := 1; i <= len(a.args) && tried < mostTried; i++ {
		if i < len(a.args) && !table.StartsWithCommand(a.args[i]) || i == len(a.args) && from == 0 {
			continue
		}
		tried++
		part := append([][]byte(nil), a.args[from:i]...)
		if last := len(part) - 1; chars.IsAny(part[last], ";|&&") {
			part = part[:last]
		} else {
			part[last] = bytes.TrimSuffix(part[last], []byte(";"))
		}
		if table.Valid(part) {
			lines, from = append(lines, read.Join(part)), i
		}
	}
	if from < len(a.args) {
		return nil
	}
	return hints.New(hints.Several).Offering(strings.Join(lines, "\n"))
}

// placeholder finds a syntax summary that was pasted as if it were a command.
func (a *attempt) placeholder() *hints.Hint {
	for i, arg := range a.args {
		bracketed := len(arg) > 1 && arg[0] == '[' && chars.IsLetter(arg[1]) && a.shapeOf(i) != lexBound && strings.Contains(a.cmd.Syntax, string(arg))
		if bracketed || chars.IsEllipsis(bytes.TrimRight(arg, "]")) || a.misshapen(i) && (chars.Is(arg, a.roles[i]) || chars.Is(a.args[1], "key") && chars.Is(arg, "score")) {
			return hints.New(hints.Placeholder, hints.Shown(arg), a.cmd.Usage())
		}
	}
	return nil
}

// commas finds arguments that are separated as a programming language would have them.
func (a *attempt) commas() *hints.Hint {
	var args [][]byte
	found := false
	for _, arg := range a.args {
		found = found || bytes.ContainsAny(arg, ",，")
		if parts := bytes.FieldsFunc(arg, func(r rune) bool { return r == ',' || r == '，' }); len(arg) > 0 {
			args = append(args, parts...)
		} else {
			args = append(args, arg)
		}
	}
	if !found {
		return nil
	}
	return a.offerIfAccepted(hints.New(hints.Commas), args)
}
