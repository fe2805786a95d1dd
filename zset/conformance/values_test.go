package conformance

import (
	"math"
	"strconv"
	"strings"

	"zset-playground/zset"
	"zset-playground/zset/geohash"
	"zset-playground/zset/rdb"
)

var (
	oddMembers = []string{
		"", " ", "A", "é", "排行榜", "a\x00b", "\xff", "a\r\nb", "-", "+", "(a", "[a", "*", "007", "-0", "+1", "1.5",
		"127", "128", "-4096", "4096", "32768", "8388608", "2147483648", "9223372036854775807", "-9223372036854775808",
		"9223372036854775808", strings.Repeat("榜", 21), strings.Repeat("榜", 22), strings.Repeat("x", 64), strings.Repeat("x", 65),
	}
	oddScores = []string{
		"inf", "-inf", "+inf", "Infinity", "-0", "0", "0.1", "0.2", ".5", "5.", "0x20", "1e23", "1e308", "-1e308", "10e308", "5e-324",
		"1e-342", "0.001298", "9007199254740993", "4611686018427387904", "5e18", "1e-7", "1e17", "3.0",
	}
	oddIntegers = []string{
		"9223372036854775807", "-9223372036854775808", "-9223372036854775807", "4611686018427387904", "2147483648", "-2147483649", "70000",
	}
	junk = append([]string{
		"", " ", "x", "nan", "1e309", " 1", "1 ", "+1", "01", "-0", "1.5", "0x1", "(", "[", "(1", "-", "+", "inf", "-1", "0", "1", "2", "100",
		"9223372036854775808", "18446744073709551616", "WITHSCORES", "WITHSCORE", "LIMIT", "COUNT", "REV", "NX", "WEIGHTS", "MATCH", "a\r\nb",
	}, oddIntegers...)
	settings = strings.Fields(`zset-max-listpack-entries zset-max-listpack-value zset-max-ziplist-entries zset-max-ziplist-value
		hash-max-listpack-entries hash-max-ziplist-value set-max-listpack-value list-max-listpack-size`)
)

// draw makes one argument of the kind that a template names.
func (g *generator) draw(kind string) string {
	switch kind {
	case "z", "v", "h", "l", "s":
		if g.oneIn(25) {
			return g.draw("key")
		}
		return kind + g.pick("1", "1", "2", "2", "3", strings.Repeat("-long", 6))
	case "key":
		return g.draw(g.pick("z", "v", "h", "l", "s"))
	case "input":
		return g.draw(g.pick("z", "z", "z", "s", "lex"))
	case "lex":
		return g.pick("lex1", "lex2")
	case "g":
		return g.rarely(g.pick("g1", "g1", "g1", "g2"), "g1", "g2", g.draw("key"))
	case "d":
		return distancesKey
	case "lon":
		return g.coordinate(g.region.Longitude, geohash.MaxLongitude)
	case "lat":
		return g.coordinate(g.region.Latitude, geohash.MaxLatitude)
	case "reach":
		return g.reach()
	case "unit":
		return g.pick("km", "km", "km", "KM", "mi", "m", "ft")
	case "m":
		return g.member()
	case "text":
		return g.pick(g.member(), g.draw("integer"), g.draw("score"), g.letters("abc", g.IntN(48)))
	case "element":
		if g.large && g.oneIn(6) {
			return strings.Repeat("e", []int{100, 700, 2040, 4090, 5000, 8190, 9000}[g.IntN(7)]+g.IntN(8))
		}
		return g.member()
	case "score":
		return g.score()
	case "bound":
		return g.pick("", "", "(") + g.pick(g.score(), g.score(), g.score(), "-inf", "+inf")
	case "word":
		return g.pick("-", "+", "["+g.member(), "["+g.member(), "("+g.member())
	case "integer":
		if g.oneIn(15) {
			return g.pick(oddIntegers...)
		}
		return strconv.Itoa(g.IntN(g.spread) - 2)
	case "index":
		return g.pick(strconv.Itoa(g.IntN(9)-3), strconv.Itoa(g.IntN(9)-3), strconv.Itoa(g.IntN(2*g.spread)-g.spread), g.draw("integer"))
	case "count":
		return g.pick("0", "1", "1", "2", "3", "5", g.draw("index"))
	case "cursor":
		return g.pick("0", "0", "0", "0", "0", "0", g.draw("index"))
	case "pattern":
		return g.pick("*", "m*", "*1", "?[1-3]*", "[^m]*", g.letters(`**??[]^-\mz12`, g.IntN(6)))
	case "ttl":
		// Each differs from every other by far more than a session lasts, so GT and LT never depend on the clock.
		g.lifetimes++
		return g.rarely(strconv.Itoa((1001+g.lifetimes*7919%8999)*timeStep), "0", "-5", "9223372036854775807", "-9223372036854775808")
	case "when":
		return g.rarely(strconv.Itoa(farFuture+g.IntN(3)*timeStep), "0", "-5", "100000", "9223372036854775807")
	case "whenms":
		return g.rarely(strconv.Itoa(farFuture*1000+g.IntN(3)*timeStep), "0", "-5", "100000", "9223372036854775807")
	case "timeout":
		return g.rarely(g.pick("0", "1000", "999.5"), "-1", "x", "inf", "1e30", "-0", "-0.0001", "0x400")
	case "db":
		return g.rarely(g.pick("0", "0", "0", "1"), "15", "16", "-1")
	case "setting":
		return g.pick(settings...)
	case "payload":
		return g.payload()
	}
	return g.drawForFamily(kind)
}

func (g *generator) member() string {
	switch {
	case g.oneIn(g.oddness):
		return g.pick(oddMembers...)
	case g.oneIn(4):
		return strconv.Itoa(g.IntN(g.spread) - 2)
	}
	return "m" + strconv.Itoa(g.IntN(g.spread))
}

func (g *generator) score() string {
	switch g.IntN(12) {
	case 0:
		return g.pick(oddScores...)
	case 1:
		return strconv.FormatFloat(g.NormFloat64()*math.Pow10(g.IntN(30)-10), 'g', g.IntN(18)-1, 64)
	case 2, 3:
		return strconv.FormatFloat(float64(g.IntN(2000)-500)/100, 'f', -1, 64)
	}
	return strconv.Itoa(g.IntN(g.spread) - 3)
}

func (g *generator) payload() string {
	env := zset.NewEnv()
	env.MaxListpackEntries = 128 * g.IntN(2)
	set := zset.New(env, "", 0)
	for range 1 + g.IntN(12) {
		value, _ := strconv.ParseFloat(g.score(), 64)
		set.Add([]byte(g.member()), value, 0)
	}
	payload := rdb.Dump(set, g.oneIn(2))
	switch g.IntN(10) {
	case 0:
		payload[g.IntN(len(payload))]++
	case 1:
		// Only the start: Redis would fill a small gap with bytes of the footer, which we refuse to do.
		payload = rdb.Seal(payload[:g.IntN(3)])
	}
	return string(payload)
}

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func (g *generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g *generator) rarely(usual string, others ...string) string {
	if g.oneIn(8) {
		return g.pick(others...)
	}
	return usual
}

func (g *generator) letters(alphabet string, count int) string {
	text := make([]byte, count)
	for i := range text {
		text[i] = alphabet[g.IntN(len(alphabet))]
	}
	return string(text)
}
