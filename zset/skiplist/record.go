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
	list     *List
	compared []node.Ref
	throws   []int
	quiet    bool // only heights are reported
}

// Record starts reporting to a recorder, or stops if it is nil.
func (l *List) Record(recorder *trace.Recorder) {
	l.watch = nil
	if recorder != nil {
		l.watch = &watch{Recorder: recorder, list: l}
	}
}

// RecordHeights is Record for the heights drawn and nothing else.
func (l *List) RecordHeights(recorder *trace.Recorder) {
	l.watch = &watch{Recorder: recorder, list: l, quiet: true}
}

func (w *watch) add(fact trace.Fact) {
	if !w.quiet {
		w.Add(fact)
	}
}

// ScoreText is a score as a trace holds it.
func ScoreText(value float64) string { return string(score.Append(nil, value)) }

func (l *List) recordSearching(target *Target) {
	if l.watch != nil {
		l.watch.searching(target)
	}
}

func (w *watch) searching(target *Target) {
	w.add(trace.Searching{Goal: target.Goal, Rank: target.Rank, Score: ScoreText(target.Score)})
}

func (l *List) recordCompared(target *Target, level int, next node.Ref, order placing) {
	fact := trace.Compared{Level: level, Taken: order != after}
	if next != node.None {
		l.watch.compared = append(l.watch.compared, next)
		n := l.at(next)
		fact.Tie = target.Order == ByScoreAndMember && n.Score == target.Score && string(n.Member()) != string(target.Member)
	}
	l.watch.add(fact)
}

func (l *List) recordSearched(at node.Ref, passed int) {
	if l.watch != nil {
		l.watch.searched(at, passed)
	}
}

func (w *watch) searched(at node.Ref, passed int) {
	w.add(w.list.Window(w.compared, at))
	w.add(trace.Searched{Passed: passed})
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
	w.add(trace.Climbed{From: trace.NodeID(from), Level: top})
	if n.Level(top).Forward == node.None {
		w.add(w.list.Window(w.compared, w.compared[0]))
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
	w.add(trace.Linking{Node: copied})
}

func (l *List) recordUnlinking(ref node.Ref) {
	if l.watch != nil {
		l.watch.unlinking(ref)
	}
}

func (w *watch) unlinking(ref node.Ref) {
	w.add(w.list.Window(nil, ref))
	w.add(trace.Unlinking{ID: trace.NodeID(ref)})
}

func (l *List) recordLink(from node.Ref, level int) {
	l.watch.add(trace.SetLink{From: trace.NodeID(from), Level: level, Link: copyLink(l.at(from).Level(level))})
}

func (l *List) recordBackward(from, to node.Ref) {
	if l.watch != nil {
		l.watch.setBackward(from, to)
	}
}

func (w *watch) setBackward(from, to node.Ref) {
	w.add(trace.SetBackward{From: trace.NodeID(from), To: trace.NodeID(to)})
}

func (l *List) recordSettled() {
	if l.watch != nil {
		l.watch.settled()
	}
}

func (w *watch) settled() { w.add(trace.Settled{Length: w.list.length, Level: w.list.level}) }

func (l *List) recordRescoring(ref node.Ref, value float64, inPlace bool) {
	if l.watch != nil {
		l.watch.rescoring(ref, value, inPlace)
	}
}

func (w *watch) rescoring(ref node.Ref, value float64, inPlace bool) {
	w.add(trace.Rescoring{ID: trace.NodeID(ref), Score: ScoreText(value), InPlace: inPlace})
}
