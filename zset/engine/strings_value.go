package engine

import (
	"slices"

	"zset-playground/zset/ascii"
)

// stringValue is always bytes here. Its form is only the encoding that Redis would have chosen.
type stringValue struct {
	text []byte
	form stringForm
}

type stringForm uint8

const (
	formRaw stringForm = iota
	formEmbedded
	formInt
)

// embeddedRoom is what a cache line has left for a key and its value together.
const embeddedRoom = 41

// newString copies text, as a value that a client gave.
func newString(key, text []byte) *stringValue {
	s := &stringValue{slices.Clone(text), formEmbedded}
	if _, ok := ascii.ParseInt(text); ok {
		s.form = formInt
	}
	s.rename(key)
	return s
}

// rename moves the value out of its key's block if the two no longer fit. It never moves back.
func (s *stringValue) rename(key []byte) {
	if s.form == formEmbedded && len(key)+len(s.text) > embeddedRoom {
		s.form = formRaw
	}
}

func (s *stringValue) kind() Type       { return TypeString }
func (s *stringValue) encoding() string { return [...]string{"raw", "embstr", "int"}[s.form] }
func (s *stringValue) length() int      { return len(s.text) }
func (s *stringValue) footprint() int   { return 32 + cap(s.text) }

func (s *stringValue) clone(_ *Engine, key []byte) value {
	clone := &stringValue{slices.Clone(s.text), s.form}
	clone.rename(key)
	return clone
}

func (s *stringValue) items(offset, count int) []Item {
	if offset > 0 || count < 1 {
		return nil
	}
	return []Item{{Value: s.text}}
}

// textOf is a string's bytes. A missing key reads as empty.
func textOf(o *object) []byte {
	if o == nil {
		return nil
	}
	return o.value.(*stringValue).text
}

// rewrite gives a key, whose object may be nil, a new value and keeps its expiry.
func (c *Client) rewrite(key []byte, o *object, s *stringValue) {
	if o == nil {
		c.store(key, s)
		return
	}
	o.value = s
	c.changed(o)
}
