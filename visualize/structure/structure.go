// Package structure tells a sorted set's operations in the picture of whatever holds its members.
package structure

import (
	"zset-playground/visualize/btree"
	"zset-playground/visualize/listpack"
	"zset-playground/visualize/rbtree"
	"zset-playground/visualize/set"
	"zset-playground/visualize/skiplist"
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// encoding is the picture of a listpack or of an index.
type encoding interface {
	story.Narrator
	Open()
	Draw(*story.Step)
}

// index is the picture of what a listpack becomes.
type index interface {
	encoding
	Grow(f *trace.Moved, moved, pairs int) (id string)
	Grown()
}

// pictureOf makes a picture from the first copy of a structure, and is nil for any other fact.
func pictureOf(op *set.Operation, fact trace.Fact) encoding {
	switch f := fact.(type) {
	case trace.Pack:
		return listpack.New(op, &f)
	case trace.Window:
		return skiplist.New(op, &f)
	case trace.BTree:
		return btree.New(op, f)
	case trace.RBTree:
		return rbtree.New(op, f)
	}
	return nil
}

type narrator struct {
	t          *story.Teller
	op         *set.Operation // nil between operations
	picture    encoding
	conversion *conversion
}

// New makes the narrator of sorted sets as they are stored.
func New(t *story.Teller) story.Narrator { return &narrator{t: t} }

func (n *narrator) Play(fact trace.Fact) {
	switch f := fact.(type) {
	case trace.Began:
		n.op, n.picture = set.Begin(n.t, &f, n.draw), nil
	case trace.Converting:
		n.startConversion(f)
	case trace.Moved:
		n.conversion.moved(&f)
	case trace.Converted:
		n.endConversion(f)
	case trace.Ended:
		n.picture.Play(fact)
		n.op = nil
	default:
		n.pass(fact)
	}
}

func (n *narrator) pass(fact trace.Fact) {
	switch {
	case n.op == nil:
	case n.conversion != nil:
		n.conversion.pass(fact)
	case n.picture != nil:
		n.picture.Play(fact)
	default:
		if n.picture = pictureOf(n.op, fact); n.picture != nil {
			n.picture.Open()
		}
	}
}

func (n *narrator) draw(step *story.Step) {
	if n.conversion != nil {
		n.conversion.draw(step)
	} else {
		n.picture.Draw(step)
	}
}
