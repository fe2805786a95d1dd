package advise

import (
	"slices"
	"strconv"
	"strings"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
)

// This file turns the ways in which people write "now, and so much later" into a clock form.

const (
	nowWords    = "DATE NOW TIME TIMESTAMP TS UNIX EPOCH CURRENT SYSTEM 当前时间戳 当前时间 时间戳 现在"
	millisWords = "MS MILLIS CURRENTTIMEMILLIS 当前毫秒时间戳 毫秒时间戳"
)

// unit is a unit of time, with all its names.
type unit struct {
	names  string
	millis int64
}

var units = []unit{
	{"MS", 1},
	{"S SEC SECS SECOND SECONDS 秒", 1000},
	{"M MIN MINS MINUTE MINUTES 分钟", 60_000},
	{"H HOUR HOURS 小时", 3_600_000},
	{"D DAY DAYS 天", 86_400_000},
	{"W WEEK WEEKS 周", 604_800_000},
}

func mentionsTime(phrase string) bool {
	phrase = ascii.Upper(phrase)
	return slices.ContainsFunc([]string{"DATE", "NOW", "TIME", "时间", "现在"}, func(word string) bool { return strings.Contains(phrase, word) })
}

// tokens cuts a phrase into words, numbers and other signs. Brackets and the like say nothing of the time.
func tokens(phrase string) (all []string) {
	for text := []byte(phrase); len(text) > 0; {
		n := max(chars.Span(text, chars.IsDigit), chars.Span(text, func(b byte) bool { return chars.IsLetter(b) || b >= 0x80 }), 1)
		dot := text[0] == '.' && len(text) > 1 && chars.IsLetter(text[1])
		if !dot && strings.IndexByte(" _<>(){}$`'\"", text[0]) < 0 {
			all = append(all, string(text[:n]))
		}
		text = text[n:]
	}
	return all
}

// clockFor reads a phrase such as "date -d '5 minutes ago' +%s" or "now+30*60". It gives "" unless it
// understands every word, since a time that is nearly right is wrong.
func clockFor(phrase string) string {
	const longest = 200
	if !mentionsTime(phrase) || len(phrase) > longest {
		return ""
	}
	phrase = ascii.Upper(phrase)
	clock, perUnit := "<now", int64(1000)
	for _, format := range []string{"%S%3N", "%S000", "%S"} { // date's
		if before, after, found := strings.Cut(phrase, format); found {
			if phrase = strings.TrimSuffix(before, "+") + after; format != "%S" {
				clock, perUnit = "<now_ms", 1
			}
		}
	}
	words := tokens(strings.Replace(phrase, "DATE -D", "DATE", 1))
	for len(words) > 0 && (chars.Among(nowWords, words[0]) || chars.Among(millisWords, words[0])) {
		if chars.Among(millisWords, words[0]) || words[0] == "NOW" && strings.Contains(phrase, "DATE.NOW") {
			clock, perUnit = "<now_ms", 1
		}
		words = words[1:]
	}
	millis, ok := sum(words, perUnit)
	if bracketed := strings.Contains(strings.ReplaceAll(phrase, " ", ""), ")*"); !ok || bracketed || millis%perUnit != 0 {
		return ""
	}
	switch offset := strconv.FormatInt(millis/perUnit, 10); {
	case millis > 0:
		return clock + "+" + offset + ">"
	case millis < 0:
		return clock + offset + ">"
	}
	return clock + ">"
}

// sum adds up terms such as "+ 30 * 60", "1 H 30 M" and "2 DAYS AGO", in milliseconds.
func sum(words []string, perUnit int64) (total int64, ok bool) {
	const largest = 1 << 31
	sign := int64(1)
	for len(words) > 0 {
		signed := words[0] == "+" || words[0] == "-"
		if words[0] == "+" {
			sign, words = 1, words[1:]
		} else if signed {
			sign, words = -1, words[1:]
		}
		term := int64(1)
		for more := true; more; {
			if len(words) == 0 {
				return 0, false
			}
			factor, err := strconv.ParseInt(words[0], 10, 32)
			if term *= factor; err != nil || term > largest {
				return 0, false
			}
			if words = words[1:]; len(words) > 0 && words[0] == "*" {
				words = words[1:]
			} else {
				more = false
			}
		}
		named := func(u unit) bool { return len(words) > 0 && chars.Among(u.names, words[0]) }
		if at := slices.IndexFunc(units, named); at >= 0 {
			term, words = term*units[at].millis, words[1:]
		} else if term *= perUnit; !signed {
			return 0, false // a date
		}
		if len(words) > 0 && words[0] == "AGO" {
			term, words = -term, words[1:]
		}
		total += sign * term
	}
	return total, true
}
