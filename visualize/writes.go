package visualize

import "zset-playground/zset/trace"

// write is a node being linked or unlinked.
type write struct {
	node     *tower
	removing bool
	drew     *trace.Drew
	over     int // levels above the tower whose spans have changed
}

// lightPath marks update[], whose links the write mends.
func (d *director) lightPath() {
	l := &d.lighting
	l.reset()
	l.target, l.anchor = d.write.node, d.write.node.Rank
	for level, t := range d.search.update {
		l.light(t, level, UpdateMark, "")
		l.trail = append([]*tower{t}, l.trail...)
	}
	l.focus = []*tower{l.target}
	d.ledger, d.variables = nil, d.pathVariables(0)
}

func (d *director) linking(f trace.Linking) {
	m, drew := d.list, d.write.drew
	node := m.at(f.Node.ID, f.Node.Rank)
	*node = tower{Node: f.Node, copied: true, outside: true}
	node.Links = nil
	d.write, d.program = write{node: node}, LinkNode
	d.lightPath()
	d.lighting.role = choose(drew == nil, Changed, Added)
	grow := func(height int) {
		for len(node.Links) < height {
			node.Links = append(node.Links, unlinked)
		}
	}
	height, name := len(f.Node.Links), d.named(node)
	after := d.named(d.search.update[0])
	if drew == nil || len(drew.Throws) == 0 {
		grow(height)
		frame := d.shoot(1, choose(drew == nil, SayKeepHeight, SayPinnedHeight), name, number(height), after)
		if drew != nil {
			frame.Draws = d.dice(drew, 0)
		}
		return
	}
	for throws := 1; throws <= len(drew.Throws); throws++ {
		dice := d.dice(drew, throws)
		grow(dice.Height)
		draw := dice.Draws[throws-1]
		d.shoot(1, choose(draw.Grow, SayGrow, SayStopGrowing), name, number(dice.Height), draw.Value).Draws = dice
	}
}

func (d *director) unlinking(f trace.Unlinking) {
	d.list.learn(d.window)
	d.write, d.program = write{node: d.list.towers[f.ID], removing: true}, UnlinkNode
	d.lightPath()
	d.lighting.role = choose(d.op.Operation == trace.Add, Changed, Leaving)
	d.shoot(1, SayUnlink, d.named(d.write.node), number(len(d.write.node.Links)))
}

func (d *director) setLink(f trace.SetLink) {
	m, w, l := d.list, &d.write, &d.lighting
	from, name, level := m.towers[f.From], d.named(w.node), number(f.Level+1)
	newLevel := f.Level >= m.level
	if newLevel {
		m.level, from.Links = f.Level+1, append(from.Links[:f.Level], unlinked)
		d.search.update, d.search.rank = append(d.search.update[:f.Level], from), append(d.search.rank[:f.Level], 0)
	}
	old := from.Links[f.Level]
	from.Links[f.Level] = f.Link
	l.light(from, f.Level, choose(from == w.node, "", UpdateMark), Written)
	l.level, l.focus = f.Level+1, []*tower{w.node, from}
	d.variables = d.pathVariables(f.Level)
	switch {
	case newLevel:
		d.shoot(2, SayNewLevel, level, number(f.Link.Span))
	case from == w.node:
		if w.node.outside {
			m.setOutside(w.node, false)
		}
		previous := d.search.update[f.Level]
		l.focus = append(l.focus, previous, m.towers[f.Link.To])
		cut, gap := previous.Links[f.Level].Span, d.gap(f.Level)
		d.ledger = []Sum{difference(SumSpan, f.Link.Span, cut, gap)}
		d.shoot(4, SayLinkOut, level, name, d.farEnd(f.Link), number(cut), number(gap))
	case f.Link.To == w.node.ID:
		l.focus = append(l.focus, m.towers[old.To])
		gap := d.gap(f.Level)
		d.ledger = []Sum{equation(SumSpan, f.Link.Span, gap, 1)}
		d.shoot(5, SayLinkIn, level, d.named(from), name, number(gap))
	case old.To == w.node.ID:
		out := w.node.Links[f.Level]
		w.node.Links[f.Level] = unlinked
		l.focus = append(l.focus, m.towers[f.Link.To])
		d.ledger = []Sum{equation(SumSpan, f.Link.Span, old.Span, out.Span, -1)}
		d.shoot(3, SayMerge, level, d.named(from), d.farEnd(f.Link), name)
	default:
		d.spanOver(f, old)
	}
}

// gap is rank[1] - rank[level], and shows it among the variables.
func (d *director) gap(level int) int {
	s := &d.search
	gap, index := s.rank[0]-s.rank[level], "["+number(level+1)+"]"
	d.show("update"+index, d.named(s.update[level]), "rank"+index, number(s.rank[level]))
	if level > 0 {
		d.variables = append(d.variables, Variable{"rank[1]", number(s.rank[0])})
	}
	d.variables = append(d.variables, Variable{"gap", number(gap)})
	return gap
}

// farEnd names where a link leads: by its rank, if the trace never copied that node.
func (d *director) farEnd(link trace.Link) string {
	if t := d.list.towers[link.To]; t != nil && !t.copied {
		return rankLabel(t.Rank)
	}
	return d.named(d.list.towers[link.To])
}

// spanOver shows all the links that pass over the tower in one frame, after the last of them.
func (d *director) spanOver(f trace.SetLink, old trace.Link) {
	w := &d.write
	w.over++
	d.ledger = choose(w.over > 1, nil, []Sum{equation(SumSpan, f.Link.Span, old.Span, choose(w.removing, -1, 1))})
	if _, more := d.neighbour(1).(trace.SetLink); !more {
		lowest := f.Level + 1 - w.over
		d.lighting.level, d.variables = 0, d.pathVariables(lowest)
		d.lighting.focus = []*tower{w.node}
		d.shoot(choose(w.removing, 4, 6), choose(w.removing, SayLowerSpans, SayRaiseSpans), number(w.over), d.named(w.node))
	}
}

func (d *director) setBackward(f trace.SetBackward) {
	m := d.list
	from := m.towers[f.From]
	if from == nil {
		m.tail = f.To
	} else {
		from.Backward = f.To
		d.lighting.lightBackward(from)
	}
	d.lighting.focus = []*tower{d.write.node, from, d.search.update[0]}
}

func (d *director) settled(f trace.Settled) {
	m, w := d.list, &d.write
	written := d.neighbour(-1).(trace.SetBackward)
	atTail, next := written.From == 0, d.farEnd(trace.Link{To: written.From})
	d.lighting.level, d.ledger = 0, nil
	if w.removing {
		w.node.Backward = 0
		m.setOutside(w.node, true)
		d.run.last--
		for i := range d.bounds {
			d.bounds[i].rank -= choose(d.bounds[i].rank > w.node.Rank, 1, 0)
		}
	}
	m.length = f.Length
	d.show("length", number(f.Length), "levels", number(m.level))
	name, previous := d.named(w.node), d.named(d.search.update[0])
	switch {
	case !w.removing:
		d.shoot(7, choose(atTail, SayNewTail, SayBackward), name, next)
	case written.To == 0:
		d.shoot(5, choose(atTail, SayNoTail, SayNewFirst), name, next)
	default:
		d.shoot(5, choose(atTail, SayTailBack, SayBackwardSkips), name, next, previous)
	}
	if f.Level < m.level {
		dropped := m.level - f.Level
		m.level, d.search.update = f.Level, d.search.update[:f.Level]
		d.show("length", number(f.Length), "levels", number(m.level))
		d.shoot(6, SayDropLevels, number(dropped), number(f.Level))
	}
	if w.removing && d.op.Operation == trace.Add {
		w.node.Score = d.score
	}
}

func (d *director) rescoring(f trace.Rescoring) {
	m, l := d.list, &d.lighting
	node := m.towers[f.ID]
	previous, next := m.towers[node.Backward], m.towers[node.Links[0].To]
	l.focus, l.role = []*tower{node, previous, next}, Changed
	low, high := "−∞", "+∞"
	if previous != nil {
		low = previous.Score
	}
	if next != nil {
		high = next.Score
	}
	if f.InPlace {
		node.Score = f.Score
	}
	d.program = AddMember
	d.show("previous", low, "score", f.Score, "next", high)
	d.shoot(choose(f.InPlace, 6, 7), choose(f.InPlace, SayInPlace, SayMustMove), d.named(node), f.Score, low, high)
}
