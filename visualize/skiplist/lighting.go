package skiplist

import "zset-playground/visualize/story"

// lighting is what stands out in a skiplist, and so what must stay out of the folds.
type lighting struct {
	level    int // from 1
	cells    []litCell
	backward []*tower
	target   *tower
	role     story.Role // the target's
	current  *tower
	focus    []*tower // most important first
	trail    []*tower // oldest first
	anchor   int      // the rank to fill up around
	position *Position
}

// litCell is one level of a tower. Few are lit at a time.
type litCell struct {
	tower  *tower
	level  int
	mark   CellMark
	stroke Stroke
}

func (l *lighting) find(t *tower, level int) *litCell {
	for i := range l.cells {
		if cell := &l.cells[i]; cell.tower == t && cell.level == level {
			return cell
		}
	}
	return nil
}

func (l *lighting) light(t *tower, level int) *litCell {
	if l.find(t, level) == nil {
		l.cells = append(l.cells, litCell{t, level, NoMark, Idle})
	}
	return l.find(t, level)
}

func (l *lighting) mark(t *tower, level int, mark CellMark) { l.light(t, level).mark = mark }

func (l *lighting) stroke(t *tower, level int, stroke Stroke) { l.light(t, level).stroke = stroke }

func (l *lighting) lightBackward(t *tower) { l.backward = append(l.backward, t) }

// reset puts out everything but the target.
func (l *lighting) reset() { *l = lighting{target: l.target, role: l.role, anchor: l.anchor} }

// wanted is the towers to keep in view, most important first.
func (l *lighting) wanted() []*tower {
	wanted := append(l.focus[:len(l.focus):len(l.focus)], l.target)
	for i := range l.trail {
		wanted = append(wanted, l.trail[len(l.trail)-1-i])
	}
	return wanted
}
