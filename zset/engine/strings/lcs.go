package strings

import "zset-playground/zset/engine/core"

type lcsOptions struct {
	length, indexes, withLengths bool
	minLength                    int
}

// commonRun is a stretch that two strings share, by where it starts in each.
type commonRun struct{ a, b, length int }

func lcs(c *core.Client, args [][]byte) {
	var texts [2][]byte
	for i := range texts {
		o := c.Find(args[1+i])
		if o != nil && o.Value.Type() != Type {
			c.Out.Error("ERR The specified keys must contain string values")
			return
		}
		texts[i] = Text(o)
	}
	options, ok := readLCSOptions(c, args[3:])
	if !ok {
		return
	}
	a, b := texts[0], texts[1]
	cells := (len(a) + 1) * (len(b) + 1)
	if 4*cells > redisMaxString {
		c.Out.Error("ERR Insufficient memory, transient memory for LCS exceeds proto-max-bulk-len")
		return
	}
	if !c.Borrow(2 * cells) {
		return
	}
	runs, total := commonRuns(a, b)
	switch {
	case options.indexes:
		replyRuns(c, runs, total, options)
	case options.length:
		c.Out.Int(total)
	default:
		common := make([]byte, total)
		for _, run := range runs {
			total -= run.length
			copy(common[total:], a[run.a:][:run.length])
		}
		c.Out.Bulk(common)
	}
}

func readLCSOptions(c *core.Client, args [][]byte) (options lcsOptions, ok bool) {
	for i := 0; i < len(args); i++ {
		switch {
		case core.Is(args[i], "len"):
			options.length = true
		case core.Is(args[i], "idx"):
			options.indexes = true
		case core.Is(args[i], "withmatchlen"):
			options.withLengths = true
		case core.Is(args[i], "minmatchlen") && i+1 < len(args):
			i++
			if options.minLength, ok = c.IntArg(args[i]); !ok {
				return options, false
			}
		default:
			c.Out.Error(core.ErrSyntax)
			return options, false
		}
	}
	if options.length && options.indexes {
		c.Out.Error("ERR If you want both the length and indexes, please just use IDX.")
		return options, false
	}
	return options, true
}

// commonRuns finds a longest common subsequence, last run first.
func commonRuns(a, b []byte) (runs []commonRun, total int) {
	// The cap on the table's size keeps the shorter string, and so every cell, under 2^16.
	width := len(b) + 1
	longest := make([]uint16, (len(a)+1)*width)
	for i := range a {
		above, row := longest[i*width+1:][:len(b)], longest[(i+1)*width+1:][:len(b)]
		var left, diagonal uint16
		for j, letter := range b {
			if left = max(left, above[j]); letter == a[i] {
				left = diagonal + 1
			}
			row[j], diagonal = left, above[j]
		}
	}
	for i, j := len(a), len(b); i > 0 && j > 0; {
		length := 0
		for i > 0 && j > 0 && a[i-1] == b[j-1] {
			i, j, length = i-1, j-1, length+1
		}
		if length > 0 {
			runs, total = append(runs, commonRun{i, j, length}), total+length
		} else if longest[(i-1)*width+j] > longest[i*width+j-1] {
			i--
		} else {
			j--
		}
	}
	return runs, total
}

func replyRuns(c *core.Client, runs []commonRun, total int, options lcsOptions) {
	c.Out.Map(2)
	c.Out.Text("matches")
	mark, shown := c.Out.Begin(len(runs)), 0
	for _, run := range runs {
		if run.length < options.minLength {
			continue
		}
		if shown++; options.withLengths {
			c.Out.Array(3)
		} else {
			c.Out.Array(2)
		}
		for _, start := range [...]int{run.a, run.b} {
			c.Out.Array(2)
			c.Out.Int(start)
			c.Out.Int(start + run.length - 1)
		}
		if options.withLengths {
			c.Out.Int(run.length)
		}
	}
	c.Out.EndArray(mark, shown)
	c.Out.Text("len")
	c.Out.Int(total)
}
