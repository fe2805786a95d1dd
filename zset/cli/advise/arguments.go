package advise

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/table"
)

// This file has the causes that lie in which arguments were given, and in what order.

func (a *attempt) misspeltOption() *hints.Hint {
	keywords := table.KeywordsOf(a.cmd)
	for i := a.named; i < len(a.args); i++ {
		arg := a.args[i]
		if a.roles[i] != "" && !a.misshapen(i) && a.roles[i] != "key" || i == a.named || chars.Span(arg, chars.IsDigit) > 0 {
			continue
		}
		if i+1 < len(a.args) { // WITH SCORES
			if joined := ascii.Upper(string(arg) + string(a.args[i+1])); chars.Among(strings.Join(keywords, " "), joined) {
				return a.offer(hints.New(hints.NearOption, hints.Shown(chars.JoinWords(a.args[i:i+2])), joined), a.replacing(i, i+2, []byte(joined)))
			}
		}
		for _, near := range append(table.Nearest(arg, keywords), guessed(arg)) {
			if near == "" || chars.Is(arg, near) {
				continue
			}
			hint, args := hints.New(hints.NearOption, hints.Shown(arg), near), a.replacing(i, i+1, []byte(near))
			// A long word that is one slip from an option was meant as it, even if more is wrong.
			if table.Valid(args) || a.roles[i] == "" && len(arg) > 4 && chars.Among(strings.Join(keywords, " "), near) {
				return a.offer(hint, args)
			}
		}
		if a.roles[i] != "key" {
			break
		}
	}
	return nil
}

// lateOption finds ZADD's options behind its pairs.
func (a *attempt) lateOption() *hints.Hint {
	end := len(a.args)
	for end > 2 && chars.Among("NX XX GT LT CH INCR", ascii.Upper(string(a.args[end-1]))) {
		end--
	}
	if a.cmd.Name != "zadd" || end == len(a.args) {
		return nil
	}
	args := append(append(a.args[:2:2], a.args[end:]...), a.args[2:end]...)
	return a.offerIfAccepted(hints.New(hints.OptionsFirst, hints.Shown(chars.JoinWords(a.args[end:]))), args)
}

// keyCount finds a numkeys that is missing or wrong.
func (a *attempt) keyCount() *hints.Hint {
	for i, role := range a.roles {
		if role != "numkeys" {
			continue
		}
		first := i + 1
		if a.misshapen(i) {
			first = i
		}
		end, keywords := first, strings.Join(table.KeywordsOf(a.cmd), " ")
		for end < len(a.args) && !chars.Among(keywords, ascii.Upper(string(a.args[end]))) {
			end++
		}
		count := strconv.Itoa(end - first)
		return a.offerIfAccepted(hints.New(hints.KeyCount, table.Title(a.cmd), count), a.replacing(i, first, []byte(count)))
	}
	return nil
}

// swapped finds a number and its text in each other's places.
func (a *attempt) swapped() *hints.Hint {
	args, moved := a.replacing(0, 0), false
	for i := a.named + 1; i+1 < len(args); i++ {
		numberFirst := a.misshapen(i) && a.shapeOf(i+1) == anyText && isNumber(args[i+1])
		numberLast := a.misshapen(i+1) && a.shapeOf(i) == anyText && a.roles[i] != "member" && isNumber(args[i])
		if numberFirst || numberLast {
			args[i], args[i+1], moved = args[i+1], args[i], true
			i++
		}
	}
	switch {
	case !moved || a.numberSpelling() != nil:
		return nil
	case a.cmd.Name == "zadd" || a.cmd.Name == "zincrby":
		return a.offerIfAccepted(hints.New(hints.ScoreFirst, table.Title(a.cmd)), args)
	}
	return a.offerIfAccepted(hints.New(hints.Syntax, a.cmd.Usage()), args)
}

// boundsForRanks finds scores or words where a command counts positions.
func (a *attempt) boundsForRanks() *hints.Hint {
	for i, role := range a.roles {
		if a.cmd.Name[0] != 'z' || role != "start" || i+1 == len(a.args) || a.shapeOf(i) != integer {
			continue
		}
		if !a.misshapen(i) && !a.misshapen(i+1) && !slices.ContainsFunc(a.args[i:], isLimit) {
			return nil
		}
		if hint := a.limitOnRanks(i); hint != nil {
			return hint
		}
		for _, by := range []string{"BYSCORE", "BYLEX"} {
			if args := a.by(by, i); table.Valid(args) {
				return a.offer(hints.New(hints.ByRank, table.Title(a.cmd), by), args)
			}
		}
	}
	return nil
}

func isLimit(arg []byte) bool { return chars.Is(arg, "limit") }

// limitOnRanks finds LIMIT after two ranks, which start at args[at]. The same page is a narrower range of ranks.
func (a *attempt) limitOnRanks(at int) *hints.Hint {
	limit := slices.IndexFunc(a.args[at:], isLimit) + at
	if limit < at+2 || limit+2 >= len(a.args) {
		return nil
	}
	var numbers [4]int
	for i, place := range []int{at, at + 1, limit + 1, limit + 2} {
		var ok bool
		if numbers[i], ok = ascii.ParseInt(a.args[place]); !ok || numbers[i] > math.MaxInt32 {
			return nil
		}
	}
	start, stop, offset, count := numbers[0], numbers[1], numbers[2], numbers[3]
	if a.suitScores(at, start, stop) {
		return nil
	}
	hint := hints.New(hints.LimitOnRanks)
	if start < 0 || stop < -1 || offset < 0 || count < 1 {
		return hint
	}
	last := start + offset + count - 1
	if stop >= 0 {
		last = min(last, stop)
	}
	args := a.replacing(limit, limit+3)
	args[at], args[at+1] = []byte(strconv.Itoa(start+offset)), []byte(strconv.Itoa(last))
	return a.offerIfAccepted(hint, args)
}

// suitScores says whether two whole numbers are more likely the ends of a range of scores than of ranks.
func (a *attempt) suitScores(at, start, stop int) bool {
	key, _ := a.e.Peek(a.db, a.args[at-1])
	if stop == -1 || key.Set == nil {
		return stop != -1 && start != 0
	}
	lowest, highest := scoreExtent(a.e.Env(), key.Set)
	low, high := min(start, stop), max(start, stop)
	return float64(low) <= highest && float64(high) >= lowest && (start > stop || start != 0 && stop >= key.Len || stop > 10*key.Len)
}

// by turns a range of ranks, which starts at args[start], into one BYSCORE or BYLEX.
func (a *attempt) by(by string, start int) [][]byte {
	args := a.replacing(0, 1, []byte(strings.TrimSuffix(table.Title(a.cmd), "BYRANK")+by))
	if strings.Contains(a.cmd.Syntax, by) {
		args = a.replacing(start+2, start+2, []byte(by))
	}
	if by == "BYLEX" {
		return a.inOrder(args, start, lexBound)
	}
	return a.inOrder(args, start, scoreBound)
}

// inOrder puts first the bound at which the command starts. The other way round, nothing would match.
func (a *attempt) inOrder(args [][]byte, at int, kind shape) [][]byte {
	if order := compareBounds(kind, args[at], args[at+1]); order != 0 && order < 0 == a.reverses() {
		args[at], args[at+1] = args[at+1], args[at]
	}
	return args
}

func (a *attempt) reverses() bool { return strings.HasPrefix(a.cmd.Name, "zrev") || a.has("REV") }

// relativeOrQuotes decides between two readings of too many arguments: another command was
// meant, or text with a space in it.
func (a *attempt) relativeOrQuotes() *hints.Hint {
	relative, likely := a.relative()
	quoted, text := a.unquoted()
	if quoted == nil {
		return relative
	}
	if key, _ := a.e.Peek(a.db, a.args[1]); key.Set != nil {
		_, member := key.Set.Peek(text)
		likely = likely && !member
	}
	if relative != nil && likely {
		return relative
	}
	return quoted
}

// unquoted joins the words that have no place to the text before them.
func (a *attempt) unquoted() (hint *hints.Hint, text []byte) {
	x, args := table.Expect(a.cmd), a.replacing(a.named, len(a.args))
	joining := false
	for _, arg := range a.args[a.named:] {
		keywords, value := x.Next()
		if joining && !chars.Among(strings.Join(keywords, " "), ascii.Upper(string(arg))) && (value == "" || value == "score" && !isNumber(arg)) {
			last := len(args) - 1
			args[last] = chars.JoinWords([][]byte{args[last], arg})
			text = args[last]
			continue
		}
		joining = chars.Among("member value message", x.Take(arg))
		args = append(args, arg)
	}
	if text == nil {
		return nil, nil
	}
	return a.offerIfAccepted(hints.New(hints.NeedsQuotes, hints.Shown(text)), args), text
}
