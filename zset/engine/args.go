package engine

import (
	"math"
	"strconv"

	"zset-playground/zset/ascii"
)

// is says whether an argument is a word, in any case. As in Redis, a NUL ends an option,
// though not the name of a command or setting. Inlined in its hundred callers, it would bloat the WebAssembly.
//
//go:noinline
func is(arg []byte, word string) bool {
	return (len(arg) == len(word) || len(arg) > len(word) && arg[len(word)] == 0) && ascii.HasPrefixFold(arg, word)
}

// oneOf is the word that arg spells, or "".
func oneOf(arg []byte, words []string) string {
	for _, word := range words {
		if is(arg, word) {
			return word
		}
	}
	return ""
}

// cloneArgs copies borrowed arguments into one block.
func cloneArgs(args [][]byte) [][]byte {
	block := make([]byte, 0, totalLength(args))
	clone := make([][]byte, len(args))
	for i, arg := range args {
		block = append(block, arg...)
		clone[i] = block[len(block)-len(arg) : len(block) : len(block)]
	}
	return clone
}

func argsFootprint(args [][]byte) int { return totalLength(args) + 24*len(args) + 64 }

func totalLength(args [][]byte) (length int) {
	for _, arg := range args {
		length += len(arg)
	}
	return length
}

// Each of the readers below replies with Redis's error when it returns false.

func (c *Client) intArg(arg []byte) (int, bool) {
	n, ok := ascii.ParseInt(arg)
	return n, c.check(ok, errNotInteger)
}

func (c *Client) intArgAtLeast(arg []byte, least int, message string) (int, bool) {
	n, ok := ascii.ParseInt(arg)
	return n, c.check(ok && n >= least, message)
}

func (c *Client) intArgBetween(arg []byte, least, most int) (int, bool) {
	n, ok := c.intArg(arg)
	if ok && (n < least || n > most) {
		c.out.Error("ERR value is out of range, value must between " + strconv.Itoa(least) + " and " + strconv.Itoa(most))
		return 0, false
	}
	return n, ok
}

const errDatabaseRange = "ERR DB index is out of range"

func (c *Client) databaseArg(arg []byte) (*database, bool) {
	index, ok := c.intArgBetween(arg, math.MinInt32, math.MaxInt32)
	if !ok || !c.check(uint(index) < Databases, errDatabaseRange) {
		return nil, false
	}
	return &c.e.dbs[index], true
}

// randomCountArgs reads "count [word]" after a random command's key.
func (c *Client) randomCountArgs(args [][]byte, word string) (count int, withValues, ok bool) {
	count, ok = c.intArgBetween(args[2], -math.MaxInt, math.MaxInt)
	withValues = len(args) > 3
	ok = ok && c.check(!withValues || len(args) == 4 && is(args[3], word), errSyntax) &&
		c.check(!withValues || max(count, -count) <= math.MaxInt/2, "ERR value is out of range")
	return count, withValues, ok
}

// multiPop is the arguments of ZMPOP, LMPOP and their blocking forms.
type multiPop struct {
	keys   [][]byte
	second bool // which of the two ends was named
	count  int
}

// multiPopArgs reads "numkeys key [key ...] first|second [COUNT count]".
func (c *Client) multiPopArgs(args [][]byte, first, second string) (pop multiPop, ok bool) {
	n, ok := c.intArgAtLeast(args[0], 1, "ERR numkeys should be greater than 0")
	if !ok || !c.check(n < len(args)-1 && (is(args[n+1], first) || is(args[n+1], second)), errSyntax) {
		return pop, false
	}
	pop = multiPop{keys: args[1 : n+1], second: is(args[n+1], second), count: 1}
	rest := args[n+2:]
	if len(rest) >= 2 && is(rest[0], "count") {
		if pop.count, ok = c.intArgAtLeast(rest[1], 1, "ERR count should be greater than 0"); !ok {
			return pop, false
		}
		rest = rest[2:]
	}
	return pop, c.check(len(rest) == 0, errSyntax)
}

func (c *Client) twoIntArgs(args [][]byte) (first, second int, ok bool) {
	if first, ok = c.intArg(args[0]); ok {
		second, ok = c.intArg(args[1])
	}
	return first, second, ok
}

// fromEnd resolves an index that may be negative. The result may be out of range.
func fromEnd(index, length int) int {
	if index < 0 {
		return index + length
	}
	return index
}
