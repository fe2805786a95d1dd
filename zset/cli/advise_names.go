package cli

import (
	"bytes"
	"strings"

	"zset-playground/zset/ascii"
	"zset-playground/zset/engine"
)

// guesses are names that learners expect from other languages and other types.
const guesses = "ZLEN=ZCARD ZSIZE=ZCARD ZLENGTH=ZCARD ZDEL=ZREM ZDELETE=ZREM ZREMOVE=ZREM ZGET=ZSCORE ZSET=ZADD ZPUT=ZADD " +
	"ZINSERT=ZADD ZINCR=ZINCRBY ZPOP=ZPOPMIN ZISMEMBER=ZSCORE ZEXISTS=ZSCORE SLEN=SCARD SDEL=SREM HREM=HDEL HADD=HSET " +
	"DELETE=DEL REMOVE=DEL FLUSH=FLUSHDB EXIT=QUIT DESC=REV REVERSE=REV SCORES=WITHSCORES"

func guessed(word []byte) string {
	for pair := range strings.SplitSeq(guesses, " ") {
		if from, to, _ := strings.Cut(pair, "="); is(word, from) {
			return to
		}
	}
	return ""
}

func (a *attempt) unknownName() *Hint {
	name, typed := a.args[0], a.line.typed
	known := func(args [][]byte) bool {
		cmd, _ := resolve(args)
		return cmd != nil
	}
	if folded := a.replacing(0, 1, fold(name)); known(folded) {
		mended := *a
		mended.cmd, mended.named = resolve(folded)
		mended.roles = rolesOf(mended.cmd, mended.named, folded)
		return mended.lookAlike()
	}
	if bare := bytes.TrimRight(name, ";"); len(a.args) == 1 && known([][]byte{bare}) {
		return newHint(HintSemicolon).offering(string(bare))
	}
	if isElsewhere(ascii.Upper(string(name))) {
		return newHint(HintOutside, shown([]byte(ascii.Upper(string(name)))))
	}
	if is(name, "help") || is(name, "clear") {
		return newHint(HintConsoleOnly, ascii.Upper(string(name)))
	}
	if colon := a.replacing(0, 1, append([]byte{':'}, name...)); known(colon) {
		return a.offer(newHint(HintDirectiveColon, string(colon[0])), colon)
	}
	if first, rest := cutWord(name); len(rest) > 0 && known([][]byte{first}) {
		return newHint(HintOneArgument).offering(string(appendPlain(nil, joinWords(a.args))))
	}
	if isOutput(typed) || len(a.args) == 1 && (hasPrefix(typed, `"`) || isDigit(typed[0])) {
		return newHint(HintReply)
	}
	if hint := a.nearName(known); hint != nil {
		return hint
	}
	if at := findCommand(typed); at > 0 && a.examinable() && a.accepts(split(typed[at:], false).args) {
		return newHint(HintProse, shown(trimBlanks(typed[:at]))).offering(string(typed[at:]))
	}
	if isDirective(name) {
		return nil // the workspace says which directives there are
	}
	return newHint(HintUnknownCommand, shown(name))
}

func (a *attempt) nearName(known func([][]byte) bool) *Hint {
	name := a.args[0]
	near := func(args [][]byte) *Hint {
		return a.offer(newHint(HintNearCommand, shown(name), string(args[0])), args)
	}
	if len(a.args) > 1 { // FLUSH ALL
		if joined := a.replacing(0, 2, []byte(ascii.Upper(string(name)+string(a.args[1])))); known(joined) {
			return near(joined)
		}
	}
	candidates := nearest(name, commandNames())
	if guess := guessed(name); engine.Lookup([]byte(guess)) != nil {
		candidates = []string{guess}
	}
	if isDirective(name) {
		if candidates = nearest(name, directiveNames()); engine.Lookup(name[1:]) != nil {
			candidates = []string{string(name[1:])}
		}
	}
	for _, candidate := range candidates {
		if args := a.replacing(0, 1, []byte(candidate)); len(candidates) > 1 && a.examinable() && a.accepts(args) {
			return near(args)
		}
	}
	if len(candidates) > 0 {
		return near(a.replacing(0, 1, []byte(candidates[0])))
	}
	for n := min(span(name, isLetter), len(name)-1, 20); n >= 3 && a.examinable(); n-- { // ZCARDboard
		if args := a.replacing(0, 1, name[:n], name[n:]); isUpper(name[n-1]) && !isUpper(name[n]) && known(args) && a.accepts(args) {
			return near(args)
		}
	}
	return nil
}

func (a *attempt) unknownSubcommand() *Hint {
	names := subcommandNames(a.cmd)
	if len(a.args) > 1 {
		if near := nearest(fold(a.args[1]), names); len(near) > 0 {
			return a.offer(newHint(HintNearOption, shown(a.args[1]), near[0]), a.replacing(1, 2, []byte(near[0])))
		}
	}
	return newHint(HintSubcommands, title(a.cmd), strings.Join(names, ", "))
}
