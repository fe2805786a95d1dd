//go:build conformance

package conformance

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine"
	"zset-playground/zset/trace"
)

// The stage draws these bytes. An uncompressed DUMP of a small value, or of a quicklist, holds its blocks as they are.
func TestListpacksAndIntsetsHaveRedisBytes(t *testing.T) {
	redis, compared := startRedis(t), map[string]int{}
	for session := range uint64(*commands/sessionLength/10 + 1) {
		g, d := newGenerator(*seed, session), newDuel(redis, tally{})
		limits := g.limits()
		limits[len(limits)-1] = "no"
		templates := [][][]part{hashTemplates, setTemplates, setTemplates, listTemplates}[session%4]
		steps := []step{{0, limits}}
		found := d.run(func() {
			for d.take(steps[0]); len(steps) < 150; {
				args := g.expand(nil, templates[g.IntN(len(templates))])
				if !comparable(args) || len(args) < 2 {
					continue
				}
				steps = append(steps, step{0, args})
				d.take(steps[len(steps)-1])
				key, _ := d.engine.Peek(0, []byte(args[1]))
				value, stored := key.Value.(engine.Stored)
				if !stored || key.Type == engine.TypeSet && key.Encoding == "listpack" && d.referee.shuffled {
					continue
				}
				block := blockOf(value.CopyAround(d.engine, engine.Place{Index: g.IntN(key.Len)}))
				if dump := d.aside.do("DUMP", args[1]); block != "" && !strings.Contains(dump, block) {
					panic(&difference{"the bytes of " + args[1], block, dump})
				} else if block != "" {
					compared[key.Type.String()+" "+key.Encoding]++
				}
			}
		})
		require.Nil(t, found, "%s%v", script(steps), found)
	}
	t.Log(compared)
	require.Len(t, compared, 5)
}

// blockOf puts a copy's bytes together again. It is empty unless they were all copied.
func blockOf(storage trace.Storage) string {
	if storage.Pack == nil {
		return ""
	}
	block := storage.Pack.Header
	for _, pair := range storage.Pack.Pairs {
		block = slices.Concat(block, pair.Member.Head, pair.Member.Data, pair.Member.Back, pair.Score.Head, pair.Score.Data, pair.Score.Back)
	}
	if storage.Encoding != "intset" {
		block = append(block, 0xff)
	}
	if len(block) != storage.Pack.Size {
		return ""
	}
	return string(block)
}
