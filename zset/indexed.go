package zset

import (
	"cmp"

	"zset-playground/zset/btree"
	"zset-playground/zset/dict"
	"zset-playground/zset/index"
	"zset-playground/zset/node"
	"zset-playground/zset/rbtree"
	"zset-playground/zset/skiplist"
)

// Index names a structure that keeps a large set in order.
type Index string

// The indexes.
const (
	Skiplist Index = "skiplist" // Redis's
	BTree    Index = "btree"    // Valkey's
	RBTree   Index = "rbtree"   // no server's
)

// indexed is the encoding of a large set: an index for order and a dict for lookups, over the same nodes.
type indexed struct {
	nodes      node.Store
	order      index.Index
	list       *skiplist.List // order, if it is one, for what only a skiplist can do
	dict       *dict.Table
	layout     layout
	redisNodes int // the bytes that Redis would spend on these nodes
}

// layout is all that is chosen when an index is made.
type layout struct {
	index  Index
	fanout int
}

func (e *Env) layout(kind Index) layout {
	if kind == BTree {
		return layout{kind, cmp.Or(e.Fanout, btree.MaxFanout)}
	}
	return layout{index: cmp.Or(kind, Skiplist)}
}

// newIndexed makes an empty encoding, whose dict has room for a number of members.
func (s *Set) newIndexed(layout layout, room int) *indexed {
	x := &indexed{layout: layout}
	switch layout.index {
	case BTree:
		x.order = btree.New(&x.nodes, layout.fanout)
	case RBTree:
		x.order = rbtree.New(&x.nodes)
	default:
		x.list = skiplist.New(&x.nodes, &s.dice, &s.env.Chance)
		x.order = x.list
	}
	x.dict = dict.New(&x.nodes, s.dice.Throw(), room)
	return x
}

// fill makes a set indexed, with pairs that are distinct and in order.
func (s *Set) fill(layout layout, length int, sorted func(yield func([]byte, float64) bool)) {
	x := s.newIndexed(layout, length)
	add := x.order.Appender()
	var refs [dict.WarmBatch]node.Ref
	var hashes [dict.WarmBatch]uint32
	waiting := 0
	for member, score := range sorted {
		refs[waiting], hashes[waiting] = add(member, score), x.dict.Hash(member)
		if waiting++; waiting == len(refs) {
			x.enterAll(refs[:], hashes[:])
			waiting = 0
		}
	}
	x.enterAll(refs[:waiting], hashes[:waiting])
	s.pack, s.indexed = nil, x
}

func (x *indexed) find(member []byte) place {
	hash := x.dict.Hash(member)
	return x.place(x.dict.Find(member, hash), hash)
}

func (x *indexed) peek(member []byte) place {
	hash := x.dict.Hash(member)
	return x.place(x.dict.Peek(member, hash), hash)
}

func (x *indexed) remove(member []byte) place {
	hash := x.dict.Hash(member)
	at := x.place(x.dict.Locate(member, hash), hash)
	if at.found {
		x.order.Delete(at.ref)
		x.discard(at.ref)
	}
	return at
}

func (x *indexed) place(ref node.Ref, hash uint32) place {
	if ref == node.None {
		return place{hash: hash}
	}
	return place{found: true, score: x.nodes.At(ref).Score, ref: ref, hash: hash}
}

// rank counts from 0. Only a skiplist can count from the node.
func (x *indexed) rank(ref node.Ref, fromNode bool) int {
	if x.list != nil && fromNode {
		return x.list.RankFromNode(ref) - 1
	}
	return x.order.Rank(ref) - 1
}

// end is the first node or the last.
func (x *indexed) end(last bool) index.Position { return x.order.Step(index.Position{}, last) }

func (x *indexed) each(reverse bool, yield func([]byte, float64) bool) {
	warmed := fewestWarmed
	for at, count := x.end(reverse), 0; at.Node != node.None; at, count = x.order.Step(at, reverse), count+1 {
		if count == warmed {
			warmed += x.warmWalk(x.rankAfter(count, reverse), 4*count, reverse)
		}
		if n := x.nodes.At(at.Node); !yield(n.Member(), n.Score) {
			return
		}
	}
}

// enter puts in the dict a node that has just joined the index.
func (x *indexed) enter(ref node.Ref, hash uint32) {
	x.dict.Insert(ref, hash)
	x.redisNodes += redisNode(x.nodes.At(ref))
}

func (x *indexed) enterAll(refs []node.Ref, hashes []uint32) {
	x.dict.Warm(hashes)
	for i, ref := range refs {
		x.enter(ref, hashes[i])
	}
}

// discard finishes the removal of a node that has left the index.
func (x *indexed) discard(ref node.Ref) {
	x.redisNodes -= redisNode(x.nodes.At(ref))
	x.dict.Remove(ref)
	x.nodes.Free(ref)
}
