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

func TestAScriptRebuildsAnyWorkspaceExactly(t *testing.T) {
	for seed := range uint64(150) {
		dice, p := rand.New(rand.NewPCG(seed, 0)), newPage(t)
		for range 120 {
			switch line := randomLine(dice); dice.IntN(12) {
			case 0:
				p.wait(dice.Int64N(4000))
			case 1:
				p.clock += dice.Int64N(2000)
			case 2:
				p.Cancel(1 + dice.IntN(2))
			case 3:
				if p.connection(3) == nil {
					p.Connect(3)
				}
				args, _ := resp.SplitInline([]byte(line))
				p.Write(3, resp.AppendCommand(nil, args...))
			default:
				p.as(1+dice.IntN(2), line)
			}
		}
		other := p.reopened()
		require.Equal(t, p.data(), other.data(), "seed %d\n%s", seed, p.script())
		require.Equal(t, p.pictures(), other.pictures(), "seed %d", seed)
		require.True(t, strings.HasPrefix(other.body, p.body), "seed %d: positions stay\n%s\n%s", seed, p.body, other.body)

		if before := p.data(); p.last.Undoable {
			p.run(":undo")
			p.run(":redo")
			require.Equal(t, before, p.data(), "seed %d", seed)
		}
	}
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
