package main

import "slices"

// A graph becomes nested blocks and loops by the method of Norman Ramsey's "Beyond Relooper" (ICFP 2022):
// a block that is reached in one way is written where it is reached, and any other after its dominator.

type layout struct {
	order     []*block
	place     map[*block]int
	dominator map[*block]*block
	joins     map[*block]bool // reached in several ways, or from a table
	loops     map[*block]bool
	open      []enclosure
	code      []instruction
}

// enclosure is an open block, loop or if, and where a branch to it leads.
type enclosure struct {
	target *block
	isLoop bool
}

// setCode writes a graph as a function's code.
func (f *function) setCode(entry *block) {
	for _, b := range entry.reachable() {
		for i := range b.next {
			for hops := 0; hops < 100 && len(b.next[i].code) == 0 && len(b.next[i].next) == 1; hops++ {
				b.next[i] = b.next[i].next[0]
			}
		}
	}
	l := arrange(entry)
	if l.tangled() {
		l = arrange(l.throughOneLoop(f.newLocal(i32)))
	}
	l.tree(l.order[0])
	f.code = append(l.code, is(opUnreachable, 0), is(opEnd, 0))
}

func arrange(entry *block) *layout {
	l := &layout{order: entry.reachable(), place: map[*block]int{}, dominator: map[*block]*block{}, joins: map[*block]bool{}, loops: map[*block]bool{}}
	for i, b := range l.order {
		l.place[b] = i
	}
	for _, b := range l.order {
		for _, next := range b.next {
			earlier := l.dominator[next]
			if l.leadsBack(b, next) {
				l.loops[next] = true
			} else if l.joins[next] = l.joins[next] || earlier != nil || len(b.next) > 2; earlier == nil {
				l.dominator[next] = b
			} else {
				l.dominator[next] = l.commonDominator(earlier, b)
			}
		}
	}
	return l
}

func (l *layout) leadsBack(from, to *block) bool { return l.place[to] <= l.place[from] }

func (l *layout) commonDominator(a, b *block) *block {
	for a != b {
		if l.place[a] > l.place[b] {
			a = l.dominator[a]
		} else {
			b = l.dominator[b]
		}
	}
	return a
}

// tangled says whether a loop can be entered in the middle, as when a function resumes inside one.
func (l *layout) tangled() bool {
	return slices.ContainsFunc(l.order, func(b *block) bool {
		return slices.ContainsFunc(b.next, func(next *block) bool { return l.leadsBack(b, next) && l.commonDominator(b, next) != next })
	})
}

// throughOneLoop sends every backward jump through a table at the start, as Go does, and returns the new entry.
func (l *layout) throughOneLoop(label int) *block {
	table := &block{choice: opAt(opLocalGet, label), next: []*block{l.order[0]}}
	for _, b := range l.order {
		for i, next := range b.next {
			if l.leadsBack(b, next) {
				b.next[i] = &block{code: []*node{opAt(opLocalSet, label, opAt(opI32Const, len(table.next)))}, next: []*block{table}}
				table.next = append(table.next, next)
			}
		}
	}
	return table
}

func (l *layout) emit(op opcode, value int) { l.code = append(l.code, is(op, value)) }

func (l *layout) within(op opcode, target *block, content func()) {
	l.emit(op, noType)
	l.open = append(l.open, enclosure{target, op == opLoop})
	content()
	l.open = l.open[:len(l.open)-1]
	l.emit(opEnd, 0)
}

// tree writes a block and all that it dominates.
func (l *layout) tree(b *block) {
	var joins []*block
	for _, later := range l.order[l.place[b]+1:] {
		if l.dominator[later] == b && l.joins[later] {
			joins = append(joins, later)
		}
	}
	if l.loops[b] {
		l.within(opLoop, b, func() { l.before(b, joins) })
	} else {
		l.before(b, joins)
	}
}

// before writes a block inside one wasm block for each of the joins that follow it.
func (l *layout) before(b *block, joins []*block) {
	if last := len(joins) - 1; last >= 0 {
		l.within(opBlock, joins[last], func() { l.before(b, joins[:last]) })
		l.tree(joins[last])
		return
	}
	for _, tree := range b.trees() {
		l.expression(tree)
	}
	switch len(b.next) {
	case 0:
	case 1:
		l.branch(b, b.next[0])
	case 2:
		l.within(opIf, nil, func() { l.branch(b, b.next[1]) })
		l.branch(b, b.next[0])
	default:
		table := instruction{op: opBrTable}
		for _, next := range b.next {
			table.table = append(table.table, l.depth(b, next))
		}
		l.code = append(l.code, table)
	}
}

func (l *layout) branch(from, to *block) {
	if to.traps() {
		l.emit(opUnreachable, 0)
	} else if l.leadsBack(from, to) || l.joins[to] {
		l.emit(opBr, l.depth(from, to))
	} else {
		l.tree(to)
	}
}

func (l *layout) depth(from, to *block) int {
	return len(l.open) - 1 - slices.Index(l.open, enclosure{to, l.leadsBack(from, to)})
}

func (l *layout) expression(n *node) {
	for _, arg := range n.args {
		l.expression(arg)
	}
	if n.op == opTrapIf {
		l.within(opIf, nil, func() { l.emit(opUnreachable, 0) })
	} else {
		l.emit(n.op, n.value)
	}
}
