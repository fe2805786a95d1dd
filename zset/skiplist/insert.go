package skiplist

import "zset-playground/zset/node"

// Insert adds a member that is not in the list.
func (l *List) Insert(member []byte, score float64) node.Ref {
	path := l.pathTo(score, member)
	ref := l.nodes.New(member, score, l.drawHeight(member))
	l.link(ref, path)
	return ref
}

// link splices a node in after path.Update[0].
func (l *List) link(ref node.Ref, path *Path) {
	l.recordLinking(ref, path)
	height := l.at(ref).Height()

	// A level that nobody has used starts as one link from the header, past everything.
	for ; l.level < height; l.level++ {
		path.Update[l.level], path.Rank[l.level] = l.header, 0
		l.setLink(l.header, l.level, node.None, int32(l.length))
	}

	// Each link that the tower cuts becomes two, which share its span and count the new node.
	for level := range height {
		previous := path.Update[level]
		cut := *l.at(previous).Level(level)
		between := path.Rank[0] - path.Rank[level]
		l.setLink(ref, level, cut.Forward, cut.Span-between)
		l.setLink(previous, level, ref, between+1)
	}

	// Links over the top of the tower now pass one more node.
	l.addToSpans(path, height, +1)

	l.setBackward(ref, path.Update[0])
	l.setBackward(l.Next(ref), ref)
	l.length++
	l.towers[height-1]++
	l.recordSettled()
}

// Appender adds members that arrive in order. It keeps the path to the end, so it never searches.
type Appender struct {
	list *List
	path Path
}

// Appender starts appending. Nothing else may change the list while it is in use.
func (l *List) Appender() *Appender {
	appender := &Appender{list: l}
	watch := l.watch
	l.watch = nil
	l.Search(&Target{Order: ByRank, Rank: l.length + 1}, &appender.path)
	l.watch = watch
	return appender
}

// Append adds a member that sorts after all the others.
func (a *Appender) Append(member []byte, score float64) node.Ref {
	l := a.list
	height := l.drawHeight(member)
	ref := l.nodes.New(member, score, height)
	l.link(ref, &a.path)
	for level := range height {
		a.path.Update[level], a.path.Rank[level] = ref, int32(l.length)
	}
	return ref
}
