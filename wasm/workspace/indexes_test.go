package workspace

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnIndexIsForSetsThatOutgrowAListpackFromNowOn(t *testing.T) {
	p := newPage(t)
	p.run(":fill old 200\n:fill small 5\n:index BTree\n:fill new 200\n:index rbtree\n:fill small 200")
	for key, want := range map[string]string{"old": `"skiplist"`, "new": `"btree"`, "small": `"rbtree"`} {
		assert.Equal(t, want, p.run("OBJECT ENCODING "+key))
	}
}

func TestIndexSettingsAreSavedAndUndone(t *testing.T) {
	p := newPage(t)
	plain := p.Settings()
	p.run(":fill k 200")
	used := p.world.engine.UsedMemory()
	p.run(":compare btree\n:fanout 4\n:p 0.50\n:index rbtree")
	chosen := p.Settings()
	assert.Equal(t, []any{"rbtree", "btree", 4, "1/2"}, []any{chosen.Index, chosen.Compare, chosen.Fanout, chosen.Chance})
	assert.Greater(t, p.world.engine.UsedMemory(), used, "the budget knows of the twin")

	reopened := newPage(t)
	reopened.run(p.script())
	assert.Equal(t, chosen, reopened.Settings())
	assert.Equal(t, p.world.engine.UsedMemory(), reopened.world.engine.UsedMemory())

	p.run(":compare off")
	assert.Equal(t, used, p.world.engine.UsedMemory())
	p.run(":undo\n:undo\n:undo\n:undo\n:undo")
	assert.Equal(t, plain, p.Settings())
}

func TestATwinThatWouldNotFitIsRefused(t *testing.T) {
	p := newPage(t)
	p.run(":fill k 20000\nCONFIG SET maxmemory 1500000")
	before := p.script()
	assert.Equal(t, string(NoticeNoRoomToCompare), p.run(":compare rbtree"))
	assert.Equal(t, "off", p.Settings().Compare)
	assert.Equal(t, before, p.script())
}

func TestChances(t *testing.T) {
	for text, want := range map[string]string{"1/2": "1/2", "2/8": "1/4", ".125": "1/8", "0.3": "3/10", "1/16": "1/16", "3/4": "3/4"} {
		chance, ok := parseChance(text)
		assert.Equal(t, []any{true, want}, []any{ok, chance.String()}, text)
	}
	for _, text := range []string{"", "0", "1", "5", "05", "1/0", "0/4", "1/17", "4/5", "1.5", "-1/2", "0.", "1/2/3", "x", "0.5x", "1e-1"} {
		_, ok := parseChance(text)
		assert.False(t, ok, text)
	}
}
