package strings

import (
	"slices"

	"zset-playground/zset/ascii"
	"zset-playground/zset/engine/core"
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
	s.Rename(key)
	return s
}

// Rename moves the value out of its key's block if the two no longer fit. It never moves back.
func (s *stringValue) Rename(key []byte) {
	if s.form == formEmbedded && len(key)+len(s.text) > embeddedRoom {
		s.form = formRaw
	}
}

func (s *stringValue) Type() *core.Type { return Type }
func (s *stringValue) Encoding() string { return [...]string{"raw", "embstr", "int"}[s.form] }
func (s *stringValue) Len() int         { return len(s.text) }
func (s *stringValue) Footprint() int   { return 32 + cap(s.text) }

func (s *stringValue) Clone(_ *core.Engine, key []byte) core.Value {
	clone := &stringValue{slices.Clone(s.text), s.form}
	clone.Rename(key)
	return clone
}

func (s *stringValue) Items(offset, count int) []core.Item {
	if offset > 0 || count < 1 {
		return nil
	}
	return []core.Item{{Value: s.text}}
}

// Text is a string's bytes. A missing key reads as empty.
func Text(o *core.Object) []byte {
	if o == nil {
		return nil
	}
	return o.Value.(*stringValue).text
}

// rewrite gives a key, whose object may be nil, a new value and keeps its expiry.
func rewrite(c *core.Client, key []byte, o *core.Object, s *stringValue) {
	if o == nil {
		c.Store(key, s)
		return
	}
	o.Value = s
	c.Changed(o)
}
