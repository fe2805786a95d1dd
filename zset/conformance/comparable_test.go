package conformance

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

const (
	// engineClock is the engine's time, which stands still, in Unix milliseconds. Redis's is later.
	engineClock = 1_700_000_000_000
	// farFuture, in Unix seconds, is ahead of both clocks.
	farFuture = 8_000_000_000
	// timeStep divides every lifetime, so none runs out during a session, be it seconds or milliseconds.
	timeStep = 100_000
	// distancesKey is the only key that gets distances as scores. No reply gives them, since their last bit may differ.
	distancesKey = "distances"
)

// comparable is false for a command whose outcome depends on how fast the test runs, and for one
// that asks Redis for gigabytes, which the engine refuses by design.
func comparable(args []string) bool {
	number := func(at int) int {
		if at >= len(args) {
			return 0
		}
		n, _ := strconv.Atoi(args[at])
		return n
	}
	lasting := func(at int) bool { return number(at) <= 0 || number(at)%timeStep == 0 || number(at) == math.MaxInt64 }
	patient := func(at int) bool {
		seconds, _ := strconv.ParseFloat(strings.Replace(args[min(at, len(args)-1)], "0x", "", 1), 64)
		return seconds <= 0 || seconds >= 100
	}
	switch strings.ToLower(args[0]) {
	case "expire", "pexpire", "expireat", "pexpireat", "setex", "psetex":
		return lasting(2)
	case "restore":
		return lasting(2) && number(2) != math.MaxInt64 // Redis lets that overflow
	case "set", "getex":
		for at, arg := range args {
			if slices.Contains([]string{"ex", "px", "exat", "pxat"}, strings.ToLower(arg)) && !lasting(at+1) {
				return false
			}
		}
	case "blpop", "brpop", "bzpopmin", "bzpopmax", "blmove", "brpoplpush":
		return patient(len(args) - 1)
	case "blmpop", "bzmpop":
		return patient(1)
	case "zrandmember", "srandmember", "hrandfield":
		return number(2) > -10_000 || number(2) == math.MinInt64
	case "client": // ids differ, so none may name a client
		return len(args) < 3 || !strings.EqualFold(args[1], "unblock") || number(2) <= 0
	case "geosearchstore", "georadius", "georadiusbymember":
		for at, arg := range args {
			destination := args[min(at+1, len(args)-1)]
			if strings.EqualFold(args[0], "geosearchstore") {
				destination = args[min(1, at)]
			}
			if strings.EqualFold(arg, "storedist") && destination != distancesKey {
				return false
			}
		}
	case "setrange":
		return number(2) < 10_000 || number(2) > 512<<20
	}
	return comparableInFamily(args)
}
