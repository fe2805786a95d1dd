package workspace

import (
	"bytes"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"zset-playground/zset/resp"
)

func TestExportedDataRebuildsEveryType(t *testing.T) {
	p := newPage(t)
	p.run(`ZADD "a key" -inf "" 0.1 中 1e300 "\xff\n"` + "\n:fill big 250\nSET empty \"\"\nHSET h f v\nSADD s 1 2\n250 RPUSH l " + strings.Repeat("x", 1000))
	p.run("SELECT 3\nSET brief v PX 1500\nSET gone v PX 1")
	p.wait(500)
	text := p.data()
	assert.Contains(t, text, `ZADD "a key" -inf "" 0.1 "\xe4\xb8\xad" 1e+300 "\xff\n"`)
	assert.True(t, strings.HasSuffix(text, "SELECT 3\nSET brief v\nPEXPIRE brief 1000\n"))
	for line := range strings.Lines(text) {
		assert.Less(t, len(line), resp.MaxLine)
	}
	other := newPage(t)
	other.run(text)
	assert.Equal(t, p.sortedData(), other.sortedData())
	assert.Equal(t, "(integer) 250", other.run("SELECT 0\nLLEN l"))
}

func TestKeysAreSortedFilteredAndLimited(t *testing.T) {
	p := newPage(t)
	p.run("ZADD \"b 1\" 1 a 2 b\nSET c1 v EX 5\nSET a v")
	assert.Equal(t, KeyListing{[]ListedKey{{"b 1", `"b 1"`, "zset", "listpack", 2, -1}}, 3, 2}, p.Keys(1, []byte("1"), 1))
	assert.Equal(t, "a", p.Keys(1, nil, 5).Keys[0].Label)
	for i := range 2 * sortedKeys {
		p.Call([][]byte{[]byte("SET"), []byte("key" + strconv.Itoa(i)), nil})
	}
	assert.Equal(t, 2*sortedKeys+3, p.Keys(1, nil, 5).Matching)
	assert.Equal(t, 1, p.Keys(1, []byte("key9999"), 5).Matching)
	p.as(2, "SELECT 1")
	assert.Zero(t, p.Keys(2, nil, 5).Total)
}

func TestOutputComesReadableAndExact(t *testing.T) {
	p := newPage(t)
	p.run("RPUSH l a 中 b\n3 LPOP l")
	assert.Empty(t, p.results[0].Exact)
	assert.Equal(t, "\"a\"\n\"中\"\n\"b\"", p.results[1].Output)
	assert.Equal(t, "\"a\"\n\"\\xe4\\xb8\\xad\"\n\"b\"", p.results[1].Exact)
	assert.Equal(t, string(NoticeReplyTooLong), p.run("SETRANGE k 30000000 x\nMGET k k k"))
}

func TestAnExportCopiesOnlyWhatItIsAboutToWrite(t *testing.T) {
	allocatedByFirstStep := func(p *page) uint64 {
		var before, after runtime.MemStats
		job := p.Export()
		runtime.ReadMemStats(&before)
		p.step(job)
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	list := func(thousands int) *page {
		p, push := newPage(t), bytes.Fields([]byte("RPUSH l"+strings.Repeat(" 1", 1000)))
		for range thousands {
			p.Call(push)
		}
		return p
	}
	long := list(3 * copiedItems / 1000)
	assert.InEpsilon(t, allocatedByFirstStep(list(copiedItems/1000+1)), allocatedByFirstStep(long), 0.1)
	assert.Equal(t, 3*copiedItems/1000*1000, strings.Count(long.data(), " 1"))

	const memberBytes = 1 << 18
	p := newPage(t)
	for i := range exportedPerLine {
		p.Call(bytes.Fields([]byte("ZADD z 1 " + strconv.Itoa(i) + strings.Repeat("x", memberBytes))))
	}
	assert.Less(t, allocatedByFirstStep(p), uint64(exportedPerLine*memberBytes/2))
}
