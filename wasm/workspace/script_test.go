package workspace

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func readFile(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

// The fixtures are scripts as releases have saved them. Add to them, and never change one.
func TestSavedScriptsStillOpen(t *testing.T) {
	paths, _ := filepath.Glob("testdata/scripts/*.zset")
	require.NotEmpty(t, paths)
	for _, path := range paths {
		script := readFile(t, path)
		for _, text := range []string{script, "\ufeff" + strings.ReplaceAll(script, "\n", "\r\n"), strings.TrimSpace(script), "```\n" + script + "```"} {
			p := newPage(t)
			p.load(text)
			require.True(t, p.last.Job.Complete, path)
			var got strings.Builder
			want := readFile(t, strings.TrimSuffix(path, ".zset")+".txt")
			for line := range strings.Lines(want) {
				if question, ok := strings.CutPrefix(line, "> "); ok {
					got.WriteString(line + p.run(question) + "\n")
				} else if question, ok := strings.CutPrefix(line, "towers of "); ok {
					key, _, _ := strings.Cut(question, ":")
					got.WriteString("towers of " + key + ":" + p.towers(key) + "\n")
				}
			}
			assert.Equal(t, want, got.String(), path)
		}
	}
}

func TestBadScriptsRunNothing(t *testing.T) {
	for text, want := range map[string]NoticeID{
		":version 2\nFLUSHALL\n:end":              NoticeNewerScript,
		":version 99999999999999999999\n:end":     NoticeNewerScript,
		":version x\nFLUSHALL\n:end":              NoticeScriptDamaged,
		":version 1\nFLUSHALL\nSET \"k v\n:end":   NoticeScriptDamaged,
		":version 1\nFLUSHALL\nSET k":             NoticeScriptCut,
		"FLUSHALL\nSET k \xd6\xd0":                NoticeNotText,
		"\xff\xfeF\x00L\x00":                      NoticeNotText,
		strings.Repeat("FLUSHALL\n", MaxScript/8): NoticeScriptTooLarge,
	} {
		for _, mode := range []RunMode{ModeLoad, ModeConsole} {
			p := newPage(t)
			p.run("SET mine 1")
			p.finish(p.Run(1, []byte(text), mode, ""))
			assert.Equal(t, want, p.last.Job.Refusal.ID)
			assert.Equal(t, want, Estimate([]byte(text)).Refusal.ID)
			assert.Equal(t, "SET mine 1\n", p.data())
		}
	}
}

func TestAScriptCutAnywhereIsRefused(t *testing.T) {
	script := readFile(t, "testdata/scripts/1-clients-and-clock.zset")
	for end := len(":version"); end < len(script)-1; end++ {
		assert.NotNil(t, Estimate([]byte(script[:end])).Refusal, script[:end])
	}
}

func TestALongScriptListsOnlyItsEnd(t *testing.T) {
	p := newPage(t)
	results := p.load(strings.Repeat("INCR n\n", 3*listedTail))
	assert.InDelta(t, listedTail, len(results), 1)
	assert.Equal(t, "(integer) 3000", results[len(results)-1].Output)
}

func TestEstimate(t *testing.T) {
	for text, expensive := range map[string]bool{
		":fill k 1000000\nZRANK k ana\nZRANGE k 0 9\nZADD k 1 a": false,
		strings.Repeat("ZADD a 1 x\nZUNIONSTORE b 2 a b\n", 100): false,
		":fill k 10000000":                                                 true,
		"5 :fill k 1000000":                                                true,
		"1000000 INCR n":                                                   true,
		":fill k 100000\n50 ZUNIONSTORE d 1 k":                             true,
		":fill k 100000\nCOPY k d\n50 ZUNION 1 d":                          true,
		":fill k 1000000\nSET a 1\n:undo\n:redo":                           true,
		"ZADD k 1 a\nZRANDMEMBER k -4000000":                               true,
		"SETRANGE k 400000000 x":                                           true,
		"CONFIG SET zset-max-listpack-entries 1000000\n:fill k 500000":     true,
		"ZRANDMEMBER k -9223372036854775807\n1000000 SPOP k 1\n\"unclosed": true,
	} {
		assert.Equal(t, expensive, Estimate([]byte(text)).Expensive, text)
	}
	assert.Equal(t, ScriptCost{Commands: 4, Members: 50}, Estimate([]byte(":seed 1\n:fill k 50\n3 PING")))
}
