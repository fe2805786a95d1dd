package engine

import (
	"math"
	"strconv"

	"zset-playground/zset/resp"
)

// is says whether an argument is a word, given in lower case. As in Redis, a NUL ends the argument.
// Inlined in its hundred callers, it would bloat the WebAssembly.
//
//go:noinline
func is(arg []byte, word string) bool {
	if len(arg) != len(word) && (len(arg) < len(word) || arg[len(word)] != 0) {
		return false
	}
	for i := range len(word) {
		if lowerByte(arg[i]) != word[i] {
			return false
		}
	}
	return true
}

// isExactly is for the names of commands and settings, in which Redis sees a NUL.
func isExactly(arg []byte, word string) bool { return len(arg) == len(word) && is(arg, word) }

func lowerByte(b byte) byte {
	if b-'A' < 26 {
		return b + 'a' - 'A'
	}
	return b
}

// upper is for ASCII names; the standard one would link Unicode's tables.
func upper(name string) string {
	text := []byte(name)
	for i, b := range text {
		if b-'a' < 26 {
			text[i] -= 'a' - 'A'
		}
	}
	return string(text)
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
	n, ok := resp.ParseInt(arg)
	return n, c.check(ok, errNotInteger)
}

func (c *Client) intArgAtLeast(arg []byte, least int, message string) (int, bool) {
	n, ok := resp.ParseInt(arg)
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
	if !ok || !c.check(uint(index) < databases, errDatabaseRange) {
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
