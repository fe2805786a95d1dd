package btree

import (
	"cmp"
	"slices"

	"zset-playground/visualize/story"
	"zset-playground/visualize/tree"
)

func (p *Picture) view() *View {
	m := p.tree
	anchor := m.nearest(p.Anchor)
	level, spots := anchor.block.Level, []spot(nil)
	for i, at := range p.focus {
		b := m.blocks[at.node]
		if spots = append(spots, spot{b, min(at.slot, len(b.Slots)-1)}); i == 0 {
			level = b.Level
		}
	}
	f := fold(m, &p.Op.Fit, level, append(spots, anchor), p.Op.Paging())

	view := &View{Fanout: m.Fanout, Above: len(m.levels) - 1 - f.high, Below: f.low, Bounds: p.Bounds()}
	for level := f.high; level >= f.low; level-- {
		drawn := slices.DeleteFunc(slices.Clone(m.levels[level]), func(b *block) bool { return f.shown[b] == nil })
		tier := Tier{Leaves: level == 0}
		for i, b := range drawn {
			node := p.node(b, f.shown[b])
			node.Chained = level == 0 && i+1 < len(drawn) && drawn[i+1].ID == b.Next
			tier.Nodes = append(tier.Nodes, node)
		}
		view.Tiers = append(view.Tiers, tier)
	}
	return view
}

func (p *Picture) node(b *block, shown []bool) TierNode {
	node := TierNode{ID: tree.ID("node", b.ID), Role: cmp.Or(p.roles[b.ID], story.Plain)}
	_, entered := p.chosen[b.ID]
	if parent := b.parent.block; parent != nil {
		slot, chose := p.chosen[parent.ID]
		node.Taken = chose && slot == b.parent.slot
	}
	switch {
	case len(b.Slots) > p.tree.Fanout || len(b.Slots) == 0 && b != p.tree.root:
		node.Role = story.Current
	case node.Role == story.Plain && (entered || node.Taken || p.narrow.node == b.ID):
		node.Role = story.Visited
	}
	for first := 0; first < len(shown); {
		last := first
		for !shown[first] && last+1 < len(shown) && !shown[last+1] {
			last++
		}
		var slot *NodeSlot
		if shown[first] {
			slot = p.slot(b, first)
		} else {
			slot = p.folded(b, first, last)
		}
		node.Slots, first = append(node.Slots, *slot), last+1
	}
	return node
}

func (p *Picture) slot(b *block, at int) *NodeSlot {
	held, label := &b.Slots[at], p.Op.Label
	slot := &NodeSlot{
		ID: tree.ID("node", held.Child), Member: label(held.Member), Score: held.Score,
		Rank: b.ranks[at] - 1, Count: held.Count, Role: story.Plain,
	}
	chosen, chose := p.chosen[b.ID]
	slot.Passed = chose && at < chosen
	if b.Level == 0 {
		slot.ID, slot.MemberArg, slot.Role = tree.ID("member", held.Item), p.Op.Argument(held.Member), p.RoleOf(held.Item, b.ranks[at])
	} else {
		slot.Tied = at > 0 && b.Slots[at-1].Score == held.Score || at+1 < len(b.Slots) && b.Slots[at+1].Score == held.Score
	}
	switch n := &p.narrow; {
	case n.node == b.ID && at == n.probed:
		slot.Role = story.Current
	case slot.Role != story.Plain:
	case n.node == b.ID && (at < n.low || at > n.high):
		slot.Role = story.Faded
	case slices.Contains(p.mended, held.Child):
		slot.Role = story.Changed
	case b.Level > 0 && chose && at == chosen:
		slot.Role = story.Picked
	case b.Level == 0 && slot.Passed:
		slot.Role = story.Visited
	}
	return slot
}

func (p *Picture) folded(b *block, first, last int) *NodeSlot {
	chosen, chose := p.chosen[b.ID]
	fold := &NodeSlot{Folded: last - first + 1, Rank: b.ranks[first] - 1, Passed: chose && last < chosen}
	for _, slot := range b.Slots[first : last+1] {
		fold.Count += slot.Count
	}
	side := "between" + story.Number(first)
	if first == 0 {
		side = "before"
	} else if last == len(b.Slots)-1 {
		side = "after"
	}
	fold.ID, fold.Role = tree.ID(side+":", b.ID), p.Op.Run.RoleOf(b.ranks[first], b.ranks[last+1]-1)
	return fold
}
