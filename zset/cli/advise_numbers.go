package cli

import (
	"bytes"

	"zset-playground/zset/ascii"
	"zset-playground/zset/score"
)

// This file has the causes that lie in how a number or a bound is written.

func isNumber(text []byte) bool {
	_, ok := score.Parse(text)
	return ok
}

func isLexBound(text []byte) bool {
	return isAny(text, "-", "+") || hasPrefix(text, "[") || hasPrefix(text, "(")
}

// misshapen says whether a number or a bound was needed at a place, and is not there.
func (a *attempt) misshapen(i int) bool {
	arg, ok := a.args[i], true
	switch a.shapeOf(i) {
	case integer:
		_, ok = ascii.ParseInt(arg)
	case float:
		ok = isNumber(arg)
	case scoreBound:
		_, _, ok = score.ParseBound(arg)
	case lexBound:
		ok = isLexBound(arg)
	}
	return !ok
}

// numberSpelling finds the separators of everyday numbers: 1,5 and 1,000,000 and 1_000.
func (a *attempt) numberSpelling() *Hint {
	var id HintID
	args, at := a.mending(func(i int, arg []byte) []byte {
		if !a.misshapen(i) || a.shapeOf(i) == lexBound {
			return arg
		}
		mended, why := respell(arg)
		if number, _ := cutAny(mended, "("); !isNumber(number) {
			return arg
		}
		if id == "" {
			id = why
		}
		return mended
	})
	switch {
	case at < 0:
		return nil
	case id == HintEitherComma && a.shapeOf(at) == integer:
		id = HintGrouping
	}
	hint := newHint(id, shown(a.args[at]), shown(args[at]))
	if id == HintEitherComma {
		hint.Values = append(hint.Values, shown(bytes.Replace(a.args[at], []byte(","), []byte("."), 1)))
	}
	if !a.accepts(args) && a.commas() != nil {
		return nil
	}
	return a.offer(hint, args)
}

func respell(number []byte) ([]byte, HintID) {
	without := func(text []byte, marks string) (kept []byte) {
		for _, b := range text {
			if bytes.IndexByte([]byte(marks), b) < 0 {
				kept = append(kept, b)
			}
		}
		return kept
	}
	comma := bytes.LastIndexByte(number, ',')
	if comma < 0 || bytes.Count(number, []byte(",")) > 1 || bytes.LastIndexByte(number, '.') > comma {
		return without(number, ",_' "), HintGrouping
	}
	whole, fraction := number[:comma], number[comma+1:]
	if len(fraction) == 0 {
		return number, ""
	}
	if digits := bytes.TrimLeft(whole, "(+-"); len(fraction) == 3 && len(digits) <= 3 && !hasPrefix(digits, "0") {
		return without(number, ","), HintEitherComma
	}
	return append(append(without(whole, ". "), '.'), fraction...), HintDecimalComma
}

// bound finds a range's end in the notation of mathematics, or of the other kind of range.
func (a *attempt) bound() *Hint {
	id := HintScoreBound
	args, at := a.mending(func(i int, arg []byte) []byte {
		switch shape := a.shapeOf(i); {
		case !a.misshapen(i):
		case shape == lexBound && is(arg, "-inf"), shape == lexBound && is(arg, "+inf"):
			id = HintLexBound
			return arg[:1]
		case shape == lexBound:
			id = HintLexBound
			return append([]byte{'['}, arg...)
		case shape != scoreBound:
		case isAny(arg, "-") || is(arg, "min"):
			id = HintInfinity
			return []byte("-inf")
		case isAny(arg, "+") || is(arg, "max"):
			id = HintInfinity
			return []byte("+inf")
		case hasSuffix(arg, ")") || bytes.ContainsAny(arg, "<>") && !bytes.ContainsAny(arg, "="):
			return append([]byte{'('}, bytes.Trim(arg, "()<>")...)
		default:
			return bytes.Trim(arg, "[]<>=,")
		}
		return arg
	})
	if at < 0 {
		return nil
	}
	hint := newHint(id, shown(a.args[at]))
	if id == HintLexBound {
		return a.offer(hint, args)
	}
	return a.offerIfAccepted(hint, args)
}

func (a *attempt) notNumber() *Hint {
	for i := range a.args {
		if !a.misshapen(i) || !bytes.Contains(a.reply, []byte(" not a")) {
			continue
		}
		if a.shapeOf(i) == integer {
			return newHint(HintNotInteger, shown(a.args[i]), a.roles[i], a.cmd.Usage())
		}
		return newHint(HintNotNumber, shown(a.args[i]), a.roles[i], a.cmd.Usage())
	}
	return nil
}
