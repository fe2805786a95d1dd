package advise

import (
	"bytes"
	"strings"

	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/print"
	"zset-playground/zset/cli/table"
)

// This file has the causes that lie in how tutorials write the current time.

// shellForm finds what a shell would have replaced, such as $(date +%s), which is several arguments here.
func (a *attempt) shellForm() *hints.Hint {
	for i, arg := range a.args {
		form, open := chars.CutAny(arg, "(")
		if len(form) < 2 || form[0] != '$' && form[0] != '`' || form[1] == '`' {
			continue
		}
		if _, certain := chars.CutAny(form, "$(|${|`"); !certain && (a.roles == nil || a.shapeOf(i) <= keyword || chars.IsDigit(form[1])) {
			continue
		}
		end := i + 1
		for ; end < min(len(a.args), i+12) && isUnclosed(form); end++ {
			form = chars.JoinWords([][]byte{form, a.args[end]})
		}
		clock := clockFor(string(form))
		if clock == "" {
			return hints.New(hints.Shell, hints.Shown(form))
		}
		return hints.New(hints.ShellClock, hints.Shown(form)).Offering(a.withClock(i, end, open, clock))
	}
	return nil
}

func isUnclosed(form []byte) bool {
	return bytes.Count(form, []byte("(")) > bytes.Count(form, []byte(")")) || bytes.Count(form, []byte("`"))%2 == 1
}

// withClock is the line with a clock form, which must stay unquoted, in place of args[from:to].
// It gives "" if the line would still fail.
func (a *attempt) withClock(from, to int, open bool, clock string) string {
	if open {
		clock = "(" + clock
	}
	if clock == "" || clock == "(" || !table.Valid(a.replacing(from, to, []byte("1"))) {
		return ""
	}
	text := append(append([]byte(a.line.With(a.args[:from])), ' '), clock...)
	for _, arg := range a.args[to:] {
		text = print.AppendArgument(append(text, ' '), arg, print.Readable)
	}
	return string(text)
}

func (a *attempt) clockForm() *hints.Hint {
	for i, arg := range a.args {
		form, open := chars.CutAny(arg, "(")
		mayBeTime := a.roles[i] == "score" || a.shapeOf(i) == scoreBound || strings.HasPrefix(a.roles[i], "unix-time")
		if !mayBeTime || !a.misshapen(i) || !mentionsTime(string(form)) || a.swapped() != nil {
			continue
		}
		end := i + 1 // now + 30 * 60
		for ; end+1 < len(a.args) && chars.IsAny(a.args[end], "+|-|*"); end += 2 {
			form = chars.JoinWords([][]byte{form, a.args[end], a.args[end+1]})
		}
		return hints.New(hints.ClockForm, hints.Shown(form)).Offering(a.withClock(i, end, open, clockFor(string(form))))
	}
	return nil
}
