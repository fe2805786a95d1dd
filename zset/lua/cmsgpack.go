package lua

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/vmihailenco/msgpack/v5"
	"github.com/vmihailenco/msgpack/v5/msgpcode"
	glua "github.com/yuin/gopher-lua"
)

const (
	maxPackedDepth   = 16 // a table that lies deeper is packed as nil
	maxUnpackedDepth = 1000
	usualItems       = 64 // the most room that a table gets on the word of its header
)

var msgpackLibrary = library{
	"pack":         packMessages,
	"unpack":       func(c call) int { return unpackMessages(c, 0, 0) },
	"unpack_one":   func(c call) int { return unpackMessages(c, 1, c.integerOr(2, 0)) },
	"unpack_limit": func(c call) int { return unpackMessages(c, c.integer(2), c.integerOr(3, 0)) },
}

// packer writes to memory, so its encoder has no errors to report.
type packer struct {
	call
	packed  bytes.Buffer
	encoder *msgpack.Encoder
}

func packMessages(c call) int {
	c.check(c.count() > 0, 0, "MessagePack pack needs input.")
	p := packer{call: c}
	p.encoder = msgpack.NewEncoder(&p.packed)
	for n := 1; n <= c.count(); n++ {
		p.pack(c.arg(n), 0)
	}
	return c.giveText(p.packed.String())
}

func (p *packer) pack(value glua.LValue, depth int) {
	text, _ := value.(glua.LString)
	p.grow(len(text), p.packed.Len()+len(text))
	switch v := value.(type) {
	case glua.LString:
		p.encoder.EncodeString(string(v))
	case glua.LBool:
		p.encoder.EncodeBool(bool(v))
	case glua.LNumber:
		if f := float64(v); float64(truncate(f)) == f {
			p.encoder.EncodeInt(int64(f))
		} else if float64(float32(f)) == f {
			p.encoder.EncodeFloat32(float32(f))
		} else {
			p.encoder.EncodeFloat64(f)
		}
	case *glua.LTable:
		p.packTable(p.contents(v), depth)
	default:
		p.encoder.EncodeNil()
	}
}

func (p *packer) packTable(table *glua.LTable, depth int) {
	switch count, highest, areIndexes := p.indexes(table); {
	case depth == maxPackedDepth:
		p.encoder.EncodeNil()
	case areIndexes && count == highest:
		p.encoder.EncodeArrayLen(count)
		for i := range count {
			p.pack(item(table, i+1), depth+1)
		}
	default:
		p.encoder.EncodeMapLen(count)
		for key, value := range eachPair(table) {
			p.pack(key, depth+1)
			p.pack(value, depth+1)
		}
	}
}

type unpacker struct {
	call
	*msgpack.Decoder
}

// unpackMessages gives all the values, or with a limit or an offset, first the offset of the next one or -1.
func unpackMessages(c call, limit, offset int) int {
	packed, all := c.text(1), limit == 0 && offset == 0
	if offset < 0 || limit < 0 {
		c.fail(fmt.Sprintf("Invalid request to unpack with offset of %d and limit of %d.", offset, len(packed)))
	}
	if offset > len(packed) {
		c.fail(fmt.Sprintf("Start offset %d greater than input length %d.", offset, len(packed)))
	}
	c.spend(len(packed) / bytesPerStep)
	rest := strings.NewReader(packed[offset:])
	u := unpacker{c, msgpack.NewDecoder(rest)}
	var values []glua.LValue
	for rest.Len() > 0 && (all || len(values) < limit) {
		values = append(values, u.unpack(0))
	}
	c.roomFor(len(values), "stack overflow (too many return values at once; use unpack_one or unpack_limit instead.)")
	switch {
	case all:
		return c.give(values...)
	case rest.Len() == 0:
		return c.giveInt(-1) + c.give(values...)
	}
	return c.giveInt(len(packed)-rest.Len()) + c.give(values...)
}

func (u unpacker) unpack(depth int) glua.LValue {
	if u.spend(2); depth > maxUnpackedDepth {
		u.fail("stack overflow (in function mp_decode_to_lua_type)")
	}
	code, err := u.PeekCode()
	u.whole(err)
	switch {
	case code == msgpcode.Nil:
		u.whole(u.DecodeNil())
		return glua.LNil
	case code == msgpcode.True || code == msgpcode.False:
		u.whole(u.Skip())
		return glua.LBool(code == msgpcode.True)
	case msgpcode.IsString(code):
		text, err := u.DecodeString()
		u.whole(err)
		return glua.LString(text)
	case msgpcode.IsFixedNum(code) || msgpcode.Float <= code && code <= msgpcode.Int64:
		f, err := u.DecodeFloat64()
		u.whole(err)
		return u.box(f)
	case msgpcode.IsFixedArray(code) || code == msgpcode.Array16 || code == msgpcode.Array32:
		count, err := u.DecodeArrayLen()
		u.whole(err)
		list := u.L.CreateTable(min(count, usualItems), 0)
		for i := range count {
			list.RawSetInt(i+1, u.unpack(depth+1))
		}
		return list
	case msgpcode.IsFixedMap(code) || code == msgpcode.Map16 || code == msgpcode.Map32:
		count, err := u.DecodeMapLen()
		u.whole(err)
		table := u.L.CreateTable(0, min(count, usualItems))
		for range count {
			u.L.RawSet(table, u.unpack(depth+1), u.unpack(depth+1))
		}
		return table
	}
	u.fail("Bad data format in input.")
	return nil
}

func (u unpacker) whole(err error) {
	if err != nil {
		u.fail("Missing bytes in input.")
	}
}
