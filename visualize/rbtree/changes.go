package rbtree

import (
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// repairs word the steps that restore the colours' rules.
var repairs = [...]struct {
	line   string // empty for that of the step before
	phrase story.Phrase
}{
	trace.RedUncle:        {"uncle", sayRedUncle},
	trace.InnerRed:        {"inner", sayInnerRed},
	trace.OuterRed:        {"outer", sayOuterRed},
	trace.ColoursSwapped:  {"", sayColoursSwapped},
	trace.RootBlackened:   {"root", sayRootBlackened},
	trace.Swapped:         {"swap", saySwapped},
	trace.RedSibling:      {"sibling", sayRedSibling},
	trace.BlackNephews:    {"nephews", sayBlackNephews},
	trace.NearNephew:      {"near", sayNearNephew},
	trace.FarNephew:       {"far", sayFarNephew},
	trace.NephewBlackened: {"far", sayNephewBlackened},
	trace.Blackened:       {"blacken", sayBlackened},
}

func (p *Picture) unlinking(f trace.Unlinking) {
	op, n := p.Op, p.tree.nodes[f.ID]
	p.lighting, p.leaving = lightingOn(f.ID), op.Brief(n.Member)
	p.Target, p.Role, p.Anchor, op.Listing, op.Ledger, op.Variables = f.ID, story.Leaving, n.rank, remove, nil, nil
	op.Say("start", sayUnlinking, "member", p.leaving)
}

func (p *Picture) changed(f *trace.RBTreeChanged) {
	op, before := p.Op, p.tree
	p.tree, p.lighting = newMirror(f.After), lightingOn(f.Node)
	n, other := p.tree.nodes[f.Node], p.tree.nodes[f.Other]
	values := []string{"node", p.named(n), "other", p.named(other)}
	switch f.Change {
	case trace.Attached:
		p.Enter(f.Node)
		phrase := sayAttached
		if op.Listing = insert; other == nil {
			phrase = sayFirstNode
		}
		op.Say("attach", phrase, values...)
	case trace.Detached:
		phrase := sayDetachedBlack
		if gone := before.nodes[p.Target]; gone.Red {
			phrase = sayDetachedRed
		} else if p.tree.length == 0 {
			phrase = sayDetachedLast
		}
		p.Leave()
		op.Say("detach", phrase, "member", p.leaving)
	case trace.SizesMended:
		phrase := saySizesLowered
		if op.Listing == insert {
			phrase = saySizesRaised
		}
		for above := n; above != nil; above = above.parent {
			p.counted[above.ID] = true
		}
		op.Say("sizes", phrase, "count", story.Number(n.depth+1))
		if op.Listing == insert {
			p.poseRepair(p.tree.nodes[p.Target])
		}
	default:
		p.lightDifferences(before)
		if f.Change == trace.RedUncle {
			p.focus = n.parent.ID
		}
		if repairs[f.Change].line != "" {
			p.line = repairs[f.Change].line
		}
		p.roles[f.Node] = story.Changed
		op.Say(p.line, repairs[f.Change].phrase, values...)
		if f.Change == trace.RedUncle {
			p.poseRepair(other)
		}
	}
}

// lightDifferences lights the nodes whose colour or size is not what it was.
func (p *Picture) lightDifferences(before *mirror) {
	for _, n := range p.tree.order {
		if was := before.nodes[n.ID]; was != nil && (was.Red != n.Red || was.Size != n.Size) {
			p.roles[n.ID] = story.Changed
		}
	}
}

func (p *Picture) named(n *node) string {
	if n == nil {
		return ""
	}
	return p.Op.Brief(n.Member)
}
