package visualize

import (
	"strconv"

	"zset-playground/zset/trace"
)

// lighting is what stands out in a skiplist, and so what must stay out of the folds.
type lighting struct {
	level    int // from 1
	cells    map[cellAt]cellLight
	backward map[*tower]bool
	target   *tower
	role     Role // the target's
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

type cellLight struct {
	mark   CellMark
	stroke Stroke
}

func (l *lighting) light(t *tower, level int, mark CellMark, stroke Stroke) {
	if l.cells == nil {
		l.cells = map[cellAt]cellLight{}
	}
	old := l.cells[cellAt{t, level}]
	l.cells[cellAt{t, level}] = cellLight{choose(mark == "", old.mark, mark), choose(stroke == "", old.stroke, stroke)}
}

func (l *lighting) lightBackward(t *tower) {
	if l.backward == nil {
		l.backward = map[*tower]bool{}
	}
	l.backward[t] = true
}

// reset puts out everything but the target.
func (l *lighting) reset() { *l = lighting{target: l.target, role: l.role, anchor: l.anchor} }

// run is neighbouring members, by rank from 1, that share a role.
type run struct {
	first, last int
	role        Role
}

func (r run) roleOf(first, last int) Role {
	return choose(r.role != "" && r.first <= first && last <= r.last, r.role, Plain)
}

// boundAt is one end of a range, just before a rank from 1.
type boundAt struct {
	rank int
	BoundMark
}

func (d *director) skiplistView() *SkiplistView {
	m, l := d.list, &d.lighting
	wanted := append(l.focus[:len(l.focus):len(l.focus)], l.target)
	for i := range l.trail {
		wanted = append(wanted, l.trail[len(l.trail)-1-i])
	}
	paging := d.op.Operation == trace.Rest && !d.op.Marked
	towers := append([]*tower{m.header}, m.chooseTowers(d.Fit, wanted, l.anchor, paging)...)

	view := &SkiplistView{Levels: m.level, Level: l.level, Dark: d.op.Operation == trace.Score || d.op.Operation == trace.Scan}
	columnOf := map[*tower]int{}
	next := 0
	fold := func(before int) {
		if before > next {
			id := "fold-" + view.Columns[len(view.Columns)-1].ID
			view.Columns = append(view.Columns, Column{
				Kind: FoldColumn, ID: id, Rank: next - 1, Count: before - next, Role: d.run.roleOf(next, before-1), Back: -1,
			})
		}
	}
	for _, t := range towers {
		fold(t.Rank)
		columnOf[t], next = len(view.Columns), t.after()
		view.Columns = append(view.Columns, d.column(t))
		view.Levels = max(view.Levels, choose(t == m.header, 0, len(t.Links)))
	}
	fold(m.length + 1)

	locate := func(id trace.NodeID, none int) int {
		if id == 0 {
			return none
		}
		if column, shown := columnOf[m.towers[id]]; shown {
			return column
		}
		return view.columnAt(m.towers[id].Rank)
	}
	for _, t := range towers {
		column := &view.Columns[columnOf[t]]
		column.Back, column.BackWritten = locate(t.Backward, -1), l.backward[t]
		column.Cells = make([]Cell, choose(t == m.header, m.level, len(t.Links)))
		for level := range column.Cells {
			link, light := t.Links[level], l.cells[cellAt{t, level}]
			column.Cells[level] = Cell{
				To: choose(link == unlinked, -1, locate(link.To, len(view.Columns))), Span: max(link.Span, 0),
				Mark: choose(light.mark == "", NoMark, light.mark), Stroke: choose(light.stroke == "", Idle, light.stroke),
			}
		}
	}
	view.Tail = locate(m.tail, -1)
	for _, bound := range d.bounds {
		bound.Before = view.columnAt(bound.rank)
		if bound.Before == len(view.Columns) || view.Columns[bound.Before].Rank == bound.rank-1 {
			view.Bounds = append(view.Bounds, bound.BoundMark)
		}
	}
	if len(view.Columns) > len(towers) {
		view.Position = d.position(towers[1:])
	}
	return view
}

// unlinked is the link of a tower that is not in the list on that level.
var unlinked = trace.Link{Span: -1}

func (d *director) column(t *tower) Column {
	if t == d.list.header {
		return Column{Kind: HeaderColumn, ID: "header", Rank: -1, Role: Plain}
	}
	column := Column{
		Kind: NodeColumn, ID: columnID(t.ID), Member: d.Label(t.Member), MemberArg: d.argument(t.Member), Score: t.Score,
		Rank: t.Rank - 1, Count: 1, Role: d.run.roleOf(t.Rank, t.Rank),
	}
	if t.outside {
		column.Rank, column.Count = -1, 0
	}
	if t == d.lighting.target {
		column.Role = d.lighting.role
	} else if t == d.lighting.current {
		column.Role = Current
	}
	return column
}

func columnID(id trace.NodeID) string { return "node-" + strconv.Itoa(int(id)) }

// columnAt is the column that holds a rank from 1, or NULL's index.
func (v *SkiplistView) columnAt(rank int) int {
	for i := range v.Columns {
		if column := &v.Columns[i]; column.Count > 0 && rank <= column.Rank+column.Count {
			return i
		}
	}
	return len(v.Columns)
}

func (d *director) position(shown []*tower) *Position {
	length := d.list.length
	switch {
	case d.lighting.position != nil:
		return d.lighting.position
	case d.run.role != "" && d.run.last >= d.run.first:
		return &Position{Length: length, Passed: d.run.first - 1, From: d.run.first - 1, Count: d.run.last - d.run.first + 1}
	case len(shown) == 0:
		return &Position{Length: length}
	}
	first, last := min(shown[0].Rank, length), min(shown[len(shown)-1].Rank, length)
	if d.op.Operation != trace.Rest {
		first = min(max(d.lighting.anchor, 1), length)
		last = first
	}
	return &Position{Length: length, From: first - 1, Count: last - first + 1}
}

// named is a tower as a sentence names it.
func (d *director) named(t *tower) string {
	switch t {
	case nil:
		return "NULL"
	case d.list.header:
		return "header"
	}
	return d.brief(t.Member)
}
