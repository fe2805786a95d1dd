package workspace

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/lua"
)

var interpreter = sync.OnceValue(lua.New)

// testLua is ready unless a test withholds it.
type testLua struct {
	withheld LuaState
	asked    int
}

func (l *testLua) Exchange(message []byte) []byte { return interpreter().Exchange(message) }
func (l *testLua) Provided() bool                 { return true }

func (l *testLua) State() LuaState {
	if l.asked++; l.withheld != 0 {
		return l.withheld
	}
	return LuaReady
}

const (
	addOne      = `EVAL "return redis.call('ZADD', KEYS[1], ARGV[1], ARGV[2])" 1 board `
	addAtRandom = `EVAL "return redis.call('ZADD', 'board', math.random(1000), 'm' .. math.random(1000))" 0`
)

func TestUndoTakesBackAWholeScript(t *testing.T) {
	p := newPage(t)
	p.run(`EVAL "redis.call('SET', 'a', 1) redis.call('SET', 'b', 2)" 0` + "\n" + `EVAL "return redis.call('GET', 'a')" 0`)
	require.Equal(t, "(integer) 2", p.run("DBSIZE"))
	p.run(":undo")
	require.Equal(t, "(integer) 0", p.run("DBSIZE"))
	p = p.reloaded()
	p.run(":redo")
	require.Equal(t, "(integer) 2", p.run("DBSIZE"))
}

func TestOnlyAScriptThatAskedChanceKeepsItsEffects(t *testing.T) {
	p := newPage(t)
	p.run(addOne + "1 ana")
	require.NotContains(t, p.script(), markEffect)
	p.run(addAtRandom)
	require.Contains(t, p.script(), markEffect+"1 ZADD board ")
}

// Another seed stands for a release that draws differently.
func TestScriptsGiveTheSameDataHoweverChanceFalls(t *testing.T) {
	lines := []string{
		addOne + "5 bo", addAtRandom, "SADD pool a b c d e f g h i j k l", "SPOP pool", "MULTI", "EXEC", ":undo", ":advance 1s",
		`EVAL "if math.random(2) == 1 then redis.call('INCR', 'heads') end" 0`,
		`EVAL "for i = 1, math.random(3) do redis.call('RPUSH', 'won', redis.call('SPOP', 'pool') or 'none') end" 0`,
		`EVAL "return redis.call('SPOP', 'pool', math.random(3))" 0`,
		`EVAL "redis.call('SELECT', math.random(2)) redis.call('INCR', 'far')" 0`,
		`EVAL "redis.call('SET', 'pick', redis.call('SRANDMEMBER', 'pool'))" 0`,
		`EVAL "redis.call('SET', 'at', redis.call('TIME')[1]) error('late')" 0`,
		`EVAL "redis.call('INCR', 'tries') return ('x'):rep(2^30)" 0`,
		`EVAL "redis.call('INCR', 'odd') return {err = 'ERR unknown command'}" 0`,
		`SCRIPT LOAD "return redis.call('INCR', 'n')"`, "EVALSHA 7a5f5e1d5c5f0a1b5f6ad3d6b3f1a9c0d3e1b2a4 0", "SCRIPT FLUSH",
	}
	lines[len(lines)-2] = "EVALSHA " + strings.Trim(newPage(t).run(lines[len(lines)-3]), `"`) + " 0"
	for seed := range uint64(30) {
		p, dice := newPage(t), rand.New(rand.NewPCG(seed, 0))
		for range 40 {
			p.run(lines[dice.IntN(len(lines))])
		}
		p.run("EXEC")
		script := p.script()
		require.Equal(t, p.body, p.reopened().body, "seed %d", seed)
		require.Equal(t, p.sortedData(), p.opening(strings.Replace(script, ":seed 7", ":seed 8", 1)).sortedData(), "seed %d\n%s", seed, script)
	}
}

func TestAStoppedScriptKeepsItsWritesAndIsNotRunAgain(t *testing.T) {
	p := newPage(t)
	failure := p.run(`EVAL "redis.call('SET', 'a', 1) return ('x'):rep(2^30)" 0`)
	require.Contains(t, failure, "exceeds the limit")
	// Effects without a fingerprint hold for any script, so this one would show if it ran.
	script := regexp.MustCompile(`:effect 1 PING \w+\n`).ReplaceAllString(p.script(), "")
	reopened := newPage(t)
	results := reopened.load(strings.Replace(script, `return ('x'):rep(2^30)`, `redis.call('SET', 'b', 1)`, 1))
	require.Equal(t, failure, results[len(results)-1].Output)
	require.Equal(t, p.data(), reopened.data())
}

func TestEffectsDoNotOutliveAnEditToTheirLine(t *testing.T) {
	p := newPage(t)
	p.run(`EVAL "math.random() redis.call('SET', KEYS[1], 'old' .. ARGV[1])" 1 key arg`)
	require.Contains(t, p.script(), "arg\n:effect 1 PING 69e9ac49\n:effect 1 SET key oldarg\n", "the fingerprint never changes")
	for _, edit := range [][3]string{{"'old'", "'new'", "key newarg"}, {"1 key", "1 other", "other oldarg"}, {" arg", " er", "key older"}} {
		assert.Equal(t, "SET "+edit[2]+"\n", p.opening(strings.Replace(p.script(), edit[0], edit[1], 1)).data())
	}
}

func TestLuaIsAskedForOnlyByAScript(t *testing.T) {
	p := newPage(t)
	p.run("SET script eval\nEXPIRE script 100\nSCRIPT FLUSH\nEVALSHA " + strings.Repeat("0", 40) + " 0\n:undo")
	assert.Zero(t, p.lua.asked+p.reloaded().lua.asked)
	for _, old := range []string{":version 1\nEVAL \"return 1\" 0\n:end", ":version 2\n:unknown EVAL \"return 1\" 0\n:end"} {
		assert.Zero(t, p.opening(old).lua.asked)
	}
}

func TestWorkPausesUntilLuaComes(t *testing.T) {
	p := newPage(t)
	p.lua.withheld = LuaAwaited
	p.Connect(3)
	p.Write(3, []byte("EVAL \"return 7\" 0\r\nPING\r\n"))
	job := p.Run(1, []byte("SET a 1\n"+addOne+"1 ana"), ModeConsole, "")
	for range 5 {
		require.Equal(t, JobRunning, p.step(job).State)
	}
	require.Equal(t, []int{3}, p.last.Backlogged)
	p.lua.withheld = 0
	require.Equal(t, "(integer) 1", p.finish(job)[0].Output)
	p.Tick()
	replies, _ := p.received(3)
	require.Equal(t, ":7\r\n+PONG\r\n", replies)
}

func TestAScriptThatLuaMissedStaysUnrun(t *testing.T) {
	p := newPage(t)
	p.lua.withheld = LuaFailed
	require.Contains(t, p.run(addOne+"1 ana"), errLuaFailed)
	require.Contains(t, p.run("MULTI\nSET a 1\n"+addOne+"1 ana\nEXEC"), "EXECABORT")
	require.Equal(t, "(integer) 0", p.reopened().run("DBSIZE"))
}

func TestSavedWorkThatNeedsLuaIsRefusedWholeWithoutIt(t *testing.T) {
	source := newPage(t)
	source.run("SET a 1\n" + addOne + "1 ana")
	ran := source.script()
	source.run(":undo")
	for _, script := range []string{ran, source.script() + source.notes} {
		p := newPage(t)
		p.run("SET mine 1")
		p.lua.withheld = LuaFailed
		p.load(script)
		require.Equal(t, notice(NoticeLuaFailed), p.last.Job.Refusal)
		require.Equal(t, `1) "mine"`, p.run("KEYS *"))
	}
}

func TestJSONSettingsArePartOfTheWorkspace(t *testing.T) {
	const third = `EVAL "redis.call('SET', 'third', cjson.encode(1/3)) return redis.call('GET', 'third')" 0`
	p := newPage(t)
	p.run(`EVAL "cjson.encode_number_precision(3)" 0`)
	assert.Equal(t, `"0.33333333333333"`, newPage(t).run(third), "another workspace, with the same interpreter")
	assert.Equal(t, `"0.333"`, p.reopened().run(third))
	p.run(third)
	assert.Equal(t, "SET third 0.333\n", p.reopened().data())

	withoutEffects := regexp.MustCompile(`:effect .*\n`).ReplaceAllString(p.script(), "")
	assert.Equal(t, "SET third 0.33333333333333\n", p.opening(withoutEffects).data(), "it first ran with the default settings")

	p.run(":undo")
	p.run(":undo")
	assert.Equal(t, `"0.33333333333333"`, p.run(third))
}
