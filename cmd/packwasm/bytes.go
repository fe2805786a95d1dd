package main

import "encoding/binary"

// cursor reads a module from the front.
type cursor []byte

func (c *cursor) bytes(n int) []byte {
	taken := (*c)[:n]
	*c = (*c)[n:]
	return taken
}

func (c *cursor) byte() byte { return c.bytes(1)[0] }

func (c *cursor) sized() []byte { return c.bytes(c.number()) }

func (c *cursor) number() int {
	value, size := binary.Uvarint(*c)
	c.bytes(size)
	return int(value)
}

func (c *cursor) signed() (value int) {
	for shift := 0; ; shift += 7 {
		next := c.byte()
		if next < 0x80 {
			return value | int(int8(next<<1)>>1)<<shift
		}
		value |= int(next&0x7f) << shift
	}
}

func appendNumber(dst []byte, value int) []byte { return binary.AppendUvarint(dst, uint64(value)) }

func appendSigned(dst []byte, value int) []byte {
	for ; value < -0x40 || value >= 0x40; value >>= 7 {
		dst = append(dst, byte(value)|0x80)
	}
	return append(dst, byte(value)&0x7f)
}

func appendSized[Content string | []byte](dst []byte, content Content) []byte {
	return append(appendNumber(dst, len(content)), content...)
}

// vector encodes items after their count.
func vector[Item any](items []Item, appendItem func([]byte, Item) []byte) []byte {
	encoded := appendNumber(nil, len(items))
	for _, item := range items {
		encoded = appendItem(encoded, item)
	}
	return encoded
}
