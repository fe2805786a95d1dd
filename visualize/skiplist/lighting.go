package skiplist

import "zset-playground/visualize/story"

// lighting is what stands out in a skiplist, and so what must stay out of the folds.
type lighting struct {
	level    int // from 1
	marks    map[cellAt]CellMark
	strokes  map[cellAt]Stroke
	backward map[*tower]bool
	target   *tower
	role     story.Role // the target's
	current  *tower
	focus    []*tower // most important first
	trail    []*tower // oldest first
	anchor   int      // the rank to fill up around
	position *Position
}

type cellAt struct {
	tower *tower
	level int
}

func (l *lighting) mark(t *tower, level int, mark CellMark) { put(&l.marks, cellAt{t, level}, mark) }

func (l *lighting) stroke(t *tower, level int, stroke Stroke) {
	put(&l.strokes, cellAt{t, level}, stroke)
}

func (l *lighting) lightBackward(t *tower) { put(&l.backward, t, true) }

func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}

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
