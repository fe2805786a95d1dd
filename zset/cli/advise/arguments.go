package advise

import (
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
		for _, near := range append(nearest(arg, keywords), guessed(arg)) {
			if near == "" || chars.Is(arg, near) {
				continue
			}
			hint, args := hints.New(hints.NearOption, hints.Shown(arg), near), a.replacing(i, i+1, []byte(near))
			// A long word that is one slip from an option was meant as it, even if more is wrong.
			if a.accepts(args) || a.roles[i] == "" && len(arg) > 4 && chars.Among(strings.Join(keywords, " "), near) {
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
		if !a.misshapen(i) && !a.misshapen(i+1) && !a.has("LIMIT") {
			return nil
		}
		for _, by := range []string{"BYSCORE", "BYLEX"} {
			if args := a.by(by, i); a.accepts(args) {
				return a.offer(hints.New(hints.ByRank, table.Title(a.cmd), by), args)
			}
		}
	}
	return nil
}

// by turns a range of ranks, which starts at args[start], into one BYSCORE or BYLEX.
func (a *attempt) by(by string, start int) [][]byte {
	if strings.Contains(a.cmd.Syntax, by) {
		return a.replacing(start+2, start+2, []byte(by))
	}
	return a.replacing(0, 1, []byte(strings.TrimSuffix(table.Title(a.cmd), "BYRANK")+by))
}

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
