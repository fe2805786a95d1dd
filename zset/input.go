package zset

import (
	"iter"

	"zset-playground/zset/dict"
	"zset-playground/zset/node"
)

// Source is anything with members and scores, such as a Set, or a plain set scoring 1.
type Source interface {
	Len() int
	All() iter.Seq2[[]byte, float64]
	Peek(member []byte) (float64, bool)
}

// Input is one operand.
type Input struct {
	Name   string
	Source Source // nil for a missing key
	Weight float64

	peeks int
	index *hashed // of a listpack that has been searched often
}

func (in *Input) length() int {
	if in.Source == nil {
		return 0
	}
	return in.Source.Len()
}

func (in *Input) peek(member []byte) (float64, bool) {
	if in.Source == nil {
		return 0, false
	}
	if in.index != nil {
		return in.index.peek(member)
	}
	return in.Source.Peek(member)
}

// Each search of a listpack is a pass over it, so one that is searched often is copied into a dict.
const (
	peeksUnindexed = 8
	inputsIndexed  = 16 // which bounds the memory
)

func (in *Input) indexIfOften() {
	if in.peeks++; in.peeks == peeksUnindexed {
		if set, ok := in.Source.(*Set); ok && set.packed() && set.Len() > 2*peeksUnindexed {
			in.index = newHashed(set)
		}
	}
}

func (in *Input) each(yield func([]byte, float64) bool) {
	if in.Source != nil {
		in.Source.All()(yield)
	}
}

// hashed is the pairs of a set, with a dict and no order.
type hashed struct {
	nodes node.Store
	dict  *dict.Table
}

func newHashed(set *Set) *hashed {
	x := &hashed{}
	x.dict = dict.New(&x.nodes, 0, set.Len())
	for member, score := range set.All() {
		x.dict.Insert(x.nodes.New(member, score, 0), x.dict.Hash(member))
	}
	return x
}

func (x *hashed) peek(member []byte) (float64, bool) {
	ref := x.dict.Peek(member, x.dict.Hash(member))
	if ref == node.None {
		return 0, false
	}
	return x.nodes.At(ref).Score, true
}
