package workspace

import (
	"os"
	"path/filepath"
	"strconv"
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
			want := readFile(t, strings.TrimSuffix(path, ".zset")+".txt")
			require.True(t, strings.HasPrefix(p.body, ":version 2\n"))
			assert.Equal(t, want, p.reopened().answers(want), "%s, saved again", path)
			assert.Equal(t, want, p.restarted().answers(want), "%s, restarted", path)
			p.as(2, "SET undone 1\n:undo")
			assert.Equal(t, want, p.answers(want), path)
		}
	}
}

// answers asks a fixture's questions.
func (p *page) answers(fixture string) string {
	var got strings.Builder
	for line := range strings.Lines(fixture) {
		question, _, _ := strings.Cut(line, ":")
		if command, ok := strings.CutPrefix(line, "> "); ok {
			got.WriteString(line + p.run(command) + "\n")
		} else if key, ok := strings.CutPrefix(question, "towers of "); ok {
			got.WriteString(question + ":" + p.towers(key) + "\n")
		} else if at, ok := strings.CutPrefix(question, "line at "); ok {
			position, _ := strconv.Atoi(at)
			got.WriteString(question + ": " + strings.TrimPrefix(p.history.events[position-1].label(), markUnknown) + "\n")
		}
	}
	return got.String()
}

func TestBadScriptsRunNothing(t *testing.T) {
	for text, want := range map[string]NoticeID{
		":version 3\nFLUSHALL\n:end":                 NoticeNewerScript,
		":version 99999999999999999999\n:end":        NoticeNewerScript,
		":version x\nFLUSHALL\n:end":                 NoticeScriptDamaged,
		":version 1\nFLUSHALL\nSET \"k v\n:end":      NoticeScriptDamaged,
		":version 2\nSET k “a b”\n:end":              NoticeScriptDamaged,
		":version 2\nSPOP s\n:effect SREM s a\n:end": NoticeScriptDamaged,
		":version 2\n:unknown :reset\n:end":          NoticeScriptDamaged,
		":version 1\nFLUSHALL\nSET k":                NoticeScriptCut,
		"FLUSHALL\nSET k \xd6\xd0":                   NoticeNotText,
		"\xff\xfeF\x00L\x00":                         NoticeNotText,
		strings.Repeat("FLUSHALL\n", MaxScript/8):    NoticeScriptTooLarge,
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
		":fill k 1000000\nZRANK k ana\nZRANGE k 0 9\nZADD k 1 a":           false,
		strings.Repeat("ZADD a 1 x\nZUNIONSTORE b 2 a b\n", 100):           false,
		`100 EVAL "return 1" 0`:                                            false,
		`100 EVAL "while true do end" 0`:                                   true,
		":fill k 10000000":                                                 true,
		"5 :fill k 1000000":                                                true,
		"1000000 INCR n":                                                   true,
		":fill k 100000\n50 ZUNIONSTORE d 1 k":                             true,
		":fill k 100000\nCOPY k d\n50 ZUNION 1 d":                          true,
		":fill k 1000000\nSET a 1\n:undo\n:redo":                           true,
		"ZADD k 1 a\nZRANDMEMBER k -4000000":                               true,
		"SETRANGE s 39000000 x\nGET s":                                     true,
		"SETRANGE s 1000000 x\nCOPY s t\n20 GETRANGE t 0 -1":               true,
		"SET s " + strings.Repeat(`中`, 10_000) + "\n1000 GET s":            true,
		"1000 RPUSH l " + strings.Repeat(`中`, 30_000) + "\nLRANGE l 0 -1":  true,
		"SADD s " + strings.Repeat("x", 1000) + "\nSRANDMEMBER s -100000":  true,
		"SETRANGE s 1000000 x\nGET s\n1000 STRLEN s":                       false,
		"SETRANGE k 400000000 x":                                           true,
		"CONFIG SET zset-max-listpack-entries 1000000\n:fill k 500000":     true,
		"ZRANDMEMBER k -9223372036854775807\n1000000 SPOP k 1\n\"unclosed": true,
	} {
		assert.Equal(t, expensive, Estimate([]byte(text)).Expensive, text)
	}
	assert.Equal(t, ScriptCost{Commands: 4, Members: 50}, Estimate([]byte(":seed 1\n:fill k 50\n3 PING")))
}
