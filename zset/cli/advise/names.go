package advise

import (
	"bytes"
	"strings"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/print"
	"zset-playground/zset/cli/read"
	"zset-playground/zset/cli/table"
	"zset-playground/zset/engine"
)

// guesses are names that learners expect from other languages and other types.
const guesses = "ZLEN=ZCARD ZSIZE=ZCARD ZLENGTH=ZCARD ZDEL=ZREM ZDELETE=ZREM ZREMOVE=ZREM ZGET=ZSCORE ZSET=ZADD ZPUT=ZADD " +
	"ZINSERT=ZADD ZINCR=ZINCRBY ZPOP=ZPOPMIN ZISMEMBER=ZSCORE ZEXISTS=ZSCORE SLEN=SCARD SDEL=SREM HREM=HDEL HADD=HSET " +
	"DELETE=DEL REMOVE=DEL FLUSH=FLUSHDB EXIT=QUIT DESC=REV REVERSE=REV SCORES=WITHSCORES"

func guessed(word []byte) string {
	for from, to, rest := cutPair(guesses); from != ""; from, to, rest = cutPair(rest) {
		if chars.Is(word, from) {
			return to
		}
	}
	return ""
}

// cutPair takes the first pair off a list such as "a=b c=d".
func cutPair(list string) (from, to, rest string) {
	pair, rest, _ := strings.Cut(list, " ")
	from, to, _ = strings.Cut(pair, "=")
	return from, to, rest
}

func (a *attempt) unknownName() *hints.Hint {
	name, typed := a.args[0], a.line.Typed
	known := func(args [][]byte) bool {
		cmd, _ := table.Resolve(args)
		return cmd != nil
	}
	if folded := a.replacing(0, 1, fold(name)); known(folded) {
		mended := *a
		mended.cmd, mended.named = table.Resolve(folded)
		mended.roles = table.RolesOf(mended.cmd, mended.named, folded)
		return mended.lookAlike()
	}
	if bare := bytes.TrimRight(name, ";"); len(a.args) == 1 && known([][]byte{bare}) {
		return hints.New(hints.Semicolon).Offering(string(bare))
	}
	if isLua(typed) {
		return hints.New(hints.BareLua)
	}
	if chars.Among("FUNCTION FCALL FCALL_RO", ascii.Upper(string(name))) {
		return hints.New(hints.Functions)
	}
	if table.IsElsewhere(ascii.Upper(string(name))) {
		return hints.New(hints.Outside, hints.Shown([]byte(ascii.Upper(string(name)))))
	}
	if chars.Is(name, "help") || chars.Is(name, "clear") {
		return hints.New(hints.ConsoleOnly, ascii.Upper(string(name)))
	}
	if colon := a.replacing(0, 1, append([]byte{':'}, name...)); known(colon) {
		return a.offer(hints.New(hints.DirectiveColon, string(colon[0])), colon)
	}
	if first, rest := chars.CutWord(name); len(rest) > 0 && known([][]byte{first}) {
		return hints.New(hints.OneArgument).Offering(string(print.AppendPlain(nil, chars.JoinWords(a.args))))
	}
	if read.IsOutput(typed) || len(a.args) == 1 && (chars.HasPrefix(typed, `"`) || chars.IsDigit(typed[0])) {
		return hints.New(hints.Reply)
	}
	if hint := a.nearName(known); hint != nil {
		return hint
	}
	if table.IsDirective(name) {
		return nil // the workspace says which directives there are
	}
	return hints.New(hints.UnknownCommand, hints.Shown(name))
}

func (a *attempt) nearName(known func([][]byte) bool) *hints.Hint {
	name := a.args[0]
	near := func(args [][]byte) *hints.Hint {
		hint := a.offer(hints.New(hints.NearCommand, hints.Shown(name), string(args[0])), args)
		if !read.Runs(hint.Fix) { // more is wrong than the name
			hint.Fix = ""
		}
		return hint
	}
	if len(a.args) > 1 { // FLUSH ALL
		if joined := a.replacing(0, 2, []byte(ascii.Upper(string(name)+string(a.args[1])))); known(joined) {
			return near(joined)
		}
	}
	candidates := table.Nearest(name, table.CommandNames())
	if guess := guessed(name); engine.Lookup([]byte(guess)) != nil {
		candidates = []string{guess}
	}
	if table.IsDirective(name) {
		if candidates = table.Nearest(name, table.DirectiveNames()); engine.Lookup(name[1:]) != nil {
			candidates = []string{string(name[1:])}
		}
	}
	for _, candidate := range candidates {
		if args := a.replacing(0, 1, []byte(candidate)); len(candidates) > 1 && a.examinable() && table.Valid(args) {
			return near(args)
		}
	}
	if len(candidates) > 0 {
		return near(a.replacing(0, 1, []byte(candidates[0])))
	}
	for n := min(chars.Span(name, chars.IsLetter), len(name)-1, 20); n >= 3 && a.examinable(); n-- { // ZCARDboard
		if args := a.replacing(0, 1, name[:n], name[n:]); chars.IsUpper(name[n-1]) && !chars.IsUpper(name[n]) && known(args) && table.Valid(args) {
			return near(args)
		}
	}
	return nil
}

func (a *attempt) unknownSubcommand() *hints.Hint {
	names := table.SubcommandNames(a.cmd)
	if len(a.args) > 1 {
		if near := table.Nearest(fold(a.args[1]), names); len(near) > 0 {
			return a.offer(hints.New(hints.NearOption, hints.Shown(a.args[1]), near[0]), a.replacing(1, 2, []byte(near[0])))
		}
	}
	return hints.New(hints.Subcommands, table.Title(a.cmd), strings.Join(names, ", "))
}
