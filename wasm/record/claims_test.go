package record

import (
	"slices"
	"strconv"
	"strings"

	"zset-playground/visualize/skiplist"
	"zset-playground/visualize/story"
)

// claims say, for each kind of sentence, what must be so for it to be true.
var claims = map[story.Phrase]func(heard) bool{}

func claim(phrases string, holds func(heard) bool) {
	for phrase := range strings.FieldsSeq(phrases) {
		claims[story.Phrase(phrase)] = holds
	}
}

func (h heard) says(phrase story.Phrase) bool { return h.Say.ID == phrase }

func init() {
	claimOpenings()
	claimDict()
	claimSearches()
	claimRanges()
	claimWrites()
	claimBytes()
	claimAlgebra()
	claimKeys()
	claimMembers()
}

func claimOpenings() {
	claim("add increment", func(h heard) bool {
		increment := h.has("INCR") || h.has("ZINCRBY")
		return h.asked("member") && float(h.text("score")) == float(h.args[len(h.args)-2]) && increment == h.says("increment")
	})
	claim("askScore askScorePacked remove", func(h heard) bool { return h.asked("member") })
	claim("askRank askReverseRank", func(h heard) bool { return h.asked("member") && h.reverse() == h.says("askReverseRank") })
	claim("scan", func(h heard) bool { return h.Dict != nil && h.Skiplist.Dark })
	claim("scanPacked", func(h heard) bool { return h.reply[0] == "0" && len(h.reply) == 1+2*len(h.was) })
	claim("pick", func(h heard) bool { return h.was[h.number("rank")].member == h.reply[0] })
	claim("picked", func(h heard) bool { return h.pairAt("pair").member == h.reply[0] })
	claim("popMin popMax", func(h heard) bool { return 2*h.number("count") == len(h.reply) && h.has("ZPOPMAX") == h.says("popMax") })
	claim("ranks ranksReversed removeRanks", func(h heard) bool {
		return h.text("min") == h.args[2] && h.text("max") == h.args[3] && h.reverse() == h.says("ranksReversed")
	})
	claim("scores scoresReversed countScores removeScores members membersReversed countMembers removeMembers lexUnequal", func(h heard) bool {
		reversed := strings.HasSuffix(string(h.Say.ID), "Reversed")
		return h.text("min") == h.condition(false) && h.text("max") == h.condition(true) &&
			h.unordered() == h.says("lexUnequal") && (h.unordered() || reversed == h.reverse())
	})
}

// chain is the bucket that a sentence names, in each table that has it on stage.
func (h heard) chain() (members []string) {
	for _, table := range h.Dict.Tables {
		for _, bucket := range table.Buckets {
			for _, link := range bucket.Chain {
				if bucket.Role != story.Plain {
					members = append(members, wording.Brief(link.Member))
				}
			}
		}
	}
	return members
}

func claimDict() {
	claim("hash", func(h heard) bool { return h.asked("member") && h.text("hash") == h.Dict.Hash })
	claim("bucket", func(h heard) bool {
		hash, _ := strconv.ParseInt(h.Dict.Hash, 0, 64)
		return int(hash)%h.number("size") == h.number("bucket")
	})
	claim("chain", func(h heard) bool { return !h.asked("other") && slices.Contains(h.chain(), h.text("other")) })
	claim("dictHit", func(h heard) bool {
		return h.old("member") < 0 && h.now("member") >= 0 && len(h.args) > 8 || h.pairAt("member").score == h.text("score")
	})
	claim("scoreIs", func(h heard) bool { return h.asked("member") && h.text("score") == h.reply[0] })
	claim("dictMiss", func(h heard) bool { return h.old("member") < 0 })
	claim("dictEntry", func(h heard) bool { return h.old("member") < 0 && h.chain()[0] == h.text("member") })
	claim("dictRemoval", func(h heard) bool {
		return h.old("member") >= 0 && h.now("member") < 0 && !slices.Contains(h.chain(), h.text("member"))
	})
	claim("dictGrows", func(h heard) bool { return h.number("used") >= h.number("size") && h.number("new") > h.number("size") })
	claim("dictShrinks", func(h heard) bool { return h.number("used") <= h.number("new") && h.number("new") < h.number("size") })
	claim("rehash rehashEmpty", func(h heard) bool {
		return len(h.Dict.Tables) == 2 && h.Dict.RehashIndex >= h.number("bucket") && (h.number("count") == 0) == h.says("rehashEmpty")
	})
	claim("rehashDone", func(h heard) bool { return len(h.Dict.Tables) == 1 && h.Dict.Tables[0].Size == h.number("new") })
	claim("scanBucket scanEmpty", func(h heard) bool {
		return ledgerRow(h.Lane, story.SumCollected)-max(ledgerRow(h.previous, story.SumCollected), 0) == h.number("count") || len(h.Dict.Tables) == 2
	})
	claim("scanDone scanPaused", func(h heard) bool {
		return 1+2*h.number("count") == len(h.reply) && (h.reply[0] == "0") == h.says("scanDone")
	})
}

// searched is the list that a search runs over: a member whose score changes is out of it for its second search.
func (h heard) searched() sortedSet {
	if len(h.was) == h.Status.Length {
		return h.was
	}
	return slices.DeleteFunc(slices.Clone(h.was), func(p pair) bool { return p.member == h.last() })
}

// compared checks the place of the node that a search looks at, and gives it.
func (h heard) compared() (next pair, placed bool) {
	at := h.searched().find(h.text("next"))
	passed := wholeNumber(valueOf(h.Variables, "passed"))
	if h.Step == "drop" {
		passed += h.number("span")
	}
	return h.searched()[at], at+1 == h.number("reach") && at+1 == passed && h.text("level") == valueOf(h.Variables, "level")
}

// litLine works out the line that is lit, with a sentence's values.
func (h heard) litLine() (result int) {
	_, formula, _ := strings.Cut(english.Listings[h.Listing].Lines[h.Step], "return ")
	formula, _, _ = strings.Cut(strings.Replace(formula, "after", "passed", 1), ",")
	for i, term := range strings.Split(formula, " − ") {
		value := 1
		if term != "1" {
			value = h.number(term)
		}
		result += value * (1 - 2*min(i, 1))
	}
	return result
}

func claimSearches() {
	claim("startRank startBefore", func(h heard) bool { return h.number("level") == h.Status.Levels && h.old("sought") >= 0 })
	claim("startSearch", func(h heard) bool { return h.number("level") == h.Status.Levels && h.now("sought") >= 0 })
	claim("startCounting", func(h heard) bool { return h.number("level") == h.Status.Levels && h.number("sought") <= len(h.was) })
	claim("startOffset", func(h heard) bool {
		return h.number("offset") == h.offset() && h.offset() >= 10 && h.place(h.was, "from") == ledgerRow(h.Lane, story.SumPassed)
	})
	claim("startMin startMax", func(h heard) bool { return h.text("sought") == h.condition(h.says("startMax")) })
	comparisons := map[string]func(heard, pair) bool{
		"hop":               func(h heard, next pair) bool { return next.sortsBefore(h.sought()) },
		"drop":              func(h heard, next pair) bool { return h.sought().sortsBefore(next) },
		"hopTie":            func(h heard, next pair) bool { return next.ties(h.sought()) && next.member < h.last() },
		"dropTie":           func(h heard, next pair) bool { return next.ties(h.sought()) && next.member > h.last() },
		"hopFound dropSelf": func(h heard, next pair) bool { return next == h.sought() },
		"hopRank":           func(h heard, _ pair) bool { return h.number("reach") <= h.number("sought") },
		"dropRank":          func(h heard, _ pair) bool { return h.number("reach") > h.number("sought") },
		"hopMin dropMax":    func(h heard, next pair) bool { return !h.meets(next, h.text("sought")) },
		"dropMin hopMax":    func(h heard, next pair) bool { return h.meets(next, h.text("sought")) },
	}
	for phrases, holds := range comparisons {
		claim(phrases, func(h heard) bool {
			next, placed := h.compared()
			return placed && holds(h, next) && strings.HasPrefix(string(h.Say.ID), h.Step)
		})
	}
	claim("dropNull", func(h heard) bool {
		return slices.ContainsFunc(h.Skiplist.Columns, func(column skiplist.Column) bool {
			cells := column.Cells
			return len(cells) >= h.number("level") && cells[h.number("level")-1].Mark == "cursor" && cells[h.number("level")-1].To == len(h.Skiplist.Columns)
		})
	})
	claim("foundMin", func(h heard) bool {
		return h.unordered() || h.number("passed") == len(h.was)-h.meeting(h.text("bound"))
	})
	claim("foundMax", func(h heard) bool { return h.unordered() || h.number("passed") == h.meeting(h.text("bound")) })
	claim("descended climbed", func(h heard) bool {
		hops, passed := 0, 0
		for _, level := range h.Descent.Levels {
			hops, passed = hops+len(level.Hops), passed+level.Added
		}
		return hops == h.number("hops") && passed == h.number("passed") && h.Descent.Climbs == h.says("climbed")
	})
	claim("startClimb", func(h heard) bool { return h.asked("member") })
	claim("climb", func(h heard) bool { return h.old("next")-h.old("from") == h.number("span") })
	claim("climbEnd", func(h heard) bool { return len(h.was)-1-h.old("from") == h.number("span") })
	for phrases, passed := range map[string]func(heard) int{
		"rank reverseRank":                 func(h heard) int { return h.old("member") + 1 },
		"rankFromAfter reverseRankIsAfter": func(h heard) int { return len(h.was) - 1 - h.old("member") },
		"rankIsPassed reverseRankPacked":   func(h heard) int { return h.old("member") },
	} {
		claim(phrases, func(h heard) bool {
			return h.number("passed") == passed(h) && h.number("length") == len(h.was) && h.replies(h.number("rank")) && h.replies(h.litLine())
		})
	}
}

// taken is how many members a range's reply has, less the cursor and scores of a scan.
func (h heard) taken() []string {
	if h.has("ZSCAN") {
		return slices.Collect(func(yield func(string) bool) {
			for i := 1; i < len(h.reply) && yield(h.reply[i]); i += 2 {
			}
		})
	}
	return h.reply
}

func (h heard) counted(name string) bool {
	if h.has("ZCOUNT") || h.has("ZLEXCOUNT") {
		return h.meets(h.pairAt(name), h.condition(false)) && h.meets(h.pairAt(name), h.condition(true)) || h.unordered()
	}
	return h.old(name) >= 0 && h.now(name) < 0
}

func claimRanges() {
	isTaken := func(h heard) bool {
		return h.pairAt("pair").member == h.taken()[ledgerRow(h.Lane, story.SumCollected)-1]
	}
	claim("takeFirst", func(h heard) bool { return isTaken(h) && h.old("pair") == h.number("rank") })
	claim("take takeBackward", func(h heard) bool { return isTaken(h) && h.reverse() == h.says("takeBackward") })
	claim("takePair", isTaken)
	claim("takeMany", func(h heard) bool {
		tally := h.Ledger[0].Name
		return ledgerRow(h.Lane, tally)-ledgerRow(h.previous, tally) == h.number("count") && (tally == story.SumCount && h.counted("pair") || isTaken(h))
	})
	claim("inRange", func(h heard) bool { return h.counted("pair") })
	claim("stepOver", func(h heard) bool {
		return h.number("offset") == h.offset() && h.offset() < 10 && !slices.Contains(h.reply, h.pairAt("pair").member)
	})
	claim("pastBound readOutside", func(h heard) bool {
		name := map[bool]string{true: "bound", false: "sought"}[h.says("pastBound")]
		return !h.meets(h.pairAt("pair"), h.text(name)) && (h.text(name) == h.condition(false) || h.text(name) == h.condition(true))
	})
	claim("limitReached", func(h heard) bool { return h.number("count") == len(h.reply) && h.last() == h.text("count") })
	claim("stopReached", func(h heard) bool { return h.number("count") == len(h.reply) && h.inRange() == len(h.reply) })
	claim("endReached", func(h heard) bool {
		end := h.was[map[bool]int{false: len(h.was) - 1}[h.reverse()]]
		return h.number("count") == len(h.reply) && h.reply[len(h.reply)-1] == end.member
	})
	claim("nothingInRange", func(h heard) bool { return h.inRange() == 0 })
	claim("nothingMet", func(h heard) bool { return h.unordered() && (len(h.reply) == 0 || h.replies(0)) })
	claim("skippedAll", func(h heard) bool {
		return len(h.reply) == 0 && h.number("offset") == h.offset() && (h.unordered() || h.number("count") == h.inRange())
	})
	claim("takesNone", func(h heard) bool { return len(h.reply) == 0 && h.last() == "0" })
	claim("negativeOffset", func(h heard) bool { return len(h.reply) == 0 && h.offset() < 0 })
	claim("counted", func(h heard) bool { return h.replies(h.number("count")) && h.replies(h.litLine()) })
	claim("countedPairs", func(h heard) bool { return h.replies(h.number("count")) })
	claim("runToRemove", func(h heard) bool {
		return slices.Equal(h.is, slices.Delete(slices.Clone(h.was), h.number("rank"), h.number("rank")+h.number("count")))
	})
	claim("cleared", func(h heard) bool { return h.previous.Status.Length-h.number("count") == h.Status.Length })
	for phrase, holds := range map[string]func(heard) bool{
		"removed":       func(heard) bool { return true },
		"neverBack":     func(h heard) bool { return len(h.is) <= h.limit && h.is.longest() <= 64 },
		"staysLong":     func(h heard) bool { return h.is.longest() > 64 },
		"staysSkiplist": func(h heard) bool { return h.Status.Encoding == "skiplist" },
	} {
		claim(phrase, func(h heard) bool {
			return h.number("count") == len(h.was)-len(h.is) && h.number("left") == len(h.is) && holds(h)
		})
	}
}

// leaving is the list from which a node is being taken: the nodes that went before it in this command are gone.
func (h heard) leaving() sortedSet {
	member := h.old("member")
	return slices.DeleteFunc(slices.Clone(h.was), func(p pair) bool {
		return h.was.find(wording.Brief(p.member)) < member && h.is.find(wording.Brief(p.member)) < 0
	})
}

func claimWrites() {
	height := func(h heard) bool { return len(h.column("member").Cells) == h.number("height") }
	claim("grow stopGrowing", func(h heard) bool {
		chance := h.Env().Chance
		return height(h) && h.text("chance") == chance.String() && (float(h.text("draw"))*float(strconv.Itoa(chance.Of)) < 1) == h.says("grow")
	})
	claim("pinnedHeight keepHeight", func(h heard) bool {
		return height(h) && h.place(h.is, "previous") == h.now("member") && (h.old("member") >= 0) == h.says("keepHeight")
	})
	claim("unlink", height)
	claim("newLevel", func(h heard) bool {
		return h.number("level") == h.previous.Status.Levels+1 && h.number("span") == len(h.is)-1
	})
	claim("linkOut", func(h heard) bool {
		return min(h.place(h.is, "next"), len(h.is))-h.place(h.is, "member") == h.number("old")-h.number("gap")
	})
	claim("linkIn", func(h heard) bool { return h.place(h.is, "member")-h.place(h.is, "from") == h.number("gap")+1 })
	claim("merge", func(h heard) bool {
		list := h.leaving()
		return min(h.place(list, "next"), len(list))-h.place(list, "from")-1 == ledgerRow(h.Lane, story.SumSpan)
	})
	claim("raiseSpans lowerSpans", func(h heard) bool { return len(h.column("member").Cells)+h.number("count") == h.Status.Levels })
	claim("backward newTail", func(h heard) bool {
		return h.place(h.is, "next") == h.place(h.is, "member")+1 && (h.now("member") == len(h.is)-1) == h.says("newTail")
	})
	claim("backwardSkips tailBack newFirst noTail", func(h heard) bool {
		list := h.leaving()
		at := h.place(list, "member")
		return h.place(list, "previous") == at-1 && h.place(list, "next") == at+1 &&
			(at == 1) == (h.says("newFirst") || h.says("noTail")) && (at == len(list)) == (h.says("tailBack") || h.says("noTail"))
	})
	claim("dropLevels", func(h heard) bool {
		return h.number("levels") == h.Status.Levels && h.previous.Status.Levels-h.number("count") == h.Status.Levels
	})
	claim("inserted movedTo", func(h heard) bool {
		return h.now("pair") == h.number("rank") && (len(h.is) > len(h.was)) == h.says("inserted")
	})
	claim("sum", func(h heard) bool {
		return float(h.text("score")) == float(h.pairAt("member").score)+float(h.args[len(h.args)-2])
	})
	claim("inPlace mustMove", func(h heard) bool {
		score := float(h.text("score"))
		between := (h.old("member") == 0 || float(h.text("low")) < score) && (h.old("member") == len(h.was)-1 || score < float(h.text("high")))
		return between == h.says("inPlace") && h.is[h.now("member")].score == h.text("score")
	})
	for phrase, holds := range map[string]func(heard) bool{
		"sameScore":  func(h heard) bool { return float(h.text("old")) == float(h.text("score")) },
		"refusedNX":  func(h heard) bool { return h.has("NX") },
		"refusedGT":  func(h heard) bool { return h.has("GT") && float(h.text("score")) <= float(h.text("old")) },
		"refusedLT":  func(h heard) bool { return h.has("LT") && float(h.text("score")) >= float(h.text("old")) },
		"notANumber": func(h heard) bool { return strings.Contains(h.reply[0], "NaN") },
	} {
		claim(phrase, func(h heard) bool {
			return holds(h) && h.is[h.now("member")].score == h.text("old") && (h.unchanged() || len(h.args) > 8)
		})
	}
	claim("refusedXX", func(h heard) bool { return h.has("XX") && h.now("member") < 0 })
}

func claimBytes() {
	read := func(h heard) int { return ledgerRow(h.Lane, story.SumScanned) }
	grew := func(h heard) int { return h.Listpack.Size - h.previous.Listpack.Size }
	claim("readOther", func(h heard) bool { return !h.asked("pair") && h.old("pair")+1 == read(h) })
	claim("readLower", func(h heard) bool { return h.pairAt("pair").sortsBefore(h.sought()) })
	claim("readTie", func(h heard) bool {
		return h.pairAt("pair").ties(h.sought()) && h.pairAt("pair").member < h.last()
	})
	claim("readHigher", func(h heard) bool { return h.now("pair") == h.is.find(wording.Brief(h.last()))+1 })
	claim("readSkip", func(h heard) bool { return h.old("pair") >= 0 && h.number("sought") > 0 })
	claim("readMany", func(h heard) bool { return read(h)-ledgerRow(h.previous, story.SumScanned) == h.number("count") })
	claim("readFound", func(h heard) bool {
		return h.now("member") == h.number("passed") && len(h.args) > 8 || h.old("member") == h.number("passed") && h.pairAt("member").score == h.text("score")
	})
	claim("readMissing", func(h heard) bool { return h.old("member") < 0 && h.number("passed") == len(h.was) })
	claim("readNothing", func(h heard) bool { return len(h.was) == 0 && h.Listpack.Size == 7 })
	claim("makeRoom", func(h heard) bool {
		return h.number("shifted") < h.Listpack.Size && h.is[len(h.is)-1].member != h.last()
	})
	claim("writePair appendPair", func(h heard) bool {
		return grew(h) == h.number("bytes") && (h.now("pair") == len(h.is)-1) == h.says("appendPair")
	})
	claim("cut", func(h heard) bool { return h.number("count") == len(h.was)-len(h.is) })
	claim("cutToMove", func(h heard) bool { return h.pairAt("member").score != h.is[h.now("member")].score })
	claim("closeGap", func(h heard) bool { return grew(h) == -h.number("bytes") })

	claim("tooManyEntries", func(h heard) bool {
		return h.number("value") == len(h.was)+1 && h.number("limit") == h.limit && len(h.was) >= h.limit
	})
	claim("memberTooLong bornLong", func(h heard) bool { return h.number("value") == len(h.last()) && len(h.last()) > h.number("limit") })
	claim("tooManyPairs bornPairs", func(h heard) bool {
		return h.number("value") == max((len(h.args)-2)/2-strings.Count(strings.Join(h.args, " "), " INCR "), 1) && h.number("value") > h.limit
	})
	claim("emptyList", func(h heard) bool { return h.Status.Length == 0 && h.Dict.Tables[0].Size == h.number("size") })
	claim("movePair moveMany", func(h heard) bool {
		return h.old("pair")+1 == h.number("done") && h.number("pairs") == len(h.was) && h.Status.Length-h.previous.Status.Length == h.number("count")
	})
	claim("converted", func(h heard) bool {
		return h.number("before") >= h.previous.Listpack.Size && h.number("after") > h.number("before")
	})
}

func claimAlgebra() {
	in := func(h heard) bool { return h.before[h.text("key")].find(h.text("member")) >= 0 }
	smallest := func(h heard) bool { return len(h.before[h.text("key")]) == min(len(h.before["k"]), len(h.before["o"])) }
	claim("union inter", smallest)
	claim("diff", func(h heard) bool { return h.text("key") == h.args[2] })
	claim("firstSeen candidate alsoThere foundInOther", in)
	claim("mergeScore", func(h heard) bool {
		result := h.result()
		return in(h) && result[result.find(h.text("member"))].score == h.text("score")
	})
	claim("absentFromOther staysInDiff", func(h heard) bool { return !in(h) })
	claim("countedCommon", func(h heard) bool { return h.replies(h.number("count")) })
	claim("combined", func(h heard) bool {
		result, shown := h.result(), sortedSet{}
		for i, row := range h.Algebra.Rows {
			if row.Role == story.Picked && i == len(shown) {
				shown = append(shown, pair{row.Member, row.Score})
			} else if result.find(wording.Brief(row.Member)) >= 0 {
				return false
			}
		}
		return h.number("count") == len(result) && slices.Equal(shown, result[:len(shown)]) &&
			(len(shown) > 0 || len(result) == 0) && h.Algebra.Partial == (len(shown) < len(result))
	})
	claim("stored storedPacked", func(h heard) bool { return (len(h.is) <= h.limit && h.is.longest() <= 64) == h.says("storedPacked") })
}

// result is what a union, intersection or difference gives.
func (h heard) result() sortedSet {
	if h.has("ZUNIONSTORE") {
		return h.after["d"]
	}
	return h.pairs(strings.Join(h.args, " ") + " WITHSCORES")
}

func claimKeys() {
	about := func(h heard, command string) string { return h.ask(command + " " + h.key)[0] }
	length := func(h heard) bool { return h.number("length") == len(h.is) }
	claim("rest length lengthPacked skipped", length)
	claim("restPacked restOver", func(h heard) bool { return length(h) && (len(h.is) > h.limit) == h.says("restOver") })
	claim("failed", func(h heard) bool { return strings.HasPrefix(h.reply[0], "ERR") && h.unchanged() })
	claim("value valueChanged keyCreated", func(h heard) bool {
		return h.text("type") == about(h, "TYPE") && h.text("encoding") == about(h, "OBJECT ENCODING") && (h.types[h.key] == "none") == h.says("keyCreated")
	})
	claim("valueBefore", func(h heard) bool { return h.text("type") == h.types[h.key] })
	claim("keyDeleted emptied noKey", func(h heard) bool { return about(h, "TYPE") == "none" && (h.types[h.key] == "none") == h.says("noKey") })
	claim("expires", func(h heard) bool { return about(h, "TTL") == h.text("seconds") })
	claim("persists", func(h heard) bool { return about(h, "TTL") == "-1" })
}
