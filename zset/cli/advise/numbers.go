package advise

import (
	"bytes"
	"slices"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/table"
	"zset-playground/zset/score"
)

// This file has the causes that lie in how a number or a bound is written.

func isNumber(text []byte) bool {
	_, ok := score.Parse(text)
	return ok
}

func isLexBound(text []byte) bool {
	return chars.IsAny(text, "-|+") || chars.HasPrefix(text, "[") || chars.HasPrefix(text, "(")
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
func (a *attempt) numberSpelling() *hints.Hint {
	var id hints.HintID
	args, at := a.mending(func(i int, arg []byte) []byte {
		if !a.misshapen(i) || a.shapeOf(i) == lexBound {
			return arg
		}
		mended, why := respell(arg)
		if number, _ := chars.CutAny(mended, "("); !isNumber(number) {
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
	case id == hints.EitherComma && a.shapeOf(at) == integer:
		id = hints.Grouping
	}
	hint := hints.New(id, hints.Shown(a.args[at]), hints.Shown(args[at]))
	if id == hints.EitherComma {
		hint.Values = append(hint.Values, hints.Shown(bytes.Replace(a.args[at], []byte(","), []byte("."), 1)))
	}
	if !table.Valid(args) && a.commas() != nil {
		return nil
	}
	return a.offer(hint, args)
}

func respell(number []byte) ([]byte, hints.HintID) {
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
		return without(number, ",_' "), hints.Grouping
	}
	whole, fraction := number[:comma], number[comma+1:]
	if len(fraction) == 0 {
		return number, ""
	}
	if digits := bytes.TrimLeft(whole, "(+-"); len(fraction) == 3 && len(digits) <= 3 && !chars.HasPrefix(digits, "0") {
		return without(number, ","), hints.EitherComma
	}
	return append(append(without(whole, ". "), '.'), fraction...), hints.DecimalComma
}

// bound finds a range's end in the notation of mathematics, or of the other kind of range.
func (a *attempt) bound() *hints.Hint {
	id := hints.ScoreBound
	args, at := a.mending(func(i int, arg []byte) []byte {
		switch shape := a.shapeOf(i); {
		case !a.misshapen(i):
		case shape == lexBound && chars.Is(arg, "-inf"), shape == lexBound && chars.Is(arg, "+inf"):
			id = hints.LexBound
			return arg[:1]
		case shape == lexBound:
			id = hints.LexBound
			return append([]byte{'['}, arg...)
		case shape != scoreBound:
		case chars.IsAny(arg, "-") || chars.Is(arg, "min"):
			id = hints.Infinity
			return []byte("-inf")
		case chars.IsAny(arg, "+") || chars.Is(arg, "max"):
			id = hints.Infinity
			return []byte("+inf")
		case chars.HasSuffix(arg, ")") || bytes.ContainsAny(arg, "<>") && !bytes.ContainsAny(arg, "="):
			return append([]byte{'('}, bytes.Trim(arg, "()<>")...)
		default:
			return bytes.Trim(arg, "[]<>=,")
		}
		return arg
	})
	if at < 0 {
		return nil
	}
	hint := hints.New(id, hints.Shown(a.args[at]))
	if first := slices.IndexFunc(a.roles, func(role string) bool { return chars.Among("min max start", role) }); first+1 < len(args) {
		args = a.inOrder(args, first, a.shapeOf(first))
	}
	if id == hints.LexBound {
		return a.offer(hint, args)
	}
	return a.offerIfAccepted(hint, args)
}

func (a *attempt) notNumber() *hints.Hint {
	for i := range a.args {
		if !a.misshapen(i) || !bytes.Contains(a.reply, []byte(" not a")) {
			continue
		}
		if a.shapeOf(i) == integer {
			return hints.New(hints.NotInteger, hints.Shown(a.args[i]), a.roles[i], a.cmd.Usage())
		}
		return hints.New(hints.NotNumber, hints.Shown(a.args[i]), a.roles[i], a.cmd.Usage())
	}
	return nil
}
