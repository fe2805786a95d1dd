package strings

import (
	"math"

	"zset-playground/zset/engine/core"
)

// stringOptions are those of SET and GETEX. Of each group one may be given, any number of times.
type stringOptions struct {
	condition string // nx, xx
	lifetime  string // ex, px, exat, pxat, keepttl, persist
	time      []byte
	get       bool
}

var (
	setWords   = []string{"ex", "px", "exat", "pxat", "keepttl", "nx", "xx", "get"}
	getexWords = []string{"ex", "px", "exat", "pxat", "persist"}
)

func readOptions(c *core.Client, args [][]byte, words []string) (options stringOptions, ok bool) {
	for i := 0; i < len(args); i++ {
		word, group := core.OneOf(args[i], words), &options.lifetime
		switch word {
		case "get":
			options.get = true
			continue
		case "nx", "xx":
			group = &options.condition
		case "ex", "px", "exat", "pxat":
			if i++; i < len(args) {
				options.time = args[i]
			}
		}
		if word == "" || i == len(args) || *group != "" && *group != word {
			c.Out.Error(core.ErrSyntax)
			return options, false
		}
		*group = word
	}
	return options, true
}

// expiryOf is the time in Unix milliseconds at which the options end a key, or 0 if they name none.
func expiryOf(c *core.Client, options stringOptions, command string) (int64, bool) {
	var unit, base int64 = 1, 0
	switch options.lifetime {
	case "ex":
		unit, base = 1000, c.Engine.Now()
	case "px":
		base = c.Engine.Now()
	case "exat":
		unit = 1000
	case "pxat":
	default:
		return 0, true
	}
	amount, ok := c.IntArg(options.time)
	if ok && (amount <= 0 || int64(amount) > (math.MaxInt64-base)/unit) {
		c.Out.Error("ERR invalid expire time in '" + command + "' command")
		return 0, false
	}
	return base + int64(amount)*unit, ok
}
