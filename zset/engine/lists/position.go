package lists

import (
	"bytes"
	"math"

	"zset-playground/zset/engine/core"
	"zset-playground/zset/quicklist"
)

type positionOptions struct {
	rank   int // which match comes first; negative counts from the back
	count  int // -1 asks for one match and no array, 0 for all
	maxLen int // how many elements to look at, or 0 for all
}

func readPositionOptions(c *core.Client, args [][]byte) (options positionOptions, ok bool) {
	options, ok = positionOptions{rank: 1, count: -1}, true
	for ; ok && len(args) > 0; args = args[2:] {
		switch {
		case len(args) < 2 || core.OneOf(args[0], []string{"rank", "count", "maxlen"}) == "":
			c.Out.Error(core.ErrSyntax)
			return options, false
		case core.Is(args[0], "count"):
			options.count, ok = c.IntArgAtLeast(args[1], 0, "ERR COUNT can't be negative")
		case core.Is(args[0], "maxlen"):
			options.maxLen, ok = c.IntArgAtLeast(args[1], 0, "ERR MAXLEN can't be negative")
		default:
			if options.rank, ok = c.IntArgBetween(args[1], -math.MaxInt64, math.MaxInt64); ok && options.rank == 0 {
				c.Out.Error("ERR RANK can't be zero: use 1 to start from the first match, 2 from the second ... " +
					"or use negative to start from the end of the list")
				return options, false
			}
		}
	}
	return options, ok
}

func lpos(c *core.Client, args [][]byte) {
	options, ok := readPositionOptions(c, args[3:])
	if !ok {
		return
	}
	l, _, ok := lookupList(c, args[1])
	if !ok {
		return
	}
	if options.count < 0 {
		if l.positions(args[2], options, c.Out.Int) == 0 {
			c.Out.Null()
		}
		return
	}
	mark := c.Out.Begin(0)
	c.Out.EndArray(mark, l.positions(args[2], options, func(place int) {
		// The writer holds only strings to its limit.
		if c.Out.Overflowed = c.ReplyRoom() < core.ElementBytes; !c.Out.Overflowed {
			c.Out.Int(place)
		}
	}))
}

// positions visits the places of the matches that the options ask for, and counts them.
func (l *listValue) positions(element []byte, options positionOptions, visit func(place int)) (found int) {
	span, back, skip := l.Len(), options.rank < 0, max(options.rank, -options.rank)-1
	if span == 0 {
		return 0
	}
	if options.maxLen > 0 {
		span = min(span, options.maxLen)
	}
	var cursor quicklist.Cursor
	l.start(&cursor, back)
	for place := range span {
		if !bytes.Equal(cursor.Next(), element) {
			continue
		}
		if skip--; skip >= 0 {
			continue
		}
		if back {
			place = l.Len() - 1 - place
		}
		visit(place)
		if found++; options.count != 0 && found >= options.count {
			break
		}
	}
	return found
}
