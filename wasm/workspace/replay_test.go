package workspace

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/wasm/record"
	"zset-playground/zset/resp"
)

var randomLines = strings.FieldsFunc(`ZADD Z N M|ZADD Z N M N M N M|ZINCRBY Z N M|ZREM Z M|ZPOPMIN Z|BZPOPMIN Z N|2 BZPOPMAX Z 0|ZRANK Z M
ZRANDMEMBER Z|ZSCAN Z 0|ZUNIONSTORE Z 2 Z Z|EXPIRE Z N|PEXPIRE Z N|PERSIST Z|TTL Z|ZADD Z <now_ms> M|SADD s M M M|SPOP s|RPUSH l M|BLPOP l N
SET t M EX N|GET t|HSET h M N|RANDOMKEY|DBSIZE|MULTI|EXEC|EXEC|DISCARD|WATCH Z|SELECT 1|SELECT 0|SELECT 0|QUIT|HELLO 3|NOPE M|ZADD Z M
CONFIG SET zset-max-listpack-entries N|CONFIG SET set-max-listpack-entries 2|:fill Z N|:fill Z 200|:heights N N|:seed N|:advance N|:rank node
SET t M LATER|2 ZADD Z N M N|CONFIG SET later 1|CONFIG SET maxmemory 6kb|CONFIG SET maxmemory 0|CONFIG SET maxmemory 0|3 RPUSH l M
:index btree|:index rbtree|:compare btree|:compare rbtree|:compare off|:fanout N|:p 1/2
SADD s N N N a b c d e f g h|SPOP s N|2 SPOP s|SRANDMEMBER s|SRANDMEMBER s|HRANDFIELD h|Sett b 你好。|Sett b 你好。|MULTI|SET t M|BZPOPMAX Z 0
XADD x MAXLEN N * M M|XADD x IDMP p M * a N|XGROUP CREATE x g 0 MKSTREAM|XREADGROUP GROUP g M BLOCK N STREAMS x >|XAUTOCLAIM x g M N 0|XREAD BLOCK 0 STREAMS x $
SETBIT t N 1|PFADD p M|PFCOUNT p|SORT s ALPHA STORE l|SORT_RO Z ALPHA|SUBSCRIBE c|UNSUBSCRIBE|UNSUBSCRIBE|RESET|PUBLISH c M
This is a sentence of prose.|OK|(integer) 1|这是一句话。|...|1) M|N N|M M|M
:undo|:undo|:redo|:reset`, func(r rune) bool { return r == '|' || r == '\n' })

var awkward = []string{"a", "b", `""`, `"#"`, `"// x"`, `"<now>"`, `"\xff\x00"`, `"a\r\nb"`, "中文", `"“a”"`, `"redis> x"`, "\"```\"", `"it's"`, `"\xe3\x80\x80"`, `"=>"`}

func randomLine(dice *rand.Rand) string {
	words := strings.Fields(randomLines[dice.IntN(len(randomLines))])
	for i, word := range words {
		switch word {
		case "Z":
			words[i] = "z" + strconv.Itoa(dice.IntN(3))
		case "N":
			words[i] = strconv.Itoa(1 + dice.IntN(9))
		case "M":
			words[i] = awkward[dice.IntN(len(awkward))]
		}
	}
	return strings.Join(words, " ")
}

func (p *page) pictures() (pictures []any) {
	for _, key := range []string{"z0", "z1", "z2"} {
		pictures = append(pictures, p.Rest(99, []byte(key), record.Focus{}, fit))
	}
	return pictures
}

// useAtRandom is two consoles and a connection, with a clock that moves.
func (p *page) useAtRandom(dice *rand.Rand) {
	for range 150 {
		switch line := randomLine(dice); dice.IntN(14) {
		case 0:
			p.wait(dice.Int64N(4000))
		case 1:
			p.clock += dice.Int64N(2000)
		case 2:
			p.Cancel(1 + dice.IntN(2))
		case 3, 4:
			if p.connection(3) == nil {
				p.Connect(3)
			}
			args, _ := resp.SplitInline([]byte(line))
			p.Write(3, resp.AppendCommand(nil, args...))
		case 5:
			job := p.Run(1, []byte(line), ModeConsole, "")
			if p.step(job).State != JobOver {
				job.Stop()
				p.finish(job)
			}
		default:
			p.as(1+dice.IntN(2), line)
		}
	}
}

func eachRandomUse(t *testing.T, judge func(t *testing.T, p *page, dice *rand.Rand)) {
	for seed := range uint64(120) {
		ok := t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			dice, p := rand.New(rand.NewPCG(seed, 0)), newPage(t)
			p.useAtRandom(dice)
			judge(t, p, dice)
		})
		if !ok {
			return
		}
	}
}

func TestAScriptRebuildsAnyWorkspaceExactly(t *testing.T) {
	eachRandomUse(t, func(t *testing.T, p *page, _ *rand.Rand) {
		other := p.reopened()
		require.Equal(t, p.data(), other.data(), p.script())
		require.Equal(t, p.pictures(), other.pictures())
		require.True(t, strings.HasPrefix(other.body, p.body), "positions stay\n%s\n%s", p.body, other.body)

		if before := p.data(); p.last.Undoable {
			p.run(":undo")
			p.run(":redo")
			require.Equal(t, before, p.data())
		}
	})
}

// Reads that use up more of the seed's numbers stand in for an engine that draws in another way.
func TestSavedDataDoesNotDependOnChance(t *testing.T) {
	eachRandomUse(t, func(t *testing.T, p *page, _ *rand.Rand) {
		script := strings.NewReplacer("SRANDMEMBER s\n", "SRANDMEMBER s -7\n", "HRANDFIELD h\n", "HRANDFIELD h -5\n").Replace(p.script())
		require.Equal(t, p.data(), p.opening(script).data(), p.script())
	})
}

// Without its limits on memory and its bad options, a script stands in for a release that would refuse neither.
func TestWhatFailedFailsInALaterRelease(t *testing.T) {
	eachRandomUse(t, func(t *testing.T, p *page, _ *rand.Rand) {
		script := strings.NewReplacer("maxmemory 6kb", "maxmemory 1gb", " LATER\n", "\n").Replace(p.script())
		require.Equal(t, p.sortedData(), p.opening(script).sortedData(), p.script())
	})
}

func TestUndoAndRedoGoTheSameWayAfterAReload(t *testing.T) {
	eachRandomUse(t, func(t *testing.T, p *page, dice *rand.Rand) {
		for range dice.IntN(12) {
			p.as(1, []string{":undo", ":undo", ":undo", "PING", ":reset", ":undo"}[dice.IntN(6)])
		}
		other := p.reloadedAtOnce()
		for step := range 16 {
			line := []string{":undo", ":redo", ":redo"}[dice.IntN(3)]
			p.run(line)
			other.run(line)
			require.Equal(t, p.results[len(p.results)-1].Notice, other.results[len(other.results)-1].Notice, "step %d", step)
			require.Equal(t, p.data(), other.data(), "step %d", step)
			if step == 8 {
				other = other.reloadedAtOnce()
			}
		}
	})
}

func FuzzAnyTextCanBeReopened(f *testing.F) {
	f.Add("ZADD k 1 a\n:fill k 5\n:client 2\n2 BLPOP l 1\n:advance 2s\n:undo\n:clock 5\nSET a <now> EX 9\n:redo")
	f.Add(":version 1\n:seed 3\nMULTI\n1 \"2\" x\n:cancel\n:disconnect\n:end\n:reset\n:undo\n:heights 2")
	f.Add("redis> “a b” # c\n> '' \"\\xff\"")
	f.Fuzz(func(t *testing.T, text string) {
		if cost := Estimate([]byte(text)); cost.Expensive || cost.Members+cost.Commands > 5000 {
			return
		}
		p := newPage(t)
		p.finish(p.Run(1, []byte(text), ModeProgram, ""))
		other := p.reopened()
		require.Equal(t, p.data(), other.data())
		require.True(t, strings.HasPrefix(other.body, p.body), "%s\n%s", p.body, other.body)
		p.finish(p.Recall(p.history.position()))
	})
}
