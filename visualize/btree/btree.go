// Package btree tells an operation on a sorted set that is a B+ tree beside a dict.
package btree

import (
	"zset-playground/visualize/set"
	"zset-playground/visualize/story"
	"zset-playground/visualize/tree"
	"zset-playground/zset/trace"
)

// Picture is the part of a B+ tree that the trace has shown, and what is lit in it.
type Picture struct {
	*tree.Picture
	tree *mirror
	lighting
}

// lighting names nodes by their IDs, so that it outlasts a copy.
type lighting struct {
	focus  []place // what the step is about, most of all the first
	chosen map[trace.NodeID]int
	narrow narrowing
	roles  map[trace.NodeID]story.Role // of nodes
	mended []trace.NodeID              // nodes whose slot in the parent was just written
}

type place struct {
	node trace.NodeID
	slot int
}

var words = tree.Words{
	Search: search, Count: count, Remove: remove, Fields: fields, Next: sayNext, Previous: sayPrevious, Rest: sayRest,
}

// New makes the picture of a B+ tree from the first copy of it.
func New(op *set.Operation, copied trace.BTree) *Picture {
	p := &Picture{tree: newMirror(copied)}
	p.Picture = tree.New(op, shape{p}, &words)
	return p
}

// Play is part of story.Narrator.
func (p *Picture) Play(fact trace.Fact) {
	switch f := fact.(type) {
	case trace.BTree:
		p.tree = newMirror(f)
	case trace.Searching:
		p.lighting = lighting{focus: []place{{p.tree.root.ID, -1}}, chosen: map[trace.NodeID]int{}}
		p.Start(&f)
	case trace.Probed:
		p.probed(f)
	case trace.Chose:
		p.chose(f)
	case trace.BTreeChanged:
		p.changed(&f)
	default:
		p.Picture.Play(fact)
	}
}

// shape is the picture as package tree sees it.
type shape struct{ p *Picture }

func (s shape) Length() int { return s.p.tree.Length }

func (s shape) Item(rank int) (id trace.NodeID, member, score string) {
	slot := s.p.tree.nearest(rank).held()
	return slot.Item, slot.Member, slot.Score
}

func (s shape) RankOf(id trace.NodeID) int {
	if at, found := s.p.tree.find(id); found {
		return at.block.ranks[at.slot]
	}
	return 0
}

func (s shape) Dim() { s.p.lighting = lighting{} }

func (s shape) Draw(step *story.Step) {
	step.Picture = picture
	step.Status = story.Status{Type: "zset", Encoding: "btree", Length: s.p.tree.Length, Levels: len(s.p.tree.levels)}
	step.Add(s.p.view())
}
