package zset

import (
	"zset-playground/zset/dict"
	"zset-playground/zset/node"
	"zset-playground/zset/skiplist"
)

// linked is the skiplist encoding: a list for order and a dict for lookups, over the same nodes.
type linked struct {
	nodes      node.Store
	list       *skiplist.List
	dict       *dict.Table
	redisNodes int // the bytes that Redis would spend on these nodes
}

func newLinked(dice *skiplist.Dice, room int) *linked {
	l := &linked{}
	l.list = skiplist.New(&l.nodes, dice)
	l.dict = dict.New(&l.nodes, dice.Throw(), room)
	return l
}

func (l *linked) find(member []byte) place {
	hash := l.dict.Hash(member)
	return l.place(l.dict.Find(member, hash), hash)
}

func (l *linked) place(ref node.Ref, hash uint32) place {
	if ref == node.None {
		return place{hash: hash}
	}
	return place{found: true, score: l.nodes.At(ref).Score, ref: ref, hash: hash}
}

// index enters in the dict a node that has just joined the list.
func (l *linked) index(ref node.Ref, hash uint32) {
	l.dict.Insert(ref, hash)
	l.redisNodes += redisNode(l.nodes.At(ref))
}

// discard finishes the removal of a node that has left the list.
func (l *linked) discard(ref node.Ref) {
	l.redisNodes -= redisNode(l.nodes.At(ref))
	l.dict.Remove(ref)
	l.nodes.Free(ref)
}

// appender adds members that arrive in order.
func (l *linked) appender() func(member []byte, score float64) node.Ref {
	end := l.list.Appender()
	return func(member []byte, score float64) node.Ref {
		ref := end.Append(member, score)
		l.index(ref, l.dict.Hash(member))
		return ref
	}
}
