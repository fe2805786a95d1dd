package skiplist

import (
	"cmp"
	"slices"
	"strconv"

	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// Draw gives a step the towers that fit, and the dict if the operation uses it or all of it fits.
func (p *Picture) Draw(step *story.Step) {
	step.Picture = picture
	step.Status = story.Status{Type: "zset", Encoding: "skiplist", Length: p.list.length, Levels: p.list.level}
	at := cmp.Or(p.lighting.current, p.search.at, p.list.header)
	step.Focus = p.op.Focus(at.Member, at != p.list.header && p.op.Run.Len() == 0 && p.write.node == nil, p.lighting.target != nil)
	if p.byLevels {
		p.search.path.Draw(step)
		p.shown = nil
		return
	}
	step.Add(p.view())
	if !p.op.Is(trace.Range, trace.Count, trace.Pick, trace.Rest, trace.Store) || p.dict.Size() <= p.op.Fit.Buckets {
		step.Add(p.dict.View())
	}
}

func (p *Picture) view() *View {
	op, m, l := p.op, p.list, &p.lighting
	towers := append([]*tower{m.header}, m.chooseTowers(&op.Fit, l.wanted(), l.anchor, op.Paging())...)
	view := &View{Levels: m.level, Level: l.level, Dark: op.Is(trace.Score, trace.Scan)}
	p.placeColumns(view, towers)
	locate := func(id trace.NodeID, none int) int {
		if id == 0 {
			return none
		}
		if column := slices.Index(p.shown, m.towers[id]); column >= 0 {
			return column
		}
		return view.columnAt(m.towers[id].Rank)
	}
	for at, t := range p.shown {
		if t == nil {
			continue
		}
		column, links := &view.Columns[at], t.Links
		if t == m.header {
			links = links[:m.level]
		}
		view.Levels = max(view.Levels, len(links))
		column.Back, column.BackWritten, column.Cells = locate(t.Backward, -1), slices.Contains(l.backward, t), make([]Cell, len(links))
		for level, link := range links {
			cell := Cell{To: -1, Mark: NoMark, Stroke: Idle}
			if lit := l.find(t, level); lit != nil {
				cell.Mark, cell.Stroke = lit.mark, lit.stroke
			}
			if link != unlinked {
				cell.To, cell.Span = locate(link.To, len(view.Columns)), link.Span
			}
			column.Cells[level] = cell
		}
	}
	view.Tail = locate(m.tail, -1)
	for _, bound := range op.Bounds {
		bound.Before = view.columnAt(bound.Rank)
		if bound.Before == len(view.Columns) || view.Columns[bound.Before].Rank == bound.Rank-1 {
			view.Bounds = append(view.Bounds, bound.BoundMark)
		}
	}
	if len(view.Columns) > len(towers) && !op.Fit.Practice {
		view.Position = p.position(towers[1:])
	}
	return view
}

// placeColumns gives each tower a column, and each gap between towers a fold.
func (p *Picture) placeColumns(view *View, towers []*tower) {
	p.shown = nil
	next := 0
	fold := func(before int) {
		if before > next {
			p.shown = append(p.shown, nil)
			id := "fold-" + view.Columns[len(view.Columns)-1].ID
			view.Columns = append(view.Columns, Column{
				Kind: FoldColumn, ID: id, Rank: next - 1, Count: before - next, Role: p.op.Run.RoleOf(next, before-1), Back: -1,
			})
		}
	}
	for _, t := range towers {
		fold(t.Rank)
		p.shown, next = append(p.shown, t), t.after()
		view.Columns = append(view.Columns, *p.column(t))
	}
	fold(p.list.length + 1)
}

// shows says that the latest step has these towers outside its folds, so that a question about them is fair.
func (p *Picture) shows(towers ...*tower) bool {
	return !slices.ContainsFunc(towers, func(t *tower) bool { return t != nil && !slices.Contains(p.shown, t) })
}

// unlinked is the link of a tower that is not in the list on that level.
var unlinked = trace.Link{Span: -1}

func (p *Picture) column(t *tower) *Column {
	if t == p.list.header {
		return &Column{Kind: HeaderColumn, ID: "header", Rank: -1, Role: story.Plain}
	}
	column := &Column{
		Kind: NodeColumn, ID: columnID(t.ID), Member: p.op.Label(t.Member), MemberArg: p.op.Argument(t.Member), Score: t.Score,
		Rank: t.Rank - 1, Count: 1, Role: p.op.Run.RoleOf(t.Rank, t.Rank),
	}
	if t.outside {
		column.Rank, column.Count = -1, 0
	}
	if t == p.lighting.target {
		column.Role = p.lighting.role
	} else if t == p.lighting.current {
		column.Role = story.Current
	}
	return column
}

func columnID(id trace.NodeID) string { return "node-" + strconv.Itoa(int(id)) }

// columnAt is the column that holds a rank from 1, or NULL's index.
func (v *View) columnAt(rank int) int {
	for i := range v.Columns {
		if column := &v.Columns[i]; column.Count > 0 && rank <= column.Rank+column.Count {
			return i
		}
	}
	return len(v.Columns)
}

func (p *Picture) position(shown []*tower) *Position {
	length, run := p.list.length, p.op.Run
	switch {
	case p.lighting.position != nil:
		return p.lighting.position
	case run.Role != "" && run.Last >= run.First:
		return &Position{Length: length, Passed: run.First - 1, From: run.First - 1, Count: run.Last - run.First + 1}
	case len(shown) == 0:
		return &Position{Length: length}
	}
	first, last := min(shown[0].Rank, length), min(shown[len(shown)-1].Rank, length)
	if !p.op.Is(trace.Rest) {
		first = min(max(p.lighting.anchor, 1), length)
		last = first
	}
	return &Position{Length: length, From: first - 1, Count: last - first + 1}
}
