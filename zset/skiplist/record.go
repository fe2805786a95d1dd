package skiplist

import (
	"zset-playground/zset/index"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// watch is a recording in progress. The list's record methods are small enough to be inlined,
// so that with no watch each costs one branch.
type watch struct {
	*trace.Recorder
	list   *List
	target index.Target // of the search under way
	seen   []node.Ref   // by it
	throws []int
}

// Record starts reporting to a recorder, or stops if it is nil.
func (l *List) Record(recorder *trace.Recorder) {
	l.watch = nil
	if recorder != nil {
		l.watch = &watch{Recorder: recorder, list: l}
	}
}

func (l *List) recordSearching(target *index.Target, from node.Ref, passed int32) {
	if l.watch != nil {
		l.watch.searching(target, from, passed)
	}
}

func (w *watch) searching(target *index.Target, from node.Ref, passed int32) {
	w.target, w.seen = *target, append(w.seen[:0], from)
	if !w.Muted {
		fact := target.Searching()
		fact.From, fact.Passed = trace.NodeID(from), int(passed)
		w.Add(fact)
	}
}

func (l *List) recordRight(level int, next node.Ref) {
	if l.watch != nil {
		l.watch.compared(level, next, true)
	}
}

func (l *List) recordDown(level int, next node.Ref) {
	if l.watch != nil {
		l.watch.compared(level, next, false)
	}
}

func (w *watch) compared(level int, next node.Ref, taken bool) {
	fact := trace.Compared{Level: level, With: trace.NodeID(next), Taken: taken}
	if next != node.None {
		w.seen = append(w.seen, next)
		fact.Tie = w.target.Ties(w.list.at(next))
		if w.target.Order != index.ByRank {
			w.Cost.Comparisons++
		}
	}
	if taken {
		w.Cost.Visited++
	}
	trace.Report(w.Recorder, fact)
}

func (l *List) recordSearched() {
	if l.watch != nil {
		l.watch.searched()
	}
}

func (w *watch) searched() {
	if !w.Muted {
		w.Add(w.list.window(w.seen, w.list.path.update[0]))
		w.Add(trace.Searched{Passed: int(w.list.path.rank[0])})
	}
	w.seen = w.seen[:0]
}

func (l *List) recordVisit(ref node.Ref) {
	if l.watch != nil && ref != node.None {
		l.watch.Cost.Visited++
	}
}

func (l *List) recordClimbed(from node.Ref) {
	if l.watch != nil {
		l.watch.climbed(from)
	}
}

func (w *watch) climbed(from node.Ref) {
	n := w.list.at(from)
	top := n.Height() - 1
	w.seen = append(w.seen, from)
	w.Cost.Visited++
	trace.Report(w.Recorder, trace.Climbed{From: trace.NodeID(from), Level: top})
	if n.Level(top).Forward == node.None {
		if !w.Muted {
			w.Add(w.list.window(w.seen, w.seen[0]))
		}
		w.seen = w.seen[:0]
	}
}

// threw notes a throw in hundredths, rounded so that it stays on its own side of the chance.
func (w *watch) threw(throw float64, grows bool) {
	hundredths, chance := int(throw*100), w.list.Chance()
	if !grows && hundredths*chance.Of < 100*chance.In {
		hundredths++
	}
	w.throws = append(w.throws, hundredths)
}

func (l *List) recordDrew(member []byte, height int) {
	if l.watch != nil {
		l.watch.drew(member, height)
	}
}

//go:noinline
func (w *watch) drew(member []byte, height int) {
	trace.Report(w.Recorder, trace.Drew{Member: trace.Text(member), Throws: w.throws, Height: height, Chance: w.list.Chance()})
	w.throws = nil
}

func (l *List) recordLinking(ref node.Ref) {
	if l.watch != nil {
		l.watch.linking(ref)
	}
}

func (w *watch) linking(ref node.Ref) {
	if !w.Muted {
		copied := w.list.copyNode(ref, int(w.list.path.rank[0])+1)
		copied.Backward = 0
		clear(copied.Links)
		w.Add(trace.Linking{Node: copied})
	}
}

func (l *List) recordUnlinking(ref node.Ref) {
	if l.watch != nil {
		l.watch.unlinking(ref)
	}
}

func (w *watch) unlinking(ref node.Ref) {
	if !w.Muted {
		w.Add(w.list.window(nil, ref))
		w.Add(trace.Unlinking{ID: trace.NodeID(ref)})
	}
}

func (l *List) recordLink(from node.Ref, level int) {
	if l.watch != nil {
		l.watch.setLink(from, level)
	}
}

func (w *watch) setLink(from node.Ref, level int) {
	w.Cost.Writes++
	trace.Report(w.Recorder, trace.SetLink{From: trace.NodeID(from), Level: level, Link: copyLink(w.list.at(from).Level(level))})
}

func (l *List) recordSpans(height int) {
	if l.watch != nil {
		l.watch.spans(height)
	}
}

//go:noinline
func (w *watch) spans(height int) {
	for level := height; level < w.list.level; level++ {
		w.setLink(w.list.path.update[level], level)
	}
}

func (l *List) recordBackward(from, to node.Ref) {
	if l.watch != nil {
		l.watch.setBackward(from, to)
	}
}

func (w *watch) setBackward(from, to node.Ref) {
	w.Cost.Writes++
	trace.Report(w.Recorder, trace.SetBackward{From: trace.NodeID(from), To: trace.NodeID(to)})
}

func (l *List) recordSettled() {
	if l.watch != nil {
		l.watch.settled()
	}
}

func (w *watch) settled() {
	w.Cost.Bytes = w.list.Bytes()
	trace.Report(w.Recorder, trace.Settled{Length: w.list.length, Level: w.list.level})
}

func (l *List) recordRescoring(ref node.Ref, value float64, inPlace bool) {
	if l.watch != nil {
		l.watch.rescoring(ref, value, inPlace)
	}
}

func (w *watch) rescoring(ref node.Ref, value float64, inPlace bool) {
	// The next node is looked at only if the previous one is still in order.
	n := w.list.at(ref)
	if n.Backward != node.None {
		w.Cost.Comparisons++
	}
	if n.Level(0).Forward != node.None && (n.Backward == node.None || w.list.at(n.Backward).Score < value) {
		w.Cost.Comparisons++
	}
	trace.Report(w.Recorder, trace.Rescoring{ID: trace.NodeID(ref), Score: index.ScoreText(value), InPlace: inPlace})
}
