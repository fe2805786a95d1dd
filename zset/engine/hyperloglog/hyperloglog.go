// Package hyperloglog counts distinct elements in a string of at most 12 kB, in the format that Redis keeps.
package hyperloglog

import (
	"encoding/binary"

	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/strings"
)

// Family is the name of these commands' group.
const Family core.Family = "hyperloglog"

// Commands are their rows of the table.
var Commands = []core.Command{
	{Name: "pfadd", Arity: -2, Flags: core.Writes | core.Grows | core.Fast, KeysAt: core.FirstKey, Run: pfadd, Syntax: "key [element [element ...]]", Complexity: core.Complexity{O: "1", Note: core.PerElement}},
	{Name: "pfcount", Arity: -2, KeysAt: core.AllKeys, Run: pfcount, Syntax: "key [key ...]", Complexity: core.Complexity{O: "1", Note: core.PerKey}},
	{Name: "pfmerge", Arity: -2, Flags: core.Writes | core.Grows, KeysAt: core.AllKeys, Run: pfmerge, Syntax: "destination [key [key ...]]", Complexity: core.Complexity{O: "1", Note: core.PerKey}},
}

const errCorrupt = "INVALIDOBJ Corrupted HLL object detected"

// lookup gives an empty sketch for a missing key.
func lookup(c *core.Client, key []byte) (s sketch, o *core.Object, ok bool) {
	if o, ok = c.Lookup(key, strings.Type); o == nil {
		return newSketch(), nil, ok
	}
	s = strings.Text(o)
	return s, o, c.Check(s.looksValid(), "WRONGTYPE Key is not a valid HyperLogLog string value.")
}

func store(c *core.Client, key []byte, o *core.Object, s sketch) {
	s[headerBytes-1] |= staleCount
	strings.Put(c, key, o, s)
}

func pfadd(c *core.Client, args [][]byte) {
	s, o, ok := lookup(c, args[1])
	if !ok {
		return
	}
	changed := o == nil
	for i := 2; i < len(args) && ok; i++ {
		var raised bool
		raised, ok = s.raise(place(args[i]))
		changed = changed || raised
	}
	if changed {
		store(c, args[1], o, s)
	}
	if c.Check(ok, errCorrupt) {
		c.Out.Bool(changed)
	}
}

// union is the highest of each register in some keys, or nil if it has replied.
func union(c *core.Client, keys [][]byte) (all *registers, anyDense bool) {
	all = new(registers)
	for _, key := range keys {
		s, _, ok := lookup(c, key)
		if !ok || !c.Check(s.mergeInto(all), errCorrupt) {
			return nil, false
		}
		anyDense = anyDense || s.isDense()
	}
	return all, anyDense
}

func pfcount(c *core.Client, args [][]byte) {
	s, o, ok := lookup(c, args[1])
	if !ok {
		return
	}
	if len(args) == 2 && s[headerBytes-1]&staleCount == 0 {
		c.Out.Int(int(binary.LittleEndian.Uint64(s[countAt:])))
		return
	}
	var ranks histogram
	if len(args) == 2 && !s.isDense() {
		ok = c.Check(s.eachRun(func(_, length int, rank byte) { ranks[rank] += length }), errCorrupt)
	} else {
		all, _ := union(c, args[1:])
		if ok = all != nil; ok {
			ranks.add(all)
		}
	}
	if !ok {
		return
	}
	count := ranks.estimate()
	if c.Out.Int(count); len(args) == 2 {
		binary.LittleEndian.PutUint64(s[countAt:], uint64(count))
		strings.Put(c, args[1], o, s)
	}
}

func pfmerge(c *core.Client, args [][]byte) {
	all, anyDense := union(c, args[1:])
	if all == nil {
		return
	}
	s, o, _ := lookup(c, args[1])
	if anyDense {
		s = s.denseOf(all)
	}
	for index := 0; index < registerCount && !anyDense; index++ {
		if all[index] > 0 {
			s.raise(index, all[index])
		}
	}
	store(c, args[1], o, s)
	c.Out.OK()
}
