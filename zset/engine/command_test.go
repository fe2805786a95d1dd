package engine

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/syntax"
)

func TestTheTableIsSound(t *testing.T) {
	sorted, seen := 0, map[string]bool{}
	for _, cmd := range withSubcommands() {
		require.False(t, seen[cmd.Name], cmd.Name)
		seen[cmd.Name] = true
		if cmd.Family == FamilySortedSet {
			sorted++
		}
		name, subcommand, _ := strings.Cut(strings.ToUpper(cmd.Name), "|")
		assert.Same(t, cmd, Lookup([]byte(name)).Resolve([][]byte{nil, []byte(subcommand)}))
		assert.Regexp(t, "^[a-z]+$", strings.ToLower(name), "Lookup folds case by one bit")
		assert.Equal(t, cmd.run != nil, cmd.Complexity != "", cmd.Name)

		items := syntax.Items(cmd.Syntax)
		parameters := parametersOf(items)
		assert.Equal(t, cmd.Syntax, strings.Join(items, " "), cmd.Name)
		words := 1 + strings.Count(cmd.Name, "|")
		assert.Equal(t, max(cmd.Arity, -cmd.Arity), words+requiredWords(parameters), "the syntax and arity of %s", cmd.Name)
	}
	assert.Equal(t, 35, sorted)
}

func requiredWords(parameters []parameter) (words int) {
	for _, p := range parameters {
		switch {
		case p.optional:
		case p.kind == "block":
			words += requiredWords(p.parts)
		default:
			words++
		}
	}
	return words
}

func TestCommandDescribesTheTable(t *testing.T) {
	h := newHarness(t)
	h.expect(`
		COMMAND INFO zadd nope => [[zadd -4 [write denyoom fast] 1 1 1 [@write @sortedset @fast] [] [] []] nil]
		COMMAND INFO BZMPOP => [[bzmpop -5 [write blocking movablekeys] 0 0 0 [@write @sortedset @slow @blocking] [] [] []]]
		COMMAND LIST FILTERBY PATTERN config|?et => [config|get config|set]
		MEMORY HELP => [MEMORY USAGE key [SAMPLES count] MEMORY HELP]`)
	assert.Len(t, wordsOf(h.show("COMMAND LIST FILTERBY ACLCAT sortedset")), 35)
	assert.True(t, strings.HasPrefix(h.do("COMMAND"), "*"+h.show("COMMAND COUNT")+"\r\n"))
	docs := h.show("COMMAND DOCS")
	assert.Contains(t, docs, "[name block type block flags [multiple] arguments [[name score type string flags []] [name member type string flags []]]]")
	assert.Contains(t, docs, "[name oneof type oneof flags [optional] arguments [[name seconds type string token EX flags []] [name milliseconds type string token PX")
	assert.Contains(t, docs, "[name weight type string token WEIGHTS flags [optional multiple]]")
	assert.Contains(t, docs, "[name block type block token LIMIT flags [optional] arguments [[name offset")
}
