package core

import (
	"math"
	"strconv"

	"zset-playground/zset/ascii"
)

// Is says whether an argument is a word, in any case. As in Redis, a NUL ends an option,
// though not the name of a command or setting. Inlined in its hundred callers, it would bloat the WebAssembly.
//
//go:noinline
func Is(arg []byte, word string) bool {
	return (len(arg) == len(word) || len(arg) > len(word) && arg[len(word)] == 0) && ascii.HasPrefixFold(arg, word)
}

// OneOf is the word that arg spells, or "".
func OneOf(arg []byte, words []string) string {
	for _, word := range words {
		if Is(arg, word) {
			return word
		}
	}
	return ""
}

// CloneArgs copies borrowed arguments into one block.
func CloneArgs(args [][]byte) [][]byte {
	block := make([]byte, 0, TotalLength(args))
	clone := make([][]byte, len(args))
	for i, arg := range args {
		block = append(block, arg...)
		clone[i] = block[len(block)-len(arg) : len(block) : len(block)]
	}
	return clone
}

func ArgsFootprint(args [][]byte) int { return TotalLength(args) + 24*len(args) + 64 }

func TotalLength(args [][]byte) (length int) {
	for _, arg := range args {
		length += len(arg)
	}
	return length
}

// Each of the readers below replies with Redis's error when it returns false.

func (c *Client) IntArg(arg []byte) (int, bool) {
	n, ok := ascii.ParseInt(arg)
	return n, c.Check(ok, ErrNotInteger)
}

func (c *Client) IntArgAtLeast(arg []byte, least int, message string) (int, bool) {
	n, ok := ascii.ParseInt(arg)
	return n, c.Check(ok && n >= least, message)
}

func (c *Client) IntArgBetween(arg []byte, least, most int) (int, bool) {
	n, ok := c.IntArg(arg)
	if ok && (n < least || n > most) {
		c.Out.Error("ERR value is out of range, value must between " + strconv.Itoa(least) + " and " + strconv.Itoa(most))
		return 0, false
	}
	return n, ok
}

const errDatabaseRange = "ERR DB index is out of range"

func (c *Client) DatabaseArg(arg []byte) (*Database, bool) {
	index, ok := c.IntArgBetween(arg, math.MinInt32, math.MaxInt32)
	if !ok || !c.Check(uint(index) < Databases, errDatabaseRange) {
		return nil, false
	}
	return &c.Engine.dbs[index], true
}

// RandomCountArgs reads "count [word]" after a random command's key.
func (c *Client) RandomCountArgs(args [][]byte, word string) (count int, withValues, ok bool) {
	count, ok = c.IntArgBetween(args[2], -math.MaxInt, math.MaxInt)
	withValues = len(args) > 3
	ok = ok && c.Check(!withValues || len(args) == 4 && Is(args[3], word), ErrSyntax) &&
		c.Check(!withValues || max(count, -count) <= math.MaxInt/2, "ERR value is out of range")
	return count, withValues, ok
}

// MultiPop is the arguments of ZMPOP, LMPOP and their blocking forms.
type MultiPop struct {
	Keys   [][]byte
	Second bool // which of the two ends was named
	Count  int
}

// MultiPopArgs reads "numkeys key [key ...] first|second [COUNT count]".
func (c *Client) MultiPopArgs(args [][]byte, first, second string) (pop MultiPop, ok bool) {
	n, ok := c.IntArgAtLeast(args[0], 1, "ERR numkeys should be greater than 0")
	if !ok || !c.Check(n < len(args)-1 && (Is(args[n+1], first) || Is(args[n+1], second)), ErrSyntax) {
		return pop, false
	}
	pop = MultiPop{Keys: args[1 : n+1], Second: Is(args[n+1], second), Count: 1}
	rest := args[n+2:]
	if len(rest) >= 2 && Is(rest[0], "count") {
		if pop.Count, ok = c.IntArgAtLeast(rest[1], 1, "ERR count should be greater than 0"); !ok {
			return pop, false
		}
		rest = rest[2:]
	}
	return pop, c.Check(len(rest) == 0, ErrSyntax)
}

func (c *Client) TwoIntArgs(args [][]byte) (first, second int, ok bool) {
	if first, ok = c.IntArg(args[0]); ok {
		second, ok = c.IntArg(args[1])
	}
	return first, second, ok
}

// FromEnd resolves an index that may be negative. The result may be out of range.
func FromEnd(index, length int) int {
	if index < 0 {
		return index + length
	}
	return index
}
