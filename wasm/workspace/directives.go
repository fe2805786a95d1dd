package workspace

import (
	"strconv"
	"strings"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/print"
	"zset-playground/zset/cli/read"
	"zset-playground/zset/geohash"
	"zset-playground/zset/score"
	"zset-playground/zset/skiplist"
)

const (
	maxPinnedHeights = 1000
	day              = 24 * 60 * 60 * 1000
	maxAdvance       = 100 * 365 * day
)

var replyOK = []byte("+OK\r\n")

func directiveName(line *read.Line) string { return ascii.Lower(string(line.Args[0])) }

func isDirective(line *read.Line, name string) bool {
	return line.IsDirective() && ascii.EqualFold(line.Args[0], name)
}

// direct runs the directives that a history keeps. Those about the history itself are the job's.
func (x *execution) direct() {
	e, args := x.world.engine, x.line.Args[1:]
	only := ""
	if len(args) == 1 {
		only = ascii.Lower(string(args[0]))
	}
	x.reply, x.changed = replyOK, true
	switch name := directiveName(x.line); name {
	case ":fill":
		x.startFill(args)
	case ":heights":
		x.pinHeights(args)
	case ":seed":
		if seed, ok := parseSeed(only); x.require(ok, NoticeUsage, ":seed number", ":seed 7") {
			e.Reseed(seed)
		}
	case ":rank":
		if x.require(only == "header" || only == "node", NoticeUsage, ":rank header|node", ":rank node") {
			e.Env().RankFromNode = only == "node"
		}
	case ":index":
		x.chooseIndex(only)
	case ":compare":
		x.chooseSecondIndex(only)
	case ":fanout":
		x.setFanout(only)
	case ":p":
		x.setChance(only)
	case ":advance":
		x.advance = parseDuration(only)
		x.require(x.advance > 0, NoticeDuration)
	case ":cancel":
		if x.changed = false; x.world.isBlocked(x.number) {
			x.world.client(x.number).Unblock()
		}
	case ":wake":
		x.changed = false
		e.WakeReady()
	case ":disconnect":
		x.changed = false
		x.world.disconnect(x.number)
	default:
		x.require(false, NoticeUnknownDirective, shorten(print.Label(name)))
	}
}

func (x *execution) require(ok bool, id NoticeID, values ...string) bool {
	if !ok {
		x.reply, x.changed, x.refusal = nil, false, notice(id, values...)
	}
	return ok
}

func (x *execution) startFill(args [][]byte) {
	var around *geohash.Place
	if len(args) == 4 && !x.marks.format1 {
		around = placeOf(args[2:])
	}
	if !x.require(len(args) != 4 || around != nil, NoticeUsage, ":fill key count longitude latitude", ":fill shops 1000 116.4 39.9") ||
		!x.require(len(args) == 2 || around != nil, NoticeUsage, ":fill key count", ":fill board 1000") ||
		!x.require(!x.world.client(x.number).InMulti(), NoticeInTransaction) {
		return
	}
	if count := fillCount(args[1]); x.require(count > 0, NoticeFillCount) {
		x.fill, x.reply = newFill(args[0], count, x.world.engine.Seed()), nil
		x.fill.around = around
		if !x.marks.waking {
			x.world.engine.HoldWaiters()
		}
	}
}

// fillCount is 0 unless the text is a count within the limit. It may be grouped: 1,000,000 or 1_000_000.
func fillCount(text []byte) int {
	digits := make([]byte, 0, 16)
	for i, b := range text {
		if isSeparator := (b == ',' || b == '_') && i > 0 && (len(text)-i)%4 == 0; !isSeparator {
			digits = append(digits, b)
		}
	}
	if count, err := strconv.Atoi(string(digits)); err == nil && 0 < count && count <= MaxFill {
		return count
	}
	return 0
}

func (x *execution) pinHeights(args [][]byte) {
	var heights []int
	for _, arg := range args {
		height, _ := strconv.Atoi(string(arg))
		if !x.require(1 <= height && height <= skiplist.MaxLevel && len(args) <= maxPinnedHeights, NoticeHeights) {
			return
		}
		heights = append(heights, height)
	}
	x.world.engine.Env().Heights = heights
}

func parseSeed(text string) (uint64, bool) {
	seed, err := strconv.ParseUint(text, 10, 64)
	return seed, err == nil
}

// parseDuration reads "90s", "1.5h" or "1h30m" as milliseconds. A bare number is seconds. It is 0 for anything else.
func parseDuration(text string) (total int64) {
	if strings.Trim(text, "0123456789.") == "" {
		text += "s"
	}
	for text != "" {
		afterNumber := strings.TrimLeft(text, "0123456789.")
		rest := strings.TrimLeft(afterNumber, "dhms")
		count, ok := score.Parse([]byte(text[:len(text)-len(afterNumber)]))
		unit := unitLength(afterNumber[:len(afterNumber)-len(rest)])
		if !ok || unit == 0 || count*unit > float64(maxAdvance-total) {
			return 0
		}
		total, text = total+int64(float64(count*unit)+0.5), rest
	}
	return total
}

func unitLength(unit string) float64 {
	switch unit {
	case "ms":
		return 1
	case "s":
		return 1000
	case "m":
		return 60 * 1000
	case "h":
		return 60 * 60 * 1000
	case "d":
		return day
	}
	return 0
}

// shorten makes a line fit in a sentence.
func shorten(text string) string {
	const longest = 60
	runes := 0
	for at := range text {
		if runes++; runes > longest {
			return text[:at] + "…"
		}
	}
	return text
}
