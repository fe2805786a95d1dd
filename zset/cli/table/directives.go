package table

import (
	"zset-playground/zset/cli/chars"
	"zset-playground/zset/engine"
)

// directives describes the playground's own lines for hints, completion and the reference.
// The workspace runs them.
var directives = []engine.Command{
	{Name: ":fill", Syntax: "key count [longitude latitude]"},
	{Name: ":heights", Syntax: "[height [height ...]]"},
	{Name: ":seed", Syntax: "number"},
	{Name: ":advance", Syntax: "duration"},
	{Name: ":rank", Syntax: "HEADER|NODE"},
	{Name: ":index", Syntax: "SKIPLIST|BTREE|RBTREE"},
	{Name: ":compare", Syntax: "SKIPLIST|BTREE|RBTREE|OFF"},
	{Name: ":fanout", Syntax: "slots"},
	{Name: ":p", Syntax: "chance"},
	{Name: ":undo"},
	{Name: ":redo"},
	{Name: ":reset"},
}

func IsDirective(name []byte) bool { return chars.HasPrefix(name, ":") }

func FindDirective(name []byte) *engine.Command {
	for i := range directives {
		if chars.Is(name, directives[i].Name) {
			return &directives[i]
		}
	}
	return nil
}

func StartsWithCommand(text []byte) bool {
	word, _ := chars.CutWord(text)
	return engine.Lookup(word) != nil || FindDirective(word) != nil
}
