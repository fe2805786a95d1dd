package btree

import (
	"zset-playground/zset/index"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// watch is a recording in progress. The tree's record methods are small enough to be inlined,
// so that with no watch each costs one branch.
type watch struct {
	*trace.Recorder
	tree    *Tree
	target  index.Target // of the search under way
	copyAt  int          // where in the trace its copy of the tree belongs
	touched map[node.Ref]bool
}

// Record starts reporting to a recorder, or stops if it is nil.
func (t *Tree) Record(recorder *trace.Recorder) {
	t.watch = nil
	if recorder != nil {
		t.watch = &watch{Recorder: recorder, tree: t, touched: map[node.Ref]bool{}}
	}
}

// unseen counts the cost of some work, and reports no more of it.
func (t *Tree) unseen(work func()) {
	if w := t.watch; w != nil && !w.Muted {
		w.Muted = true
		defer func() { w.Muted = false }()
	}
	work()
}

func (t *Tree) recordSearching(target *index.Target) {
	if t.watch != nil {
		t.watch.searching(target)
	}
}

func (w *watch) searching(target *index.Target) {
	if w.target = *target; !w.Muted {
		w.copyAt = w.Reserve()
		w.Add(target.Searching())
	}
}

func (t *Tree) recordProbed(at node.Ref, slot int, item node.Ref, passes bool) {
	if t.watch != nil {
		t.watch.probed(at, slot, item, passes)
	}
}

func (w *watch) probed(at node.Ref, slot int, item node.Ref, passes bool) {
	w.Cost.Comparisons++
	trace.Report(w.Recorder, trace.Probed{Node: trace.NodeID(at), Slot: slot, Passed: passes, Tie: w.target.Ties(w.tree.items.At(item))})
}

func (t *Tree) recordChose(level int) {
	if t.watch != nil {
		t.watch.chose(level)
	}
}

func (w *watch) chose(level int) {
	at := w.tree.path[level]
	if w.Cost.Visited++; !w.Muted {
		w.Add(trace.Chose{Node: trace.NodeID(at.node), Slot: at.slot, Passed: w.tree.passedOn(level)})
	}
}

func (t *Tree) recordSearched() {
	if t.watch != nil {
		t.watch.searched()
	}
}

func (w *watch) searched() {
	if !w.Muted {
		w.Facts[w.copyAt] = w.copyPath()
		w.Add(trace.Searched{Passed: w.tree.passed()})
	}
}

func (t *Tree) recordVisit() {
	if t.watch != nil {
		t.watch.Cost.Visited++
	}
}

func (t *Tree) recordRescoring(item node.Ref, score float64) {
	if t.watch != nil {
		t.watch.rescoring(item, score)
	}
}

func (w *watch) rescoring(item node.Ref, score float64) {
	trace.Report(w.Recorder, trace.Rescoring{ID: trace.NodeID(item), Score: index.ScoreText(score)})
}

func (t *Tree) recordMended(from int) {
	if t.watch != nil && from <= t.top() {
		t.watch.changed(trace.CountsMended, t.path[from].node, node.None, len(t.path)-from)
	}
}

func (t *Tree) recordChange(change trace.BTreeChange, at, other node.Ref, written int) {
	if t.watch != nil {
		t.watch.changed(change, at, other, written)
	}
}

func (w *watch) changed(change trace.BTreeChange, at, other node.Ref, written int) {
	w.Cost.Writes += written
	if w.Cost.Bytes = w.tree.bytes; w.Muted {
		return
	}
	fact := trace.BTreeChanged{Change: change, Node: trace.NodeID(at), Other: trace.NodeID(other)}
	if change == trace.ItemPlaced || change == trace.ItemRemoved {
		fact.Member = trace.Text(w.tree.items.At(other).Member())
	} else {
		w.touched[other] = true
	}
	w.touched[at] = true
	fact.After = w.copyPath()
	w.Add(fact)
}

// copyPath copies the nodes of the latest search, with all that the operation has touched before.
func (w *watch) copyPath() trace.BTree {
	for _, at := range w.tree.path {
		w.touched[at.node] = true
	}
	return w.tree.copy(w.touched)
}
