package engine

import "math"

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

func (c *Client) stringOptions(args [][]byte, words []string) (options stringOptions, ok bool) {
	for i := 0; i < len(args); i++ {
		word, group := oneOf(args[i], words), &options.lifetime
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
			c.out.Error(errSyntax)
			return options, false
		}
		*group = word
	}
	return options, true
}

// expiryOf is the time in Unix milliseconds at which the options end a key, or 0 if they name none.
func (c *Client) expiryOf(options stringOptions, command string) (int64, bool) {
	var unit, base int64 = 1, 0
	switch options.lifetime {
	case "ex":
		unit, base = 1000, c.e.now()
	case "px":
		base = c.e.now()
	case "exat":
		unit = 1000
	case "pxat":
	default:
		return 0, true
	}
	amount, ok := c.intArg(options.time)
	if ok && (amount <= 0 || int64(amount) > (math.MaxInt64-base)/unit) {
		c.out.Error("ERR invalid expire time in '" + command + "' command")
		return 0, false
	}
	return base + int64(amount)*unit, ok
}
