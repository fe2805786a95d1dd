package conformance

import (
	"strconv"
	"strings"
)

var streamTemplates = family(`
*********XADD $x $next {$field $element}
**XADD $x [NOMKSTREAM] [KEEPREF|DELREF|ACKED] (MAXLEN [~|=] $count|MINID [~|=] $id) [LIMIT $count] $next $field $m
*XADD $x [IDMP (p|q) $field|IDMPAUTO (p|q)] (*|*|$id) {$field (1|2)}
XCFGSET $x [IDMP-DURATION (0|500|600)] [IDMP-MAXSIZE $count]
*XTRIM $x (MAXLEN [~|=] $count|MINID [~|=] $id) [LIMIT $count] [KEEPREF|DELREF|ACKED]
XDEL $x {$id}
(XDELEX $x|XACKDEL $x $group) [KEEPREF|DELREF|ACKED] IDS #$id
XLEN $x
*(XRANGE|XREVRANGE) $x $edge $edge [COUNT $count]
XSETID $x $next [ENTRIESADDED $integer] [MAXDELETEDID $id]
*XREAD [COUNT $count] [BLOCK $wait] STREAMS ($x $from|$x $x $from $from)
**XGROUP CREATE $x $group (0|0|$from) [MKSTREAM] [ENTRIESREAD $index]
XGROUP (SETID $x $group $from [ENTRIESREAD $index]|DESTROY $x $group|(CREATECONSUMER|DELCONSUMER) $x $group $reader|HELP)
*****XREADGROUP GROUP $group $reader [COUNT $count] [BLOCK $wait|NOACK|CLAIM $idle] STREAMS ($x >|$x >|$x $from|$x $x > (>|$from))
XACK $x $group {$id}
XNACK $x $group (SILENT|FAIL|FATAL) IDS #$id [RETRYCOUNT $count] [FORCE]
**XPENDING $x $group [[IDLE $idle] (- +|$edge $edge) (100|$count) [$reader]]
*XCLAIM $x $group $reader $idle {$id} [IDLE 200000|TIME 100000] [RETRYCOUNT $index] [FORCE] [JUSTID] [LASTID $id]
*XAUTOCLAIM $x $group $reader $idle $edge [COUNT $count] [JUSTID]
***XINFO (STREAM $x [FULL [COUNT $count]]|STREAM $x FULL|GROUPS $x|GROUPS $x|CONSUMERS $x $group|HELP)
(COPY $x $x [REPLACE]|RENAME $x $x|DEL $x|TYPE $x|OBJECT ENCODING $x|WATCH $x|COMMAND GETKEYS (XREAD|XREADGROUP GROUP streams b) STREAMS $x [$x 0] 0)
`)

var bitmapTemplates = family(`
***SETBIT $v $bit (0|1|1)
GETBIT $v $bit
SET $v $text
*(GET|OBJECT ENCODING) $v
*BITCOUNT $v [$index $index [BYTE|BIT]]
*BITPOS $v (0|1) [$index [$index [BYTE|BIT]]]
*BITOP (AND|OR|XOR|NOT|DIFF|DIFF1|ANDOR|ONE) $v {$v}
***BITFIELD $v {(GET $width $slot|(SET|INCRBY) $width $slot $operand|OVERFLOW (WRAP|SAT|FAIL))}
BITFIELD_RO $v [{GET $width $slot}] [SET u8 0 1|OVERFLOW SAT]
BITFIELD $v SET i64 0 -1 SET i64 64 -1
`)

var hyperLogLogTemplates = family(`
*****PFADD $p [{$text}]
***PFCOUNT ($p|{$p})
*PFMERGE $p [{$p}]
**(GET|STRLEN|OBJECT ENCODING) $p
(DEL $p|COPY $p $p REPLACE|EXPIRE $p $ttl|TTL $p)
`)

var sortTemplates = family(`
**RPUSH $l {$integer}
(RPUSH $l {$text}|SADD $s {$integer}|SADD $s {$m}|ZADD $z {$score $integer})
*(SET (w0|w1|w2|w3|wm1) $text|MSET {(w0|w1|w2|w3|w4) $integer}|HSET (h0|h1|h2|h3) (f|g) $integer)
***(SORT|SORT_RO) ($l|$l|$s|$z) [BY (w*|h*->f|h*->)] [LIMIT $index $index] [{GET $lookup}] [ASC|DESC] [STORE $l]
*(SORT|SORT_RO) $l [BY (w*|h*->f|nosort)] [LIMIT $index $index] [GET $lookup] [DESC] ALPHA [STORE $l]
*SORT ($s|$z) [LIMIT $index $index] [DESC] (ALPHA [STORE $l]|BY nosort STORE $l)
*(OBJECT ENCODING ($l|$z)|LRANGE $l 0 -1)
COMMAND GETKEYS (SORT|SORT_RO) $l [GET store] [STORE $l] [LIMIT 0 1] [STORE $l]
`)

// pubSubTemplates have a test of their own, since a command may get many replies.
var pubSubTemplates = family(`
SUBSCRIBE {(news|sport|n1)}
PSUBSCRIBE {(n*|*|sport|$pattern)}
*(UNSUBSCRIBE|PUNSUBSCRIBE) [{(news|sport|n*)}]
****PUBLISH (news|sport|n1|$m) $text
*PUBSUB (CHANNELS [$pattern]|NUMPAT|NUMSUB [{(news|sport|$m)}]|HELP)
(PING [$text]|GET none|OBJECT ENCODING none|EXEC|NOSUCHCOMMAND)
*(HELLO (2|3|3)|RESET)
`)

// aheadOfClocks is a time from which on XADD makes the same id whatever the time is.
const aheadOfClocks = farFuture * 1000

// drawForFamily is draw for the kinds that only the templates above have.
func (g *generator) drawForFamily(kind string) string {
	switch kind {
	case "x", "p":
		if g.oneIn(40) {
			return g.draw("key")
		}
		return kind + g.pick("1", "1", "1", "2")
	case "next":
		g.lastEntry += g.IntN(2)
		return g.rarely(strconv.Itoa(g.firstEntry+g.lastEntry)+g.pick("", "-1", "-*", "-*", "-*"), g.draw("id"))
	case "id":
		if g.oneIn(60) {
			return g.pick("0", "0-0", "0-1", "1-18446744073709551615", "18446744073709551615-18446744073709551615", "01-+1", "1-", "1-1-1", "1-*")
		}
		return strconv.Itoa(g.firstEntry+max(g.lastEntry-g.IntN(1+g.IntN(20)), 0)) + g.pick("", "-0", "-1")
	case "edge":
		return g.pick("-", "+", g.draw("id"), "("+g.draw("id"))
	case "from":
		return g.pick("$", "$", "+", "0", g.draw("id"), g.draw("id"))
	case "field":
		return g.pick("a", "a", "a", "b", "7")
	case "group":
		return g.pick("g", "g", "g", "other")
	case "reader":
		return g.pick("ana", "ana", "bo", "cy")
	case "idle":
		return g.pick("0", "0", "100000", "300000")
	case "wait":
		return g.rarely(g.pick("0", "1000000"), "-1", "x", "9223372036854775807")
	case "bit":
		return g.rarely(strconv.Itoa(g.IntN(g.spread*2)), "-1", "4294967296", "#1")
	case "slot":
		return g.pick(g.draw("bit"), "0", "#"+strconv.Itoa(g.IntN(4)))
	case "width":
		return g.pick("i", "u") + g.pick("1", "4", "8", "8", "63", "64", strconv.Itoa(g.IntN(66)))
	case "operand":
		return g.pick(g.draw("index"), g.draw("index"), strconv.Itoa(g.IntN(600)-300), g.pick(oddIntegers...))
	case "lookup":
		return g.pick("#", "w*", "h*->f", "h*->g", "h*", "none")
	}
	panic("no such kind: " + kind)
}

// comparableInFamily is comparable for those templates.
func comparableInFamily(args []string) bool {
	command := strings.ToLower(args[0])
	for at, arg := range args[1:] {
		n, _ := strconv.Atoi(strings.TrimPrefix(arg, "#"))
		before := strings.ToLower(args[at])
		isTime := before == "block" || before == "idle" || before == "claim" || before == "time" || before == "idmp-duration" && n < 100 ||
			strings.HasSuffix(command, "claim") && at == 3
		isOffset := command == "setbit" && at == 1 || command == "bitfield" && (strings.HasPrefix(before, "i") || strings.HasPrefix(before, "u"))
		if command[0] == 'x' && isTime && n > 0 && (n%timeStep != 0 || n > 100*timeStep) && (before != "block" || n != 1<<63-1) ||
			command == "xclaim" && before == "idle" && n <= 0 || isOffset && n > 100_000 && (n < 1<<32 || arg[0] == '#') {
			return false
		}
	}
	return true
}
