package members

import (
	"zset-playground/visualize/set"
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// around is the ranks that show where a run starts and ends, and then the rest of it from its start.
func (n *narrator) around(run story.Run) []int {
	start, end, step := run.First, run.Last, 1
	if n.op.Asked.Reverse {
		start, end, step = end, start, -1
	}
	wanted := []int{start, end, start + step, start - step, end + step}
	for count := 2; count < min(run.Len(), n.op.Fit.Members); count++ {
		wanted = append(wanted, start+count*step)
	}
	return wanted
}

// read tells a range that is counted or put in the reply.
func (n *narrator) read(end *trace.Ended) {
	op, taken := n.op, story.Run{First: n.inRange.First, Last: n.inRange.First + end.Number - 1, Role: story.Picked}
	if walked, _ := story.Upcoming[trace.Walked](op.Teller); op.Is(trace.Range) && end.Number > 0 {
		taken = story.Between(walked.First, walked.First+op.Direction()*(end.Number-1), story.Picked)
	}
	n.before = rowsOf(op.Asked.Rows, end.Rows)
	n.scene = scene{rows: n.before, wanted: append(n.around(taken), n.inRange.First, n.inRange.Last)}
	result := n.scene
	result.lit = []story.Run{taken}
	if op.Is(trace.Count) {
		n.then(&result, func() { n.sayInRange(end.Number) })
		return
	}
	limited := !op.Unordered() && end.Number < n.inRange.Len()
	if result.reply = taken; limited {
		whole := n.scene
		whole.lit = []story.Run{n.inRange}
		n.then(&whole, func() { n.sayInRange(n.inRange.Len()) })
		result.skipped = n.skipped()
		result.lit = append(result.lit, result.skipped)
	}
	n.then(&result, func() { n.sayTaken(end, taken, limited) })
}

// skipped is the rows of the range that LIMIT's offset passes over.
func (n *narrator) skipped() story.Run {
	count, skipped := min(max(n.op.Asked.Query.Offset, 0), n.inRange.Len()), n.inRange
	if skipped.Role = story.Visited; n.op.Asked.Reverse {
		skipped.First = skipped.Last - count + 1
	} else {
		skipped.Last = skipped.First + count - 1
	}
	return skipped
}

func (n *narrator) sayInRange(count int) {
	phrase := sayRowsInRange
	if count == 0 {
		phrase = n.op.Nothing()
	} else if n.op.Unordered() {
		phrase = sayRowsFound
	}
	n.op.Say("range", phrase, "count", story.Number(count))
}

func (n *narrator) sayTaken(end *trace.Ended, taken story.Run, limited bool) {
	op, line, phrase := n.op, "range", sayRowsTaken
	start, position := taken.First, taken.First-1
	if op.Asked.Reverse {
		start, position = taken.Last, n.before.length-taken.Last
	}
	if limited {
		line, phrase = "limit", sayRowsLimited
	} else if op.Asked.Query.ByRank {
		phrase = sayRowsAtRanks
	}
	if end.Number == 0 {
		op.SayEmpty(line, end)
		return
	}
	op.Say(line, phrase, "count", story.Number(end.Number), "member", op.Brief(n.before.known[start].Member),
		"offset", story.Number(op.Asked.Query.Offset), "length", story.Number(n.before.length),
		"first", story.Number(position), "last", story.Number(position+end.Number-1))
}

// remove marks the rows that are to go, and then numbers the others without them.
func (n *narrator) remove(run story.Run) {
	op := n.op
	n.scene.wanted = n.around(run)
	leaving := n.scene
	if leaving.lit = []story.Run{run}; run.Len() > 0 {
		n.then(&leaving, func() {
			if row := n.before.known[run.First]; run.Len() == 1 {
				op.Say("", sayRowLeaving, "pair", op.Pair(row.Member, row.Score))
			} else {
				op.Say("range", sayRowsLeaving, "count", story.Number(run.Len()))
			}
		})
	}
	leaving.gone = run
	n.then(&leaving, func() { op.Removed(&trace.Ended{Number: run.Len()}, set.SayRemoved, n.before.length-run.Len()) })
}
