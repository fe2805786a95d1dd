package bitmaps

import (
	"zset-playground/zset/ascii"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/strings"
)

// field is one operation of a BITFIELD.
type field struct {
	action, overflow string
	signed           bool
	width, offset    int
	operand          int
}

var (
	actions   = []string{"get", "set", "incrby", "overflow"}
	overflows = []string{"wrap", "sat", "fail"}
)

// readFields also gives the bytes that the writes among them need.
func readFields(c *core.Client, args [][]byte) (fields []field, size int, ok bool) {
	for overflow := "wrap"; len(args) > 0; {
		f, words := field{action: core.OneOf(args[0], actions), overflow: overflow}, 4
		if f.action == "overflow" {
			words = 2
		} else if f.action == "get" {
			words = 3
		}
		if !c.Check(f.action != "" && len(args) >= words, core.ErrSyntax) {
			return nil, 0, false
		}
		if f.action == "overflow" {
			overflow = core.OneOf(args[1], overflows)
			ok = c.Check(overflow != "", "ERR Invalid OVERFLOW type specified")
		} else if ok = f.read(c, args[1:words]); ok {
			fields = append(fields, f)
		}
		if !ok {
			return nil, 0, false
		}
		if args = args[words:]; words == 4 {
			size = max(size, (f.offset+f.width+7)/8)
		}
	}
	return fields, size, true
}

func (f *field) read(c *core.Client, args [][]byte) (ok bool) {
	if kind := ascii.BeforeNUL(args[0]); len(kind) > 1 && (kind[0] == 'i' || kind[0] == 'u') {
		f.signed = kind[0] == 'i'
		f.width, ok = ascii.ParseInt(kind[1:])
	}
	if !c.Check(ok && f.width > 0 && (f.width < 64 || f.width == 64 && f.signed),
		"ERR Invalid bitfield type. Use something like i16 u8. Note that u64 is not supported but i64 is.") {
		return false
	}
	if f.offset, ok = offsetArg(c, args[1], f.width); ok && len(args) > 2 {
		f.operand, ok = c.IntArg(args[2])
	}
	return ok
}

// wrap keeps the bits of a number that the field has room for.
func (f *field) wrap(n int) int {
	if spare := 64 - f.width; f.signed {
		return n << spare >> spare
	}
	return n & (1<<f.width - 1)
}

// result is what a write leaves in the field, and whether that is the true one.
func (f *field) result(old int) (value int, fits bool) {
	// Redis's SET takes a negative number for a huge one, if the field is unsigned or its distance from the top overflows.
	value, tooHigh := f.operand, f.operand > 0 || !f.signed || 1<<(f.width-1)-1-f.operand < 0
	fits = f.wrap(value) == value
	if f.action == "incrby" {
		value, tooHigh = old+f.operand, f.operand > 0
		fits = f.wrap(value) == value && value > old == tooHigh
	}
	if fits || f.overflow != "sat" {
		return f.wrap(value), fits
	}
	least := 0
	if f.signed {
		least = -1 << (f.width - 1)
	}
	if tooHigh {
		return f.wrap(^least), false
	}
	return least, false
}

func bitfield(c *core.Client, args [][]byte) {
	fields, size, ok := readFields(c, args[2:])
	if !ok || !c.Check(size == 0 || c.Command.Writes(), "ERR BITFIELD_RO only supports the GET subcommand") {
		return
	}
	o, ok := c.Lookup(args[1], strings.Type)
	if ok && size > 0 {
		o = strings.Open(c, args[1], size)
		ok = o != nil
	}
	if !ok {
		return
	}
	c.Out.Array(len(fields))
	for i := range fields {
		f := &fields[i]
		reply := f.wrap(int(read(strings.Text(o), f.offset, f.width)))
		if f.action != "get" {
			value, fits := f.result(reply)
			if !fits && f.overflow == "fail" {
				c.Out.Null()
				continue
			}
			if write(strings.Text(o), f.offset, f.width, uint64(value)) {
				c.Updated(o)
			}
			if f.action == "incrby" {
				reply = value
			}
		}
		c.Out.Int(reply)
	}
}
