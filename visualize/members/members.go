// Package members shows what an operation means, with nothing of how the set is stored: rows in order beside an axis.
package members

import (
	"zset-playground/visualize/dict"
	"zset-playground/visualize/set"
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// An operation takes a few steps here: what was asked, when it begins, and the rest when it ends.
type narrator struct {
	t       *story.Teller
	op      *set.Operation
	before  rows
	inRange story.Run // the rows between a query's bounds
	scale   *scale
	scene   scene
	closing []closing
}

// closing is a step that is told when the operation ends.
type closing struct {
	scene scene
	say   func()
}

// New makes the narrator of sorted sets as their users think of them.
func New(t *story.Teller) story.Narrator { return &narrator{t: t} }

func (n *narrator) Play(fact trace.Fact) {
	switch f := fact.(type) {
	case trace.Began:
		n.began(&f)
	case trace.Ended:
		for i := range n.closing {
			n.scene = n.closing[i].scene
			n.closing[i].say()
		}
	}
}

func (n *narrator) then(s *scene, say func()) { n.closing = append(n.closing, closing{*s, say}) }

func (n *narrator) began(f *trace.Began) {
	first := !n.t.Told()
	*n = narrator{t: n.t, before: rowsOf(f.Rows), inRange: story.Run{First: f.Rows.First, Last: f.Rows.Last, Role: story.Target}}
	n.op = set.Begin(n.t, f, n.draw)
	op, end := n.op, n.t.Outcome()
	op.Listing, op.Adding = meaning, addRules
	op.Unequal = n.before.known[1].Value != n.before.known[n.before.length].Value
	n.scene = scene{rows: n.before, wanted: []int{f.Rows.Member}}
	switch f.Operation {
	case trace.Add:
		n.add(end)
	case trace.Score, trace.Rank, trace.Remove:
		n.find(end)
	case trace.Range, trace.Count:
		n.read(end)
	case trace.RemoveRange, trace.Pop:
		n.remove(story.Run{First: f.Rows.First, Last: f.Rows.First + end.Number - 1, Role: story.Leaving})
	case trace.Pick:
		n.pick(end)
	case trace.Scan:
		n.scan(end)
	case trace.Store, trace.Rest:
		n.rest()
	}
	scenes := []*scene{&n.scene}
	for i := range n.closing {
		scenes = append(scenes, &n.closing[i].scene)
	}
	// Later members of one command need no question of their own.
	if n.fitAxis(scenes...); first {
		op.Open()
	}
}

// marked is a scene with one row lit.
func marked(r rows, rank int, role story.Role) *scene {
	return &scene{rows: r, wanted: []int{rank}, lit: []story.Run{story.Between(rank, rank, role)}}
}

func (n *narrator) add(end *trace.Ended) {
	op, from, to := n.op, n.op.Asked.Rows.Member, end.Rows.Member
	after, old := rowsOf(end.Rows), n.before.known[from]
	op.Listing, op.OldScore = addRules, old.Score
	say := func(line string, phrase story.Phrase, values ...string) {
		op.Say(line, phrase, append(values, "member", op.Member(), "score", after.known[to].Score, "rank", story.Number(to-1))...)
	}
	switch end.Verdict {
	case trace.Inserted:
		n.scene = scene{rows: after.without(to), wanted: []int{to - 1, to}}
		op.Unequal = after.known[1].Value != after.known[after.length].Value
		n.then(marked(after, to, story.Added), func() {
			if other, tied := after.tiedWith(to); tied {
				say("insert", sayRowAddedTie, "other", op.Brief(other.Member))
			} else {
				say("insert", sayRowAdded)
			}
		})
	case trace.Updated:
		moved := marked(after, to, story.Changed)
		moved.wanted, moved.was, n.scene.wanted = []int{to, from}, &old, []int{from, to}
		n.then(moved, func() {
			if op.Asked.Increment {
				op.TallyIncrement(end.Score)
			}
			if from == to {
				say("change", sayRowStays, "old", old.Score)
			} else {
				say("change", sayRowMoved, "old", old.Score, "count", story.Number(max(from-to, to-from)))
			}
		})
	default:
		n.then(marked(n.before, from, story.Target), func() { op.Refused(end) })
	}
}

// tiedWith finds a neighbour that has the score of a rank.
func (r rows) tiedWith(rank int) (trace.Row, bool) {
	for _, beside := range []int{rank - 1, rank + 1} {
		if other, known := r.known[beside]; known && other.Value == r.known[rank].Value {
			return other, true
		}
	}
	return trace.Row{}, false
}

// find tells an operation on one member, which may not be there.
func (n *narrator) find(end *trace.Ended) {
	op, rank := n.op, n.op.Asked.Rows.Member
	found := marked(n.before, rank, story.Target)
	switch {
	case end.Verdict == trace.Missing:
		n.then(&n.scene, func() { op.Say("", sayRowMissing, "member", op.Member()) })
	case op.Is(trace.Remove):
		n.remove(story.Between(rank, rank, story.Leaving))
	case op.Is(trace.Score):
		n.then(found, func() { op.Say("score", sayRowScore, "member", op.Member(), "score", end.Score) })
	default:
		counted, phrase := story.Run{First: 1, Last: rank - 1, Role: story.Visited}, sayRowRank
		if op.Asked.Reverse {
			counted.First, counted.Last, phrase = rank+1, n.before.length, sayRowReverseRank
		}
		found.lit = append(found.lit, counted)
		n.then(found, func() { op.Say("rank", phrase, "member", op.Member(), "rank", story.Number(end.Number)) })
	}
}

func (n *narrator) pick(end *trace.Ended) {
	rank := end.Number + 1
	picked := marked(rowsOf(end.Rows), rank, story.Picked)
	n.scene = scene{rows: picked.rows, wanted: picked.wanted}
	n.then(picked, func() { n.op.Picked("rank", rank, picked.known[rank].Member, picked.known[rank].Score) })
}

func (n *narrator) scan(end *trace.Ended) {
	visited := n.scene
	if end.Number == n.before.length {
		visited.lit = []story.Run{{First: 1, Last: end.Number, Role: story.Picked}}
	}
	for _, fact := range n.op.Ahead() {
		if bucket, _ := fact.(trace.Hashed); bucket.Event == trace.ScannedBucket {
			for _, member := range dict.Scanned(&bucket) {
				rank := n.before.rankOf(member)
				visited.wanted, visited.lit = append(visited.wanted, rank), append(visited.lit, story.Between(rank, rank, story.Picked))
			}
		} else if _, ended := fact.(trace.Ended); ended {
			break
		}
	}
	n.then(&visited, func() { n.op.Scanned("", end) })
}

func (n *narrator) rest() {
	op, rank := n.op, n.op.Asked.Focus+1
	shown := &scene{rows: n.before, wanted: []int{rank}}
	for more := 1; op.Paging() && more < op.Fit.Members; more++ {
		shown.wanted = append(shown.wanted, rank+more)
	}
	if op.Asked.Marked {
		shown = marked(n.before, rank, story.Target)
	}
	n.scene = *shown
	n.then(shown, func() {
		op.Rest(&set.Resting{
			Plain: sayRows, Stored: sayRowsStored, Counted: sayRowsCounted, Length: n.before.length,
			Mark: func(rank int) (member, score string) { return shown.known[rank].Member, shown.known[rank].Score },
		})
	})
}
