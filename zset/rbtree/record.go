package rbtree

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
	leaving node.Ref
	touched []node.Ref
}

// Record starts reporting to a recorder, or stops if it is nil.
func (t *Tree) Record(recorder *trace.Recorder) {
	t.watch = nil
	if recorder != nil {
		t.watch = &watch{Recorder: recorder, tree: t}
	}
}

func (t *Tree) recordVisit() {
	if t.watch != nil {
		t.watch.Cost.Visited++
	}
}

func (t *Tree) recordWrite() {
	if t.watch != nil {
		t.watch.Cost.Writes++
	}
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

func (t *Tree) recordTurn(at node.Ref, turn trace.Turn, passed int) {
	if t.watch != nil {
		t.watch.turned(at, turn, passed)
	}
}

func (w *watch) turned(at node.Ref, turn trace.Turn, passed int) {
	if w.Cost.Visited++; w.target.Order != index.ByRank && turn != trace.Arrived {
		w.Cost.Comparisons++
	}
	trace.Report(w.Recorder, trace.Turned{Node: trace.NodeID(at), Turn: turn, Passed: passed, Tie: w.target.Ties(w.tree.nodes.At(at))})
}

func (t *Tree) recordSearched(last node.Ref, passed int) {
	if t.watch != nil {
		t.watch.searched(last, passed)
	}
}

func (w *watch) searched(last node.Ref, passed int) {
	if !w.Muted {
		w.Facts[w.copyAt] = w.copyWith(last)
		w.Add(trace.Searched{Passed: passed})
	}
}

func (t *Tree) recordRescoring(ref node.Ref, score float64) {
	if t.watch != nil {
		t.watch.rescoring(ref, score)
	}
}

func (w *watch) rescoring(ref node.Ref, score float64) {
	trace.Report(w.Recorder, trace.Rescoring{ID: trace.NodeID(ref), Score: index.ScoreText(score)})
}

func (t *Tree) recordUnlinking(ref node.Ref) {
	if t.watch != nil {
		t.watch.unlinking(ref)
	}
}

func (w *watch) unlinking(ref node.Ref) {
	if w.leaving = ref; !w.Muted {
		w.Add(w.copyWith(ref))
		w.Add(trace.Unlinking{ID: trace.NodeID(ref)})
	}
}

func (t *Tree) recordSized(from node.Ref) {
	if from != node.None {
		t.recordChange(trace.SizesMended, from, node.None)
	}
}

func (t *Tree) recordChange(change trace.RBTreeChange, at, other node.Ref) {
	if t.watch != nil {
		t.watch.changed(change, at, other)
	}
}

func (w *watch) changed(change trace.RBTreeChange, at, other node.Ref) {
	if change == trace.Detached {
		w.forget(w.leaving)
	}
	if w.Cost.Bytes = w.tree.Bytes(); !w.Muted {
		w.Add(trace.RBTreeChanged{Change: change, Node: trace.NodeID(at), Other: trace.NodeID(other), After: w.copyWith(at, other)})
	}
}

func (w *watch) forget(ref node.Ref) {
	for i := range w.touched {
		if w.touched[i] == ref {
			w.touched[i] = node.None
		}
	}
}

// copyWith copies the way to some nodes, and to all that the operation has touched before.
func (w *watch) copyWith(refs ...node.Ref) trace.RBTree {
	w.touched = append(w.touched, refs...)
	return w.tree.copy(w.touched)
}
