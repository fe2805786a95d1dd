// Package rbtree tells an operation on a sorted set that is a red-black tree beside a dict.
package rbtree

import (
	"zset-playground/visualize/set"
	"zset-playground/visualize/story"
	"zset-playground/visualize/tree"
	"zset-playground/zset/trace"
)

// Picture is the part of a red-black tree that the trace has shown, and what is lit in it.
type Picture struct {
	*tree.Picture
	tree    *mirror
	leaving string // the member that is on its way out
	line    string // of the latest repair
	lighting
}

// lighting names nodes by their IDs, so that it outlasts a copy.
type lighting struct {
	focus   trace.NodeID
	roles   map[trace.NodeID]story.Role
	taken   map[trace.NodeID]bool // the search came down to it
	counted map[trace.NodeID]bool // its size was just added or written
}

func lightingOn(focus trace.NodeID) lighting {
	return lighting{focus, map[trace.NodeID]story.Role{}, map[trace.NodeID]bool{}, map[trace.NodeID]bool{}}
}

var words = tree.Words{
	Search: search, Count: count, Remove: remove, Fields: fields, Next: sayNext, Previous: sayPrevious, Rest: sayRest,
}

// New makes the picture of a red-black tree from the first copy of it.
func New(op *set.Operation, copied trace.RBTree) *Picture {
	p := &Picture{tree: newMirror(copied)}
	p.Picture = tree.New(op, shape{p}, &words)
	return p
}

// Play is part of story.Narrator.
func (p *Picture) Play(fact trace.Fact) {
	switch f := fact.(type) {
	case trace.RBTree:
		p.tree = newMirror(f)
	case trace.Searching:
		root, _ := p.Op.Ahead()[0].(trace.Turned)
		p.lighting = lightingOn(root.Node)
		p.Start(&f)
	case trace.Turned:
		p.turned(f)
	case trace.Unlinking:
		p.unlinking(f)
	case trace.RBTreeChanged:
		p.changed(&f)
	default:
		p.Picture.Play(fact)
	}
}

const turnsAtLeisure = 6

var turns = [...]struct {
	line                string
	comparing, counting story.Phrase
}{
	trace.WentLeft:  {"left", sayLeft, sayCountLeft},
	trace.WentRight: {"right", sayRight, sayCountRight},
	trace.Arrived:   {"found", sayArrived, sayCountArrived},
}

func (p *Picture) turned(f trace.Turned) {
	op, n := p.Op, p.tree.nodes[f.Node]
	if n.parent != nil {
		p.roles[n.parent.ID] = story.Visited
	}
	p.focus, p.roles[n.ID], p.taken[n.ID] = n.ID, story.Current, true
	left, right := n.Children[0], n.Children[1]
	values := []string{"left", story.Number(left.Size), "reach", story.Number(p.Passed() + left.Size)}
	values = append(values, p.Comparison(n.Member, n.Score, f.Turn == trace.WentRight, f.Tie)...)
	line, phrase := turns[f.Turn].line, p.Posing(turns[f.Turn].comparing, turns[f.Turn].counting)
	p.poseTurn(f, story.Saying(phrase, values...), op.Pair(n.Member, n.Score))

	p.taken[left.Root], p.taken[right.Root] = f.Turn == trace.WentLeft, f.Turn == trace.WentRight
	p.counted[left.Root] = f.Turn != trace.WentLeft
	p.Pass(f.Passed - p.Passed())
	step := op.Say(line, phrase, values...)
	step.Quick = n.depth >= turnsAtLeisure && f.Turn != trace.Arrived
	p.ShowBytes(step, n.Member, f.Tie)
	p.roles[n.ID] = story.Visited
}

// shape is the picture as package tree sees it.
type shape struct{ p *Picture }

func (s shape) Length() int { return s.p.tree.length }

func (s shape) Item(rank int) (id trace.NodeID, member, score string) {
	n := s.p.tree.nearest(rank)
	return n.ID, n.Member, n.Score
}

func (s shape) RankOf(id trace.NodeID) int {
	if n := s.p.tree.nodes[id]; n != nil {
		return n.rank
	}
	return 0
}

func (s shape) Dim() { s.p.lighting = lighting{} }

func (s shape) Draw(step *story.Step) {
	step.Picture = picture
	step.Status = story.Status{Type: "zset", Encoding: "rbtree", Length: s.p.tree.length}
	step.Add(s.p.view())
}
