package strings

import (
	"math"
	"strconv"

	"zset-playground/zset/engine/core"
	"zset-playground/zset/longdouble"
)

const (
	redisMaxString = 512 << 20 // its proto-max-bulk-len
	maxString      = 64 << 20  // ours, so that GET can always answer
)

func strlen(c *core.Client, args [][]byte) { c.ReplyLength(args[1], Type) }

func getrange(c *core.Client, args [][]byte) {
	start, end, ok := c.TwoIntArgs(args[2:])
	if !ok {
		return
	}
	o, ok := c.Lookup(args[1], Type)
	if !ok {
		return
	}
	text := Text(o)
	if end < start && start < 0 {
		text = nil
	}
	// Unlike in a list, an end before the beginning means the first byte.
	start, end = max(core.FromEnd(start, len(text)), 0), max(core.FromEnd(end, len(text)), 0)
	end = min(end, len(text)-1) + 1
	c.Out.Bulk(text[min(start, end):end])
}

func appendString(c *core.Client, args [][]byte) {
	if o, ok := c.Lookup(args[1], Type); o != nil {
		overwrite(c, args[1], o, len(Text(o)), args[2])
	} else if ok {
		c.Store(args[1], newString(args[1], args[2]))
		c.Out.Int(len(args[2]))
	}
}

func setrange(c *core.Client, args [][]byte) {
	offset, ok := c.IntArg(args[2])
	if !ok {
		return
	}
	if offset < 0 {
		c.Out.Error("ERR offset is out of range")
	} else if len(args[3]) == 0 {
		strlen(c, args)
	} else if o, ok := c.Lookup(args[1], Type); ok {
		overwrite(c, args[1], o, offset, args[3])
	}
}

// overwrite puts patch at offset, after zeros if need be, and replies with the new length.
func overwrite(c *core.Client, key []byte, o *core.Object, offset int, patch []byte) {
	if !c.Check(offset <= redisMaxString-len(patch), "ERR string exceeds maximum allowed size (proto-max-bulk-len)") {
		return
	}
	if text, ok := padded(c, o, offset+len(patch)); ok {
		copy(text[offset:], patch)
		Put(c, key, o, text)
		c.Out.Int(len(text))
	}
}

// padded is a string's bytes, with zeros after them up to a size.
func padded(c *core.Client, o *core.Object, size int) (text []byte, ok bool) {
	text = Text(o)
	if !c.Check(size <= maxString, "ERR string exceeds this engine's limit of 64 MiB") || size > cap(text) && !c.Afford(size) {
		return nil, false
	}
	return append(text, make([]byte, max(size-len(text), 0))...), true
}

// Put gives a key some bytes, which it keeps. The key keeps its time to live unless its object is nil.
func Put(c *core.Client, key []byte, o *core.Object, text []byte) {
	rewrite(c, key, o, &stringValue{text, formRaw})
}

// Open readies a key for changes in place to its first bytes. It gives nil if it has replied.
func Open(c *core.Client, key []byte, size int) *core.Object {
	o, ok := c.Lookup(key, Type)
	if !ok {
		return nil
	}
	text, ok := padded(c, o, size)
	if !ok {
		return nil
	}
	if len(text) > len(Text(o)) {
		Put(c, key, o, text)
		return c.Find(key)
	}
	if s := o.Value.(*stringValue); s.form != formRaw {
		s.form = formRaw
		c.Rearranged(o)
	}
	return o
}

func incr(c *core.Client, args [][]byte) { addToString(c, args[1], 1) }
func decr(c *core.Client, args [][]byte) { addToString(c, args[1], -1) }

func incrby(c *core.Client, args [][]byte) {
	if step, ok := c.IntArg(args[2]); ok {
		addToString(c, args[1], step)
	}
}

func decrby(c *core.Client, args [][]byte) {
	if step, ok := c.IntArg(args[2]); step == math.MinInt64 && ok {
		c.Out.Error("ERR decrement would overflow")
	} else if ok {
		addToString(c, args[1], -step)
	}
}

func addToString(c *core.Client, key []byte, step int) {
	o, ok := c.Lookup(key, Type)
	if !ok {
		return
	}
	text := Text(o)
	if sum, ok := c.AddInt(text, o != nil, step, core.ErrNotInteger); ok {
		rewrite(c, key, o, &stringValue{strconv.AppendInt(text[:0], int64(sum), 10), formInt})
	}
}

func incrbyfloat(c *core.Client, args [][]byte) {
	o, ok := c.Lookup(args[1], Type)
	if !ok {
		return
	}
	if step, ok := longdouble.Parse(args[2]); !ok {
		c.Out.Error(core.ErrNotFloat)
	} else if sum, ok := c.AddFloat(Text(o), o != nil, step, core.ErrNotFloat); ok {
		s := &stringValue{sum, formEmbedded}
		s.Rename(args[1])
		rewrite(c, args[1], o, s)
	}
}
