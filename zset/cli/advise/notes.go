package advise

import (
	"bytes"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"zset-playground/zset"
	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/table"
	"zset-playground/zset/engine"
	"zset-playground/zset/resp"
	"zset-playground/zset/score"
)

// surprise finds what is worth a quiet note after a right reply. Every line of a long paste
// comes through here, so each check starts with a cheap test.
func (a *attempt) surprise() *hints.Hint {
	if a.line.Hint != nil || a.cmd == nil || a.cmd.Family == engine.FamilyScripting {
		return a.line.Hint
	}
	if typed := a.line.Typed; !a.line.Bare || chars.Span(typed, isUnremarkable) < len(typed) {
		if hint := a.strayEnding(); hint != nil {
			return hint
		}
		if at := bytes.IndexByte(typed, '$'); at > 0 && typed[at-1] == ' ' && chars.HasPrefix(typed[at:], "$(") {
			return a.shellForm()
		}
		if bytes.Contains(typed, []byte(", ")) && !bytes.ContainsAny(typed, `"'“‘`) && a.examinable() {
			return a.commas()
		}
		if hint := a.hiddenInData(); hint != nil {
			return hint
		}
	}
	switch name := a.cmd.Name; {
	case a.cmd.Family != engine.FamilySortedSet:
		return nil
	case name == "zadd" || name == "zincrby":
		if hint := a.rounded(); hint != nil {
			return hint
		}
		return a.noTowers()
	case strings.Contains(name, "range") || strings.HasSuffix(name, "count"):
		return a.surprisingRange()
	}
	return nil
}

func isUnremarkable(b byte) bool { return b > ';' || b != ';' && b != '$' && b != ',' }

// hiddenInData finds a no-break space or an invisible mark that was pasted into a key or a
// member, which is then not the one that it looks like.
func (a *attempt) hiddenInData() *hints.Hint {
	hidden := func(r rune) bool { return r == 0xA0 || r == 0x202F || chars.IsStowaway(r) }
	if ascii.Valid(a.line.Typed) || !bytes.ContainsFunc(a.line.Typed, hidden) {
		return nil
	}
	args, at := a.mending(func(_ int, arg []byte) (cleaned []byte) {
		if !utf8.Valid(arg) {
			return arg
		}
		for _, r := range string(arg) {
			if !hidden(r) {
				cleaned = utf8.AppendRune(cleaned, r)
			} else if chars.IsSpace(r) {
				cleaned = append(cleaned, ' ')
			}
		}
		return cleaned
	})
	if at < 0 {
		return nil
	}
	return a.offer(hints.New(hints.Invisible, hints.Shown(a.args[at])), args)
}

// noTowers finds heights that were pinned for a set which the default limit keeps in a listpack.
func (a *attempt) noTowers() *hints.Hint {
	env := a.e.Env()
	if len(env.Heights) == 0 || env.MaxListpackEntries != zset.NewEnv().MaxListpackEntries || a.cmd.Name != "zadd" {
		return nil
	}
	if key, _ := a.e.Peek(a.db, a.args[1]); key.Encoding != "listpack" || !a.examinable() || !chars.HasPrefix(a.reply, ":") { // INCR would count twice
		return nil
	}
	hint := hints.New(hints.NoTowers, hints.Shown(a.args[1]), strconv.Itoa(env.MaxListpackEntries))
	return hint.Offering("CONFIG SET zset-max-listpack-entries 0\n" + a.line.Echo())
}

// exactUpTo is where doubles stop holding every integer.
const exactUpTo = 1 << 53

func (a *attempt) rounded() *hints.Hint {
	const shortest = len("9007199254740993")
	first := 2
	for first < len(a.args) && len(a.args[first]) <= len("INCR") && !isNumber(a.args[first]) {
		first++
	}
	for i := first; i < len(a.args); i += 2 {
		if text := a.args[i]; len(text) >= shortest {
			if value, ok := score.Parse(text); ok && loses(text, value) {
				return hints.New(hints.Rounded, hints.Shown(text), string(score.Append(nil, value)))
			}
		}
	}
	if len(a.reply) > len("$5\r\n1e+20") {
		sum, _, _ := resp.Parse(a.reply)
		if value, ok := score.Parse(sum.Text); ok && math.Abs(value) >= exactUpTo && !math.IsInf(value, 0) {
			return hints.New(hints.Inexact)
		}
	}
	return nil
}

// loses says whether a number written out in full has digits that its double does not hold.
func loses(text []byte, value float64) bool {
	whole, fraction, _ := bytes.Cut(bytes.TrimLeft(text, "+-0"), []byte("."))
	fraction = bytes.TrimRight(fraction, "0")
	if chars.Span(whole, chars.IsDigit) < len(whole) || chars.Span(fraction, chars.IsDigit) < len(fraction) {
		return false
	}
	if value = math.Abs(value); value < exactUpTo {
		return len(whole) > 0 && len(whole)+len(fraction) > 17 && !bytes.HasSuffix(text, score.Append(nil, value))
	}
	if n, err := strconv.ParseUint(string(whole), 10, 63); err == nil {
		return n != uint64(value) || len(fraction) > 0
	}
	return len(bytes.TrimRight(whole, "0")) > 15
}

func (a *attempt) surprisingRange() *hints.Hint {
	empty := chars.HasPrefix(a.reply, "*0\r") || chars.HasPrefix(a.reply, ":0\r")
	byLex := strings.Contains(a.cmd.Name, "lex") || len(a.args) > 4 && isLexBound(a.args[3])
	if !empty && !byLex || !a.examinable() {
		return nil
	}
	a.roles = table.RolesOf(a.cmd, a.named, a.args)
	at := 2
	if a.cmd.Name == "zrangestore" {
		at++
	}
	if at+1 >= len(a.args) {
		return nil
	}
	from, to, shape := a.args[at], a.args[at+1], a.shapeOf(at)
	reverse := a.reverses()
	if order := compareBounds(shape, from, to); empty && reverse && order < 0 {
		return a.offer(hints.New(hints.HighFirst, table.Title(a.cmd)), a.replacing(at, at+2, to, from))
	} else if empty && !reverse && order > 0 {
		return a.offer(hints.New(hints.LowFirst, table.Title(a.cmd)), a.replacing(at, at+2, to, from))
	}
	key, _ := a.e.Peek(a.db, a.args[at-1])
	if key.Set == nil {
		return nil
	}
	lowest, highest := scoreExtent(a.e.Env(), key.Set)
	if shape == lexBound && lowest != highest {
		return hints.New(hints.UnequalScores, hints.Shown(key.Name))
	}
	start, _ := ascii.ParseInt(from)
	stop, _ := ascii.ParseInt(to)
	low, high := min(start, stop), max(start, stop)
	fitsScores := low >= key.Len && float64(low) <= highest && float64(high) >= lowest
	if shape == integer && empty && !a.cmd.Writes() && fitsScores {
		args := a.by("BYSCORE", at)
		return a.offer(hints.New(hints.RanksAreNot, hints.Shown(from), hints.Shown(to), strconv.Itoa(key.Len)), args)
	}
	return nil
}

// scoreExtent looks at both ends of a set, unseen by the stage.
func scoreExtent(env *zset.Env, set *zset.Set) (lowest, highest float64) {
	recorder := env.Recorder
	env.Recorder = nil
	_, lowest = set.At(0)
	_, highest = set.At(set.Len() - 1)
	env.Recorder = recorder
	return lowest, highest
}

// compareBounds orders the two ends of a range of scores or of words. Other ends compare equal.
func compareBounds(kind shape, from, to []byte) int {
	x, _, _ := score.ParseBound(from)
	y, _, _ := score.ParseBound(to)
	switch {
	case kind == scoreBound && x < y:
		return -1
	case kind == scoreBound && x > y:
		return 1
	case kind != lexBound || !isLexBound(from) || !isLexBound(to) || bytes.Equal(from, to):
		return 0
	case from[0] == '-' || to[0] == '+':
		return -1
	case from[0] == '+' || to[0] == '-':
		return 1
	}
	return bytes.Compare(from[1:], to[1:])
}
