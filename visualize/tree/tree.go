// Package tree tells what is the same for both trees: the dict's part, ranges and outcomes.
// Packages btree and rbtree tell the searches and the changes, and draw.
package tree

import (
	"strconv"

	"zset-playground/visualize/dict"
	"zset-playground/visualize/set"
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// Shape is the latest copy of a tree. Ranks count from 1.
type Shape interface {
	Length() int
	// Item is the member of a rank that the trace has copied.
	Item(rank int) (id trace.NodeID, member, score string)
	// RankOf is 0 for a member that is not in the copy.
	RankOf(id trace.NodeID) int
	// Dim puts out what the last search or change has lit.
	Dim()
	// Draw adds the tree's view and status to a step.
	Draw(*story.Step)
}

// Words are a tree's own listings and phrases for the parts that this package tells.
type Words struct {
	Search, Count, Remove, Fields story.Listing
	Next, Previous, Rest          story.Phrase
}

// Picture is an operation on a tree, and what is lit among its members.
type Picture struct {
	Op     *set.Operation
	Anchor int          // the rank to keep in view
	Target trace.NodeID // the member that the operation is about
	Role   story.Role   // the target's
	Search Search

	shape   Shape
	words   *Words
	dict    *dict.Picture
	unfound bool // the learner has still to search for the target, so lighting it would show the way
	stopped int  // the rank of the member that ended a walk
}

// New makes the shared part of a tree's picture.
func New(op *set.Operation, shape Shape, words *Words) *Picture {
	table, _ := story.Upcoming[trace.Table](op.Teller)
	op.Adding, op.Unequal = addToTree, op.Asked.Query.Unequal
	return &Picture{Op: op, Anchor: 1, shape: shape, words: words, dict: dict.New(op.Teller, *table)}
}

// ID names a node or a member on stage, the same from frame to frame.
func ID(kind string, id trace.NodeID) string { return kind + strconv.FormatUint(uint64(id), 36) }

// Open says what was asked.
func (p *Picture) Open() {
	op := p.Op
	event, _ := story.Upcoming[trace.Hashed](op.Teller)
	p.Anchor = max(p.shape.RankOf(event.Node), 1)
	switch op.Asked.Operation {
	case trace.Score:
		op.Listing = dict.LookUp
		op.Say("", sayAskScore, "member", op.Member())
		return
	case trace.Scan:
		op.Listing = dict.ScanBuckets
		op.Say("", sayScan)
		return
	case trace.Add:
		op.Listing = op.Adding
	case trace.Rank:
		op.Listing = p.words.Search
	case trace.Pick:
		op.Listing = p.words.Count
	case trace.Remove:
		op.Listing = p.words.Remove
	case trace.Count:
		op.Listing = countInTree
	case trace.Range:
		op.Listing = walkTree
	default:
		op.Listing = cutTree
	}
	op.Open()
}

// onlyDict says that the operation does not touch the tree.
func (p *Picture) onlyDict() bool { return p.Op.Is(trace.Score, trace.Scan) }

// Draw gives a step the tree, or the dict if that answers alone.
func (p *Picture) Draw(step *story.Step) {
	step.Focus = p.Op.Focus("", false, p.Target != 0)
	if p.shape.Draw(step); p.onlyDict() {
		step.Picture, step.Views = dictPicture, []any{p.dict.View()}
	}
}

// RoleOf is the part that a member plays.
func (p *Picture) RoleOf(id trace.NodeID, rank int) story.Role {
	switch {
	case id == p.Target && (!p.unfound || p.Role != story.Target):
		return p.Role
	case rank == p.stopped:
		return story.Current
	}
	return p.Op.Run.RoleOf(rank, rank)
}

// Play tells the facts that are the same for both trees.
func (p *Picture) Play(fact trace.Fact) {
	op := p.Op
	if _, ended := fact.(trace.Ended); !ended || !op.Is(trace.Score) {
		p.dict.Dim()
	}
	switch f := fact.(type) {
	case trace.Table:
		p.dict.Learn(f)
	case trace.Hashed:
		p.hashed(&f)
	case trace.Summed:
		op.Summed(f)
	case trace.Rescoring:
		op.Listing = op.Adding
		op.Say("move", sayRescore, "member", op.Member(), "score", f.Score)
	case trace.Searched:
		p.unfound = false
		p.searched(f)
	case trace.Stepped:
		p.stepped(f)
	case trace.Walked:
		p.walked(f)
	case trace.Cleared:
		p.cleared(f)
	case trace.Ended:
		p.ended(&f)
	}
}

// hashed tells the dict in full where it answers alone. Elsewhere a tree needs the stage, and only the lookup is told.
func (p *Picture) hashed(f *trace.Hashed) {
	op := p.Op
	if f.Event != trace.LookedUp {
		if p.onlyDict() {
			p.dict.Play(f)
		}
		return
	}
	phrase := sayNotInDict
	if f.Node != 0 {
		p.Target, p.Role, p.Anchor, phrase = f.Node, story.Target, p.shape.RankOf(f.Node), sayInDict
		_, _, op.OldScore = p.shape.Item(p.Anchor)
		_, searches := story.Upcoming[trace.Searched](op.Teller)
		p.unfound = op.Fit.Practice && searches && !p.onlyDict()
	}
	if p.onlyDict() {
		p.dict.Follow(f)
		p.dict.LookedUp(f, op.OldScore)
	} else {
		op.Say("start", phrase, "member", op.Member(), "score", op.OldScore)
	}
}

// Enter lights a member that has just joined the tree.
func (p *Picture) Enter(id trace.NodeID) {
	if p.Role = story.Added; p.Op.OldScore != "" {
		p.Role = story.Changed
	}
	p.Target, p.Anchor = id, p.shape.RankOf(id)
	p.Op.Ledger, p.Op.Variables = nil, nil
}

// Leave notes that a member has just left the tree.
func (p *Picture) Leave() {
	p.Target, p.Op.Ledger, p.Op.Variables = 0, nil, nil
	p.Op.Run.Last--
}

// Grow tells that more of a listpack's pairs are in the tree, and gives the ID of the newest on stage.
func (p *Picture) Grow(f *trace.Moved, moved, pairs int) (id string) {
	op := p.Op
	if f.Pairs == 0 {
		op.Say("create", sayEmptyTree)
		return ""
	}
	p.Target, p.Role, p.Anchor = f.Last, story.Added, f.Pairs
	_, member, score := p.shape.Item(f.Pairs)
	phrase := sayMovePair
	if moved > 1 {
		phrase = sayMoveMany
	}
	op.Say("link", phrase, "done", story.Number(f.Pairs), "pairs", story.Number(pairs), "pair", op.Pair(member, score), "count", story.Number(moved))
	return ID("member", f.Last)
}

// Grown readies the finished tree for the rest of the operation.
func (p *Picture) Grown() { p.Target = 0 }
