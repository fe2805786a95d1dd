package cli

import (
	"bytes"
	"strconv"
	"strings"

	"zset-playground/zset/ascii"
)

// This file has the causes that lie in how tutorials write the current time.

// shellForm finds what a shell would have replaced, such as $(date +%s), which is several arguments here.
func (a *attempt) shellForm() *Hint {
	for i, arg := range a.args {
		form, open := cutAny(arg, "(")
		if len(form) < 2 || form[0] != '$' && form[0] != '`' || form[1] == '`' {
			continue
		}
		if _, certain := cutAny(form, "$(", "${", "`"); !certain && (a.roles == nil || a.shapeOf(i) <= keyword || isDigit(form[1])) {
			continue
		}
		end := i + 1
		for ; end < min(len(a.args), i+12) && isUnclosed(form); end++ {
			form = joinWords([][]byte{form, a.args[end]})
		}
		clock := clockFor(string(form))
		if clock == "" {
			return newHint(HintShell, shown(form))
		}
		if open {
			clock = "(" + clock
		}
		return newHint(HintShellClock, shown(form)).offering(a.withClock(i, end, clock))
	}
	return nil
}

func isUnclosed(form []byte) bool {
	return bytes.Count(form, []byte("(")) > bytes.Count(form, []byte(")")) || bytes.Count(form, []byte("`"))%2 == 1
}

// withClock is the line with a clock form, which must stay unquoted, in place of args[from:to].
func (a *attempt) withClock(from, to int, clock string) string {
	text := append(append([]byte(a.line.with(a.args[:from])), ' '), clock...)
	for _, arg := range a.args[to:] {
		text = appendArgument(append(text, ' '), arg, readable)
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
	end := at + span([]byte(phrase[at:]), isDigit)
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

func (a *attempt) clockForm() *Hint {
	for i, arg := range a.args {
		form, open := cutAny(arg, "(")
		mayBeTime := a.roles[i] == "score" || a.shapeOf(i) == scoreBound || strings.HasPrefix(a.roles[i], "unix-time")
		if !mayBeTime || !a.misshapen(i) {
			continue
		}
		if clock := clockFor(string(form)); clock != "" && a.swapped() == nil {
			if open {
				clock = "(" + clock
			}
			return newHint(HintClockForm, shown(arg)).offering(a.withClock(i, i+1, clock))
		}
	}
	return nil
}
