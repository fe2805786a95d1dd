package advise

import (
	"bytes"
	"strconv"
	"strings"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/print"
)

// This file has the causes that lie in how tutorials write the current time.

// shellForm finds what a shell would have replaced, such as $(date +%s), which is several arguments here.
func (a *attempt) shellForm() *hints.Hint {
	for i, arg := range a.args {
		form, open := chars.CutAny(arg, "(")
		if len(form) < 2 || form[0] != '$' && form[0] != '`' || form[1] == '`' {
			continue
		}
		if _, certain := chars.CutAny(form, "$(", "${", "`"); !certain && (a.roles == nil || a.shapeOf(i) <= keyword || chars.IsDigit(form[1])) {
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
		if open {
			clock = "(" + clock
		}
		return hints.New(hints.ShellClock, hints.Shown(form)).Offering(a.withClock(i, end, clock))
	}
	return nil
}

func isUnclosed(form []byte) bool {
	return bytes.Count(form, []byte("(")) > bytes.Count(form, []byte(")")) || bytes.Count(form, []byte("`"))%2 == 1
}

// withClock is the line with a clock form, which must stay unquoted, in place of args[from:to].
func (a *attempt) withClock(from, to int, clock string) string {
	text := append(append([]byte(a.line.With(a.args[:from])), ' '), clock...)
	for _, arg := range a.args[to:] {
		text = print.AppendArgument(append(text, ' '), arg, print.Readable)
	}
	return string(text)
}

// clockFor turns a phrase that means the time, such as "date -d '5 minutes ago' +%s" or
// "now+30", into a clock form. It gives "" for any other.
func clockFor(phrase string) string {
	phrase = ascii.Upper(phrase)
	mentions := func(words ...string) bool {
		for _, word := range words {
			if strings.Contains(phrase, word) {
				return true
			}
		}
		return false
	}
	if !mentions("DATE", "NOW", "TIME", "时间") {
		return ""
	}
	clock, perSecond := "<now", 1
	if mentions("%3N", "%S000", "_MS", "MILLI", "毫秒") {
		clock, perSecond = "<now_ms", 1000
		phrase = strings.Replace(strings.Replace(phrase, "%3N", "", 1), "%S000", "", 1)
	}
	at := strings.IndexAny(phrase, "0123456789")
	if at < 0 {
		return clock + ">"
	}
	end := at + chars.Span([]byte(phrase[at:]), chars.IsDigit)
	offset, _ := strconv.Atoi(phrase[at:min(end, at+9)])
	if unit := strings.TrimLeft(phrase[end:], " "); unit != "" && !strings.HasPrefix(unit, "MS") {
		if i := strings.IndexByte("SMHDW", unit[0]); i >= 0 {
			offset *= perSecond * []int{1, 60, 3600, 86400, 604800}[i]
		}
	}
	sign := "+"
	if mentions("AGO") || strings.HasSuffix(strings.TrimRight(phrase[:at], " "), "-") {
		sign = "-"
	}
	return clock + sign + strconv.Itoa(offset) + ">"
}

func (a *attempt) clockForm() *hints.Hint {
	for i, arg := range a.args {
		form, open := chars.CutAny(arg, "(")
		mayBeTime := a.roles[i] == "score" || a.shapeOf(i) == scoreBound || strings.HasPrefix(a.roles[i], "unix-time")
		if !mayBeTime || !a.misshapen(i) {
			continue
		}
		if clock := clockFor(string(form)); clock != "" && a.swapped() == nil {
			if open {
				clock = "(" + clock
			}
			return hints.New(hints.ClockForm, hints.Shown(arg)).Offering(a.withClock(i, i+1, clock))
		}
	}
	return nil
}
