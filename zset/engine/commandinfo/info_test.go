package commandinfo_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine"
	"zset-playground/zset/engine/commandinfo"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/enginetest"
	"zset-playground/zset/syntax"
)

func TestTheTableIsSound(t *testing.T) {
	sorted, seen := 0, map[string]bool{}
	for _, cmd := range core.WithSubcommands() {
		require.False(t, seen[cmd.Name], cmd.Name)
		seen[cmd.Name] = true
		if cmd.Family == engine.FamilySortedSet {
			sorted++
		}
		name, subcommand, _ := strings.Cut(strings.ToUpper(cmd.Name), "|")
		assert.Same(t, cmd, engine.Lookup([]byte(name)).Resolve([][]byte{nil, []byte(subcommand)}))
		assert.Regexp(t, "^[a-z_]+$", strings.ToLower(name), "Lookup folds the case of a short name by one bit")
		assert.Equal(t, cmd.Run != nil, cmd.Complexity.String() != "", cmd.Name)

		items := syntax.Items(cmd.Syntax)
		assert.Equal(t, cmd.Syntax, strings.Join(items, " "), cmd.Name)
		words := 1 + strings.Count(cmd.Name, "|")
		assert.Equal(t, max(cmd.Arity, -cmd.Arity), words+commandinfo.RequiredWords(items), "the syntax and arity of %s", cmd.Name)
	}
	assert.Equal(t, 35, sorted)
	assert.Nil(t, engine.Lookup([]byte("eval\x7fro")))
}

func TestCommandDescribesTheTable(t *testing.T) {
	h := enginetest.New(t)
	h.Expect(`
		COMMAND INFO zadd nope => [[zadd -4 [write denyoom fast] 1 1 1 [@write @sortedset @fast] [] [] []] nil]
		COMMAND INFO BZMPOP => [[bzmpop -5 [write blocking movablekeys] 0 0 0 [@write @sortedset @slow @blocking] [] [] []]]
		COMMAND LIST FILTERBY PATTERN config|?et => [config|get config|set]
		MEMORY HELP => [MEMORY USAGE key [SAMPLES count] MEMORY HELP]`)
	assert.Len(t, enginetest.WordsOf(h.Show("COMMAND LIST FILTERBY ACLCAT sortedset")), 35)
	assert.True(t, strings.HasPrefix(h.Do("COMMAND"), "*"+h.Show("COMMAND COUNT")+"\r\n"))
	docs := h.Show("COMMAND DOCS")
	assert.Contains(t, docs, "[name block type block flags [multiple] arguments [[name score type string flags []] [name member type string flags []]]]")
	assert.Contains(t, docs, "[name oneof type oneof flags [optional] arguments [[name seconds type string token EX flags []] [name milliseconds type string token PX")
	assert.Contains(t, docs, "[name weight type string token WEIGHTS flags [optional multiple]]")
	assert.Contains(t, docs, "[name block type block token LIMIT flags [optional] arguments [[name offset")
}
