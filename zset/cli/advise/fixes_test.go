package advise_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/cli/clitest"
)

// slip is a command as it was meant, and as it was typed.
type slip struct{ meant, typed string }

func someSlip(random *rand.Rand) slip {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	a, b, n := 1+random.IntN(40), 2+random.IntN(58), random.IntN(3)
	member, rev, sign := pick("ana", "cy", "张三"), pick("", " REV"), pick("+", "-")
	add := fmt.Sprintf("ZADD board %d %s", a, member)
	low, high := fmt.Sprint(10+a%10), fmt.Sprint(25+b)
	ordered := func(low, high string) string {
		if rev != "" {
			return high + " " + low
		}
		return low + " " + high
	}
	later := func(seconds int, typed ...string) slip {
		return slip{fmt.Sprintf("ZADD q <now%s%d> job", sign, seconds), "ZADD q " + pick(typed...) + " job"}
	}
	clean := pick(add, "ZINCRBY board 5 "+member, "ZREM board "+member, "SADD tags c d", "RPUSH jobs b c", "ZRANGE board 0 -1 WITHSCORES",
		"ZSCORE board ana", "HSET cart 7 2", "ZREMRANGEBYSCORE board 5 15", "SET word bye")
	name, rest, _ := strings.Cut(clean, " ")
	words := strings.Fields(clean)
	slips := []slip{
		{clean, clean + pick(";", "；", " ;")},
		{clean, name + " " + strings.Join(words[1:], ", ")},
		{clean, name + name[len(name)-1:] + " " + rest},
		{clean, name + name[len(name)-1:] + " " + rest + pick(" -- keep bo", " #删除 bo 之前的元素", " => 1")},
		{"ZRANGE board 0 -1 WITHSCORES", "ZRANGE board 0 -1 WITHSCORE" + pick(" -- all", " #全部")},
		{clean, `"` + clean + `"`},
		{clean, strings.Join(words[:len(words)-1], " ") + ` "` + words[len(words)-1]},
		{add + " 2 b", add + ", 2 b"},
		{add, fmt.Sprintf("ZADD board %s %d", member, a)},
		{add, fmt.Sprintf("ZADD board %d %s\u200b%s", a, string([]rune(member)[:1]), string([]rune(member)[1:]))},
		{fmt.Sprintf("ZADD board NX %d %s", a, member), add + " NX"},
		{fmt.Sprintf("ZADD board %d.5 %s", a, member), fmt.Sprintf("ZADD board %d,5 %s", a, member)},
		{fmt.Sprintf("ZRANGE board %d %d%s", n, n+1, rev), fmt.Sprintf("ZRANGE board 0 %s%s LIMIT %d 2", pick("9", "-1"), rev, n)},
		{"ZRANGE board " + ordered(low, high) + " BYSCORE" + rev + " LIMIT 0 2", "ZRANGE board " + low + " " + high + rev + " LIMIT 0 2"},
		{"ZRANGE board " + ordered("-inf", "+inf") + " BYSCORE" + rev, "ZRANGE board -inf +inf" + rev},
		{"ZRANGE names " + ordered("[a", "[c") + " BYLEX" + rev, "ZRANGE names [a [c" + rev},
		{"ZREVRANGEBYSCORE board +inf -inf", pick("ZREVRANGEBYSCORE board - +", "ZREVRANGE board -inf +inf", "ZREVRANGEBYSCORE board -inf +inf")},
		{"ZREMRANGEBYSCORE board " + low + " " + high, "ZREMRANGEBYSCORE board " + high + " " + low},
		{"SADD tags <now>", "SADD tags $(date +%s)"},
		later(a*b, fmt.Sprintf("<now%s%d*%d>", sign, a, b), fmt.Sprintf("now %s %d * %d", sign, a, b), fmt.Sprintf("$(($(date +%%s) %s %d*%d))", sign, a, b)),
		later(a*3600+b*60, fmt.Sprintf("<now%s%dh%dm>", sign, a, b), fmt.Sprintf("now%s%d*3600%s%d*60", sign, a, sign, b)),
		later(a*86400, fmt.Sprintf("$(date -d '%s%d days' +%%s)", sign, a)),
		later(a*3600+1800, fmt.Sprintf("<now%s%d.5h>", sign, a), "<now"+sign+"delay>", "$retry_time", "$(date -d 2027-01-01 +%s)", "$(date -d '2 months' +%s)"),
	}
	return slips[random.IntN(len(slips))]
}

const survey = "ZRANGE board 0 -1 WITHSCORES\nZRANGE q 0 -1 WITHSCORES\nSMEMBERS tags\nLRANGE jobs 0 -1\nHGETALL cart\nGET word\nDBSIZE"

func TestTakingAFixGivesWhatTheCleanCommandWould(t *testing.T) {
	const seed = 15
	random, taken := rand.New(rand.NewPCG(seed, 0)), 0
	for range 1500 {
		slip, meant, typed := someSlip(random), clitest.NewConsole(), clitest.NewConsole()
		meant.Run(t, furnished)
		typed.Run(t, furnished)
		results := typed.Run(t, slip.typed)
		require.Len(t, results, 1, slip.typed)
		hint := results[0].Hint
		if hint == nil || hint.Fix == "" && hint.Choices == nil {
			continue
		}
		fix := append(hint.Choices, hint.Fix)[0]
		if again := clitest.ReadAll(t, fix)[0]; again.IsHeld() {
			fix = again.Hint.Choices[0]
		}
		taken++
		outputs := func(c clitest.Console, text string) (all []string) {
			for _, result := range c.Run(t, text+"\n"+survey) {
				all = append(all, result.Output)
			}
			return all
		}
		if !assert.Equal(t, outputs(meant, slip.meant), outputs(typed, fix), "seed %d: %s was offered %s", seed, slip.typed, fix) {
			return
		}
	}
	assert.Greater(t, taken, 1000)
}
