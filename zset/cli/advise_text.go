package cli

import (
	"bytes"
	"strings"
	"unicode/utf8"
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
		case visibleAt(text, 0) > 0:
			folded = append(folded, text[:size]...)
		}
		text = text[size:]
	}
	return folded
}

func (a *attempt) lookAlike() *Hint {
	args, at := a.mending(func(i int, arg []byte) []byte {
		_, size := utf8.DecodeRune(arg)
		switch folded := fold(arg); a.shapeOf(i) {
		case anyText:
		case lexBound:
			if mended := append(fold(arg[:size]), arg[size:]...); isLexBound(mended) {
				return mended
			}
		default:
			if isASCII(folded) {
				return folded
			}
		}
		return arg
	})
	if at < 0 {
		return nil
	}
	odd := a.args[at][asciiSpan(a.args[at]):]
	_, size := utf8.DecodeRune(odd)
	if len(fold(odd[:size])) == 0 {
		return a.offer(newHint(HintInvisible, shown(a.args[at])), args)
	}
	return a.offer(newHint(HintLookAlike, string(odd[:size]), string(fold(odd[:size]))), args)
}

// strayEnding finds the semicolon of SQL and the continuation mark of a shell.
func (a *attempt) strayEnding() *Hint {
	typed := a.line.typed
	if hasSuffix(typed, ` \`) && isAny(a.args[len(a.args)-1], `\`) {
		return newHint(HintBackslash)
	}
	for _, mark := range []string{";", "；"} {
		if hasSuffix(typed, mark) && hasSuffix(a.args[len(a.args)-1], mark) {
			return newHint(HintSemicolon).offering(string(trimBlanks(typed[:len(typed)-len(mark)])))
		}
	}
	return nil
}

// comment finds a remark that was read as arguments.
func (a *attempt) comment() *Hint {
	for i := a.named; i < len(a.args); i++ {
		_, marked := cutAny(a.args[i], "#", "//", "＃", "--", "/*", "->", "=>", "→", "（")
		if marked || hasPrefix(a.args[i], "(") && isEastAsian(firstRune(a.args[i][1:])) && a.shapeOf(i) != lexBound {
			if isEllipsis(a.args[i]) || len(nearest(a.args[i], keywordsOf(a.cmd))) > 0 || a.shapeOf(i) == anyText {
				continue
			}
			return a.offerIfAccepted(newHint(HintCommentSpace, shown(joinWords(a.args[i:]))), a.args[:i])
		}
	}
	return nil
}

func (a *attempt) severalCommands() *Hint {
	const mostTried = 50
	var lines []string
	from, tried := 0, 0
	for i := 1; i <= len(a.args) && tried < mostTried; i++ {
		if i < len(a.args) && !startsWithCommand(a.args[i]) || i == len(a.args) && from == 0 {
			continue
		}
		tried++
		part := append([][]byte(nil), a.args[from:i]...)
		if last := len(part) - 1; isAny(part[last], ";", "&&") {
			part = part[:last]
		} else {
			part[last] = bytes.TrimSuffix(part[last], []byte(";"))
		}
		if a.accepts(part) {
			lines, from = append(lines, Join(part)), i
		}
	}
	if from < len(a.args) {
		return nil
	}
	return newHint(HintSeveral).offering(strings.Join(lines, "\n"))
}

// placeholder finds a syntax summary that was pasted as if it were a command.
func (a *attempt) placeholder() *Hint {
	for i, arg := range a.args {
		bracketed := len(arg) > 1 && arg[0] == '[' && isLetter(arg[1]) && a.shapeOf(i) != lexBound && strings.Contains(a.cmd.Syntax, string(arg))
		if bracketed || isEllipsis(bytes.TrimRight(arg, "]")) || a.misshapen(i) && (is(arg, a.roles[i]) || is(a.args[1], "key") && is(arg, "score")) {
			return newHint(HintPlaceholder, shown(arg), a.cmd.Usage())
		}
	}
	return nil
}

// commas finds arguments that are separated as a programming language would have them.
func (a *attempt) commas() *Hint {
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
	return a.offerIfAccepted(newHint(HintCommas), args)
}
