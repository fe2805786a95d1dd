package workspace

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/wasm/record"
	"zset-playground/zset/cli/table"
)

func TestBadDirectivesAreRefusedAndLeaveNoTrace(t *testing.T) {
	for line, want := range map[string]NoticeID{
		":fill k": NoticeUsage, ":fill k 0": NoticeFillCount, ":fill k -1": NoticeFillCount, ":fill k 1,5": NoticeFillCount,
		":fill k 10000001": NoticeFillCount, ":fill k 99999999999999999999": NoticeFillCount, ":fill k 1.5": NoticeFillCount,
		":heights 0": NoticeHeights, ":heights 1 33": NoticeHeights, ":heights x": NoticeHeights,
		":seed": NoticeUsage, ":seed x": NoticeUsage, ":rank up": NoticeUsage, ":undo 2": NoticeUsage,
		":advance": NoticeDuration, ":advance -5s": NoticeDuration, ":advance 5x": NoticeDuration, ":advance 40000d": NoticeDuration,
		":clock 0": NoticeUsage, ":client x": NoticeUsage, ":nope": NoticeUnknownDirective, ":": NoticeUnknownDirective,
		":index": NoticeUsage, ":index avl": NoticeUsage, ":compare on": NoticeUsage, ":fanout 2": NoticeFanout, ":fanout 62": NoticeFanout, ":p 1": NoticeChance,
		":undo": NoticeNothingToUndo, ":redo": NoticeNothingToRedo,
	} {
		p := newPage(t)
		before := p.script()
		assert.Equal(t, string(want), p.run(line), line)
		assert.True(t, p.results[0].Failed, line)
		assert.Equal(t, before, p.script(), line)
	}
}

func TestEveryDirectiveInTheReferenceRuns(t *testing.T) {
	for _, entry := range table.Reference() {
		if strings.HasPrefix(entry.Name, ":") {
			assert.NotEqual(t, string(NoticeUnknownDirective), newPage(t).run(entry.Name))
		}
	}
}

func TestDurations(t *testing.T) {
	for text, want := range map[string]int64{"5": 5000, "500ms": 500, "1.5s": 1500, "5m": 300_000, "1h30m": 5_400_000, "7d": 7 * day, "m": 0, "1h30": 0, "1..2s": 0} {
		assert.Equal(t, want, parseDuration(text), text)
	}
}

func TestSettings(t *testing.T) {
	p := newPage(t)
	p.run(":RANK Node\n:heights 1 3 2\n:seed 9\nCONFIG SET zset-max-listpack-entries 0\nZADD k 1 a\n:advance 1s")
	assert.Equal(t, WorkspaceSettings{0, 64, true, []int{3, 2}, "skiplist", "off", 61, "1/4", "9", p.clock + 1000}, p.Settings())
	p.run(":heights")
	assert.Empty(t, p.Settings().Heights)
}

func TestFillAddsExactlyTheCount(t *testing.T) {
	for _, count := range []int{1, 2, 63, 64, 128, 129, fillBatch + 1, fillBatch + 2, 5000} {
		p, text := newPage(t), strconv.Itoa(count)
		assert.Equal(t, "(integer) "+text, p.run(":fill k "+text))
		assert.Equal(t, "(integer) "+text, p.run("ZCARD k"))
		assert.Equal(t, count > 128, p.run("OBJECT ENCODING k") == `"skiplist"`, count)
		p.run("ZPOPMIN k\n:fill k " + text)
		assert.Equal(t, "(integer) "+strconv.Itoa(2*count-1), p.run("ZCARD k"), "names that are taken do not count")
	}
}

func TestFilledSetIsInOrderWhateverWasThere(t *testing.T) {
	for _, before := range []string{"ZADD k 5.5 x", "ZADD k inf x", "ZADD k -inf x", "ZADD k 1e300 x 500 y"} {
		p := newPage(t)
		p.run(before + "\n:fill k 3,000")
		key, _ := p.world.engine.Peek(0, []byte("k"))
		rank, previous := 0, 0.0
		for member, score := range key.Set.All() {
			found, _, _ := key.Set.Rank(member, false)
			require.Equal(t, rank, found, before)
			require.True(t, rank == 0 || score >= previous, before)
			rank, previous = rank+1, score
		}
		assert.Greater(t, rank, 3000)
		assert.Greater(t, p.world.engine.UsedMemory(), key.Set.Footprint(), "the budget knows of it")
	}
}

// Saved scripts depend on these, which the first release gave.
func TestLargeFillsNeverChange(t *testing.T) {
	p := newPage(t)
	p.run(":fill k 40000\nZADD k 5 ana700\n:fill k 30000\nZREMRANGEBYRANK k 100 50000")
	assert.Equal(t, `1) "81920" 2) 1) "ken726" 2) "586588" 3) "nia1003" 4) "692760"`, strings.Join(strings.Fields(p.run("ZSCAN k 0 COUNT 1")), " "))
	assert.Equal(t, "1) \"yui1093\"\n2) \"699651\"", p.run("ZRANGE k -1 -1 WITHSCORES"))
	assert.Equal(t, "(integer) 2495480", p.run("MEMORY USAGE k"))
}

func TestFillKeepsRedisRules(t *testing.T) {
	p := newPage(t)
	assert.Contains(t, p.run("SET s x\n:fill s 10"), "WRONGTYPE")
	assert.Equal(t, string(NoticeInTransaction), p.run("MULTI\n:fill k 10"))
	assert.Contains(t, p.run("DISCARD\nCONFIG SET maxmemory 1mb\n:fill k 100000"), "OOM")
	assert.Equal(t, "(integer) 0", p.run("EXISTS k"))

	p.as(2, "BZPOPMIN k 0")
	results := p.as(1, ":fill k 10")
	assert.True(t, results[1].Woken)
	assert.Equal(t, "(integer) 9", p.run("ZCARD k"))
}

func TestTheSeedDecidesTheTowers(t *testing.T) {
	picture := func(text string) any {
		p := newPage(t)
		p.run(text + "\nCONFIG SET zset-max-listpack-entries 0\nZADD k 1 a 2 b 3 c 4 d 5 e 6 f 7 g 8 h 9 i")
		return p.Rest(1, []byte("k"), record.Focus{}, fit)
	}
	assert.Equal(t, picture(""), picture(":seed 7\n:fill other 200"))
	assert.NotEqual(t, picture(""), picture(":seed 8"))
}

func TestAHeldTextGoesOnAsTheClientThatItChose(t *testing.T) {
	p := newPage(t)
	p.Attach(2)
	p.as(2, "SELECT 3")
	text := []byte(":client 2\nZADD k 1 a 2 b\nZREM k a -- keep b\nSET after 1")
	p.finish(p.Run(1, text, ModeConsole, ""))
	p.finish(p.Run(1, text, ModeConsole, "1"))
	assert.Equal(t, "(integer) 0", p.run("DBSIZE"))
	assert.Equal(t, "(integer) 2", p.run("SELECT 3\nDBSIZE"))
}
