package cli

import "zset-playground/zset/engine"

// directives describes the playground's own lines for hints, completion and the reference.
// The workspace runs them.
var directives = []engine.Command{
	{Name: ":fill", Syntax: "key count"},
	{Name: ":heights", Syntax: "[height [height ...]]"},
	{Name: ":seed", Syntax: "number"},
	{Name: ":advance", Syntax: "duration"},
	{Name: ":rank", Syntax: "HEADER|NODE"},
	{Name: ":undo"},
	{Name: ":redo"},
	{Name: ":reset"},
}

func isDirective(name []byte) bool { return hasPrefix(name, ":") }

func findDirective(name []byte) *engine.Command {
	for i := range directives {
		if is(name, directives[i].Name) {
			return &directives[i]
		}
	}
	return nil
}
