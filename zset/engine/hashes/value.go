package hashes

import (
	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/fields"
	"zset-playground/zset/trace"
)

type hashValue struct{ fields.Storage }

func (h *hashValue) Type() *core.Type                          { return Type }
func (h *hashValue) Clone(e *core.Engine, _ []byte) core.Value { return &hashValue{h.Copy(e)} }
func (h *hashValue) Items(offset, count int) []core.Item       { return fields.Page(h, offset, count) }

// noHash is how a missing key reads. Nothing writes to it.
var noHash = &hashValue{fields.New(2)}

func lookupHash(c *core.Client, key []byte) (h *hashValue, o *core.Object, ok bool) {
	if o, ok = c.Lookup(key, Type); o == nil {
		return noHash, nil, ok
	}
	return o.Value.(*hashValue), o, true
}

func entries(e *core.Engine, count int) *trace.Measure {
	return &trace.Measure{Setting: "hash-max-listpack-entries", Value: count, Limit: e.Config.HashMaxListpackEntries}
}

func longest(e *core.Engine, bytes int) *trace.Measure {
	return &trace.Measure{Setting: "hash-max-listpack-value", Value: bytes, Limit: e.Config.HashMaxListpackValue}
}

func (h *hashValue) CopyAround(e *core.Engine, at core.Place) trace.Storage {
	storage := h.CopyPlace(at)
	if h.Table == nil {
		storage.Entries, storage.Longest = entries(e, h.Len()), longest(e, 0)
		h.Each(func(name, value []byte) bool {
			storage.Longest.Value = max(storage.Longest.Value, len(name), len(value))
			return true
		})
	}
	return storage
}

// read is Get in the watcher's sight.
func (h *hashValue) read(e *core.Engine, name []byte) (value []byte, found bool) {
	e.Report(h, trace.Sought, core.Named(name))
	return h.Get(name)
}

// unpackIfOver makes the listpack a table if a measure is over its limit.
func (h *hashValue) unpackIfOver(e *core.Engine, kind trace.ReasonKind, measure *trace.Measure) {
	if h.Table == nil && measure.Value > measure.Limit {
		e.Recode(h, trace.Reason{Kind: kind, Measure: *measure}, func() { h.Unpack(e) })
	}
}

// setFields writes names and values to a hash, whose object may be nil, and counts the new names.
func setFields(c *core.Client, key []byte, o *core.Object, pairs ...[]byte) (added int) {
	if o == nil {
		o = c.Store(key, &hashValue{fields.New(2)})
	}
	h, e := o.Value.(*hashValue), c.Engine
	e.Report(h, trace.Opened, core.Named(pairs[0]))
	if h.Table == nil {
		h.unpackIfOver(e, trace.TooManyAtOnce, entries(e, len(pairs)/2))
		for _, text := range pairs {
			h.unpackIfOver(e, trace.TooLong, longest(e, len(text)))
		}
	}
	for i := 0; i < len(pairs); i += 2 {
		access := trace.Replaced
		if h.Put(pairs[i], pairs[i+1]) {
			access = trace.Put
			added++
		}
		if e.Report(h, access, core.Named(pairs[i])); h.Table == nil {
			h.unpackIfOver(e, trace.TooMany, entries(e, h.Len()))
		}
	}
	c.Changed(o)
	return added
}
