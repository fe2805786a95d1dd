package skiplist

import (
	"zset-playground/zset/node"
	"zset-playground/zset/score"
	"zset-playground/zset/trace"
)

// watch is a recording in progress. The record methods below are small enough to be inlined,
// so that with no watch each costs one branch.
type watch struct {
	*trace.Recorder
	list      *List
	compared  []node.Ref
	throws    []int
	stepsOnly bool
}

// Record starts reporting to a recorder, or stops if it is nil.
func (l *List) Record(recorder *trace.Recorder) {
	l.watch = nil
	if recorder != nil {
		l.watch = &watch{Recorder: recorder, list: l}
	}
}

// RecordSteps is Record without the windows, which are dear to copy.
func (l *List) RecordSteps(recorder *trace.Recorder) {
	l.watch = &watch{Recorder: recorder, list: l, stepsOnly: true}
}

// ScoreText is a score as a trace holds it.
func ScoreText(value float64) string { return string(score.Append(nil, value)) }

func (l *List) recordSearching(target *Target, from node.Ref, passed int32) {
	if l.watch != nil {
		l.watch.searching(target, from, passed)
	}
}

func (w *watch) searching(target *Target, from node.Ref, passed int32) {
	w.compared = append(w.compared, from)
	w.Add(trace.Searching{
		Goal: target.Goal, Rank: target.Rank, Score: ScoreText(target.Score), From: trace.NodeID(from), Passed: int(passed),
	})
}

func (l *List) recordStepped(from node.Ref, rank, to int) {
	if l.watch != nil {
		l.watch.Add(l.Window(nil, from))
		l.watch.Add(trace.Stepped{First: rank, Count: max(to-rank, rank-to)})
	}
}

func (l *List) recordCompared(target *Target, level int, next node.Ref, order placing) {
	fact := trace.Compared{Level: level, With: trace.NodeID(next), Taken: order != after}
	if next != node.None {
		l.watch.compared = append(l.watch.compared, next)
		n := l.at(next)
		fact.Tie = target.Order == ByScoreAndMember && n.Score == target.Score && string(n.Member()) != string(target.Member)
	}
	l.watch.Add(fact)
}

func (l *List) recordSearched(at node.Ref, passed int) {
	if l.watch != nil {
		l.watch.searched(at, passed)
	}
}

func (w *watch) searched(at node.Ref, passed int) {
	if !w.stepsOnly {
		w.Add(w.list.Window(w.compared, at))
	}
	w.Add(trace.Searched{Passed: passed})
	w.compared = nil
}

func (l *List) recordClimbed(from node.Ref) {
	if l.watch != nil {
		l.watch.climbed(from)
	}
}

func (w *watch) climbed(from node.Ref) {
	n := w.list.at(from)
	top := n.Height() - 1
	w.compared = append(w.compared, from)
	w.Add(trace.Climbed{From: trace.NodeID(from), Level: top})
	if n.Level(top).Forward == node.None {
		w.Add(w.list.Window(w.compared, w.compared[0]))
		w.compared = nil
	}
}

func (l *List) recordDrew(member []byte, height int) {
	if l.watch != nil {
		l.watch.drew(member, height)
	}
}

func (w *watch) drew(member []byte, height int) {
	w.Add(trace.Drew{Member: trace.Text(member), Throws: w.throws, Height: height})
	w.throws = nil
}

func (l *List) recordLinking(ref node.Ref, path *Path) {
	if l.watch != nil {
		l.watch.linking(ref, path)
	}
}

func (w *watch) linking(ref node.Ref, path *Path) {
	copied := w.list.copyNode(ref, int(path.Rank[0])+1)
	copied.Backward = 0
	clear(copied.Links)
	w.Add(trace.Linking{Node: copied})
}

func (l *List) recordUnlinking(ref node.Ref) {
	if l.watch != nil {
		l.watch.unlinking(ref)
	}
}

func (w *watch) unlinking(ref node.Ref) {
	w.Add(w.list.Window(nil, ref))
	w.Add(trace.Unlinking{ID: trace.NodeID(ref)})
}

func (l *List) recordLink(from node.Ref, level int) {
	l.watch.Add(trace.SetLink{From: trace.NodeID(from), Level: level, Link: copyLink(l.at(from).Level(level))})
}

func (l *List) recordBackward(from, to node.Ref) {
	if l.watch != nil {
		l.watch.setBackward(from, to)
	}
}

func (w *watch) setBackward(from, to node.Ref) {
	w.Add(trace.SetBackward{From: trace.NodeID(from), To: trace.NodeID(to)})
}

func (l *List) recordSettled() {
	if l.watch != nil {
		l.watch.settled()
	}
}

func (w *watch) settled() { w.Add(trace.Settled{Length: w.list.length, Level: w.list.level}) }

func (l *List) recordRescoring(ref node.Ref, value float64, inPlace bool) {
	if l.watch != nil {
		l.watch.rescoring(ref, value, inPlace)
	}
}

func (w *watch) rescoring(ref node.Ref, value float64, inPlace bool) {
	w.Add(trace.Rescoring{ID: trace.NodeID(ref), Score: ScoreText(value), InPlace: inPlace})
}
