package btree

import (
	"slices"

	"zset-playground/visualize/story"
)

// folding chooses the levels, nodes and slots that are drawn. A node is drawn only with its slot in its parent,
// and each run of a drawn node's other slots is one fold.
type folding struct {
	tree      *mirror
	fit       *story.Fit
	low, high int // levels
	shown     map[*block][]bool
}

// fold keeps the spots in view, the first most of all, and fills each level outwards from the last.
func fold(tree *mirror, fit *story.Fit, level int, spots []spot, rightwards bool) *folding {
	tiers := min(max(fit.Tiers, 2), len(tree.levels))
	f := &folding{tree: tree, fit: fit, shown: map[*block][]bool{}}
	f.low = min(max(level-(tiers-1)/2, 0), len(tree.levels)-tiers)
	f.high = f.low + tiers - 1
	for i, at := range spots {
		f.show(at, i == 0)
	}
	centre := spots[len(spots)-1]
	for level := f.low; level <= f.high; level++ {
		for centre.block.Level < level {
			centre = centre.block.parent
		}
		if centre.block.Level == level {
			f.fill(level, centre, rightwards)
		}
	}
	for f.width(f.low) == 0 { // what lies below the step's node was freed, or was not copied
		f.low++
	}
	return f
}

// show draws a slot and those that lead to it, if they fit or must. Slot -1 is the node alone.
func (f *folding) show(at spot, must bool) bool {
	var added []spot
	var opened []*block
	for ; at.block != nil && at.block.Level <= f.high; at = at.block.parent {
		if at.block.Level < f.low {
			continue
		}
		if f.shown[at.block] == nil {
			f.shown[at.block], opened = make([]bool, len(at.block.Slots)), append(opened, at.block)
		}
		if at.slot >= 0 && !f.shown[at.block][at.slot] {
			f.shown[at.block][at.slot], added = true, append(added, at)
		}
	}
	if must || !slices.ContainsFunc(added, func(at spot) bool { return f.width(at.block.Level) > f.fit.Width }) {
		return true
	}
	for _, at := range added {
		f.shown[at.block][at.slot] = false
	}
	for _, b := range opened {
		delete(f.shown, b)
	}
	return false
}

// width counts half a fold for each node's frame and the gap after it.
func (f *folding) width(level int) (width int) {
	fold := min(f.fit.Fold, f.fit.Node)
	for _, b := range f.tree.levels[level] {
		shown := f.shown[b]
		if shown != nil {
			width += fold / 2
		}
		if shown != nil && len(shown) == 0 {
			width += fold
		}
		for i := range shown {
			if shown[i] {
				width += f.fit.Node
			} else if i == 0 || shown[i-1] {
				width += fold
			}
		}
	}
	return width
}

// fill adds a level's slots on both sides of one, for as long as they fit.
func (f *folding) fill(level int, centre spot, rightwards bool) {
	var row []spot
	middle := 0
	for _, b := range f.tree.levels[level] {
		if b == centre.block {
			middle = len(row) + max(centre.slot, 0)
		}
		for slot := range b.Slots {
			row = append(row, spot{b, slot})
		}
	}
	left, right := middle-1, middle
	for left >= 0 || right < len(row) {
		if right < len(row) && (rightwards || left < 0 || right-middle <= middle-left) {
			if right++; !f.show(row[right-1], false) {
				right = len(row)
			}
		} else if left--; !f.show(row[left+1], false) {
			left = -1
		}
	}
}
