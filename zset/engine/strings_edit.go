package engine

import (
	"math"
	"strconv"

	"zset-playground/zset/ascii"
	"zset-playground/zset/longdouble"
)

const (
	redisMaxString = 512 << 20 // its proto-max-bulk-len
	maxString      = 64 << 20  // ours, so that GET can always answer
)

func strlen(c *Client, args [][]byte) { c.replyLength(args[1], TypeString) }

func getrange(c *Client, args [][]byte) {
	start, end, ok := c.twoIntArgs(args[2:])
	if !ok {
		return
	}
	o, ok := c.lookup(args[1], TypeString)
	if !ok {
		return
	}
	text := textOf(o)
	if end < start && start < 0 {
		text = nil
	}
	// Unlike in a list, an end before the beginning means the first byte.
	start, end = max(fromEnd(start, len(text)), 0), max(fromEnd(end, len(text)), 0)
	end = min(end, len(text)-1) + 1
	c.out.Bulk(text[min(start, end):end])
}

func appendString(c *Client, args [][]byte) {
	if o, ok := c.lookup(args[1], TypeString); o != nil {
		c.overwrite(args[1], o, len(textOf(o)), args[2])
	} else if ok {
		c.store(args[1], newString(args[1], args[2]))
		c.out.Int(len(args[2]))
	}
}

func setrange(c *Client, args [][]byte) {
	offset, ok := c.intArg(args[2])
	if !ok {
		return
	}
	if offset < 0 {
		c.out.Error("ERR offset is out of range")
	} else if len(args[3]) == 0 {
		strlen(c, args)
	} else if o, ok := c.lookup(args[1], TypeString); ok {
		c.overwrite(args[1], o, offset, args[3])
	}
}

// overwrite puts patch at offset, after zeros if need be, and replies with the new length.
func (c *Client) overwrite(key []byte, o *object, offset int, patch []byte) {
	if offset > redisMaxString-len(patch) {
		c.out.Error("ERR string exceeds maximum allowed size (proto-max-bulk-len)")
		return
	}
	text, size := textOf(o), offset+len(patch)
	if size > maxString {
		c.out.Error("ERR string exceeds this engine's limit of 64 MiB")
		return
	}
	if size > cap(text) && !c.afford(size) {
		return
	}
	text = append(text, make([]byte, max(size-len(text), 0))...)
	copy(text[offset:], patch)
	c.rewrite(key, o, &stringValue{text, formRaw})
	c.out.Int(len(text))
}

func incr(c *Client, args [][]byte) { c.addToString(args[1], 1) }
func decr(c *Client, args [][]byte) { c.addToString(args[1], -1) }

func incrby(c *Client, args [][]byte) {
	if step, ok := c.intArg(args[2]); ok {
		c.addToString(args[1], step)
	}
}

func decrby(c *Client, args [][]byte) {
	if step, ok := c.intArg(args[2]); step == math.MinInt64 && ok {
		c.out.Error("ERR decrement would overflow")
	} else if ok {
		c.addToString(args[1], -step)
	}
}

func (c *Client) addToString(key []byte, step int) {
	o, ok := c.lookup(key, TypeString)
	if !ok {
		return
	}
	text := textOf(o)
	if sum, ok := c.addInt(text, o != nil, step, errNotInteger); ok {
		c.rewrite(key, o, &stringValue{strconv.AppendInt(text[:0], int64(sum), 10), formInt})
	}
}

// addInt replies with a stored integer, or 0 if none was found, plus step.
func (c *Client) addInt(stored []byte, found bool, step int, notInteger string) (sum int, ok bool) {
	if found {
		if sum, ok = ascii.ParseInt(stored); !ok {
			c.out.Error(notInteger)
			return 0, false
		}
	}
	if (sum+step < sum) != (step < 0) {
		c.out.Error("ERR increment or decrement would overflow")
		return 0, false
	}
	c.out.Int(sum + step)
	return sum + step, true
}

func incrbyfloat(c *Client, args [][]byte) {
	o, ok := c.lookup(args[1], TypeString)
	if !ok {
		return
	}
	if step, ok := longdouble.Parse(args[2]); !ok {
		c.out.Error(errNotFloat)
	} else if sum, ok := c.addFloat(textOf(o), o != nil, step, errNotFloat); ok {
		s := &stringValue{sum, formEmbedded}
		s.rename(args[1])
		c.rewrite(args[1], o, s)
	}
}

// addFloat replies with a stored number, or 0 if none was found, plus step.
func (c *Client) addFloat(stored []byte, found bool, step longdouble.Float, notFloat string) (text []byte, ok bool) {
	var sum longdouble.Float
	if found {
		if sum, ok = longdouble.Parse(stored); !ok {
			c.out.Error(notFloat)
			return nil, false
		}
	}
	if sum, ok = sum.Add(step); !ok {
		c.out.Error("ERR increment would produce NaN or Infinity")
		return nil, false
	}
	text = sum.Append(nil)
	c.out.Bulk(text)
	return text, true
}
