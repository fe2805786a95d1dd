package btree

import (
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// narrowing is a binary search within a node: the slots that it may still choose, and the one just compared.
type narrowing struct {
	node      trace.NodeID
	low, high int
	probed    int
	probes    int
}

const (
	probesAtLeisure = 2 // in each node
	countsNamed     = 3 // more children than this are passed as one term
)

func (p *Picture) probed(f trace.Probed) {
	b, n := p.tree.blocks[f.Node], &p.narrow
	if n.node != f.Node {
		chose, _ := story.Upcoming[trace.Chose](p.Op.Teller)
		p.poseChild(*chose)
		*n = narrowing{node: f.Node, high: len(b.Slots)}
	}
	line, phrase := "children", sayChildNotPassed
	if f.Passed {
		n.low, phrase = f.Slot+1, sayChildPassed
	} else {
		n.high = f.Slot
	}
	if b.Level == 0 {
		if line, phrase = "leaf", sayItemNotPassed; f.Passed {
			phrase = sayItemPassed
		}
	}
	n.probed, p.focus = f.Slot, []place{{f.Node, f.Slot}}
	n.probes++
	slot := b.Slots[f.Slot]
	step := p.Op.Say(line, phrase, p.Comparison(slot.Member, slot.Score, f.Passed, f.Tie)...)
	step.Quick = n.probes > probesAtLeisure
	p.ShowBytes(step, slot.Member, f.Tie)
}

func (p *Picture) chose(f trace.Chose) {
	b := p.tree.blocks[f.Node]
	if p.ByRank() {
		p.poseChild(f)
	}
	p.narrow, p.chosen[f.Node], p.focus = narrowing{}, f.Slot, []place{{f.Node, f.Slot}}
	if b.Level == 0 || f.Slot > countsNamed {
		p.Pass(f.Passed)
	} else {
		for _, slot := range b.Slots[:f.Slot] {
			p.Pass(slot.Count)
		}
	}
	line, phrase := "leaf", sayPlaceInLeaf
	switch {
	case b.Level > 0 && f.Slot == 0:
		line, phrase = "descend", sayFirstChild
	case b.Level > 0 && p.ByRank():
		line, phrase = "descend", sayCountedChild
	case b.Level > 0:
		line, phrase = "descend", sayLaterChild
	case p.ByRank():
		phrase = sayCountedInLeaf
	case p.Search.Known:
		phrase = sayFoundInLeaf
	}
	p.Op.Say(line, phrase, "child", story.Number(f.Slot+1), "left", story.Number(f.Slot), "count", story.Number(f.Passed),
		"member", p.Op.Member(), "sought", p.Sought())
}
