package visualize

import (
	"strings"

	"zset-playground/zset/trace"
)

// began opens an operation with a frame that says what is being asked.
func (d *director) began(f trace.Began) {
	d.scene = scene{op: f, score: f.Score}
	d.lookAhead()
	if pack, packed := d.neighbour(1).(trace.Pack); packed {
		d.pack.learn(pack)
	} else {
		d.dict.table = d.neighbour(2).(trace.Table)
		d.aimAtMember()
	}
	packed := d.list == nil
	name, q := d.brief(f.Member), &f.Query
	phrase, values := Phrase(""), []string{name, f.Score}
	switch f.Operation {
	case trace.Add:
		d.program, phrase = AddMember, choose(f.Increment, SayIncrement, SayAdd)
	case trace.Score:
		d.program, phrase = choose(packed, PackFind, LookUp), choose(packed, SayAskScorePacked, SayAskScore)
	case trace.Rank:
		d.program = choose(packed, PackFind, choose(f.FromNode, RankFromNode, RankFromHeader))
		phrase = choose(f.Reverse, SayAskReverseRank, SayAskRank)
	case trace.Remove:
		d.program, phrase = choose(packed, PackFind, UnlinkNode), SayRemove
	case trace.Scan:
		d.program, phrase = choose(packed, PackRange, ScanBuckets), choose(packed, SayScanPacked, SayScan)
	case trace.Pick:
		end, _ := upcoming[trace.Ended](d)
		d.program, phrase, values = choose(packed, PackRange, FindRank), SayPick, []string{rankLabel(end.Number + 1)}
	case trace.Pop:
		end, _ := upcoming[trace.Ended](d)
		d.program, values = choose(packed, PackRange, RemoveRun), []string{number(end.Number)}
		phrase = choose(f.Reverse, SayPopMax, SayPopMin)
	case trace.Range, trace.Count, trace.RemoveRange:
		d.program = choose(packed, PackRange, [...]Program{WalkRange, CountRange, RemoveRun}[f.Operation-trace.Range])
		phrase, values = rangePhrase(&f), []string{d.boundText(false), d.boundText(true)}
		d.lighting.anchor = choose(f.Reverse && q.ByRank && !packed, d.length(), d.lighting.anchor)
		d.pack.focus = choose(f.Reverse, d.length(), 0)
	default:
		return
	}
	d.shoot(0, phrase, values...)
}

// aimAtMember centres the opening frame where the action will be, so that it does not jump.
func (d *director) aimAtMember() {
	if end, ok := upcoming[trace.Searched](d); ok {
		d.lighting.anchor = end.Passed
	}
	if event, ok := upcoming[trace.Hashed](d); ok {
		d.dict.hash = event.Hash
		if node := d.list.towers[event.Node]; node != nil {
			d.lighting.anchor = node.Rank
		}
	}
}

func rangePhrase(op *trace.Began) Phrase {
	kind := choose(op.Query.ByRank, 0, choose(op.Query.ByLex, 2, 1))
	switch {
	case op.Operation == trace.Count:
		return [...]Phrase{"", SayCountScores, SayCountMembers}[kind]
	case op.Operation == trace.RemoveRange:
		return [...]Phrase{SayRemoveRanks, SayRemoveScores, SayRemoveMembers}[kind]
	case op.Reverse:
		return [...]Phrase{SayRanksReversed, SayScoresReversed, SayMembersReversed}[kind]
	}
	return [...]Phrase{SayRanks, SayScores, SayMembers}[kind]
}

func (d *director) length() int {
	if d.list != nil {
		return d.list.length
	}
	return d.pack.Length
}

func (d *director) summed(f trace.Summed) {
	d.program, d.score = AddMember, f.Score
	step, negative := strings.CutPrefix(d.op.Score, "-")
	d.ledger = []Sum{{Name: SumScore, Terms: []Term{{Value: d.oldScore}, {Sign: choose(negative, "−", "+"), Value: step}}, Total: f.Score}}
	d.shoot(4, SaySum, d.brief(d.op.Member), f.Score)
}

// ended closes an operation with a frame that says how it came out.
func (d *director) ended(f trace.Ended) {
	switch d.op.Operation {
	case trace.Add:
		d.endAdd(f)
	case trace.Rank:
		d.endRank(f)
	case trace.Score:
		if f.Verdict == trace.Done && d.list != nil {
			d.ledger = []Sum{{Name: SumScore, Total: f.Score}}
			d.shoot(4, SayScoreIs, d.brief(d.op.Member), f.Score)
		}
	case trace.Pick:
		member, score := d.memberAt(f.Number + 1)
		d.run, d.lighting.current, d.pack.current = run{f.Number + 1, f.Number + 1, Picked}, nil, 0
		d.shoot(choose(d.list == nil, 4, lineResult), SayPicked, d.pair(member, score))
	case trace.Range:
		d.endRange(f)
	case trace.Count:
		d.endCount(f)
	case trace.Remove, trace.RemoveRange, trace.Pop:
		d.endRemoval(f)
	case trace.Scan:
		d.ledger = []Sum{equation(SumCollected, f.Number)}
		reply, _ := upcoming[trace.Replied](d)
		done := d.list == nil || len(reply.Items) == 0 || reply.Items[0] == "0"
		d.shoot(5, choose(done, SayScanDone, SayScanPaused), number(f.Number))
	case trace.Store, trace.Rest:
		d.rest()
	}
}

func (d *director) endAdd(f trace.Ended) {
	name := d.brief(d.op.Member)
	phrase, line := SayNotANumber, 4
	switch f.Verdict {
	case trace.Inserted, trace.Updated:
		if _, inPlace := d.neighbour(-1).(trace.Rescoring); inPlace || d.list == nil {
			return
		}
		d.lighting.reset()
		d.lighting.role, d.variables = choose(f.Verdict == trace.Inserted, Added, Changed), nil
		d.program = AddMember
		d.shoot(0, choose(f.Verdict == trace.Inserted, SayInserted, SayMovedTo), d.pair(d.op.Member, f.Score), rankLabel(d.lighting.target.Rank))
		return
	case trace.SameScore:
		phrase, line = SaySameScore, 5
	case trace.RefusedNX:
		phrase, line = SayRefusedNX, 3
	case trace.RefusedXX:
		phrase, line = SayRefusedXX, 2
	case trace.RefusedGT:
		phrase, line = SayRefusedGT, 5
	case trace.RefusedLT:
		phrase, line = SayRefusedLT, 5
	}
	d.program = AddMember
	d.shoot(line, phrase, name, d.oldScore, f.Score)
}

func (d *director) endRank(f trace.Ended) {
	if f.Verdict == trace.Missing {
		return
	}
	length, passed, reverse := d.length(), d.search.passed, d.op.Reverse
	row, phrase, line := equation(SumRank, f.Number), SayRankIsPassed, 3
	switch {
	case d.list == nil:
		if passed = d.pack.passed; reverse {
			row, phrase = difference(SumRank, f.Number, length, passed, 1), SayReverseRankPacked
		}
	case d.op.FromNode && reverse:
		phrase, line = SayReverseRankIsAfter, 5
	case d.op.FromNode:
		row, phrase, line = difference(SumRank, f.Number, length, passed, 1), SayRankFromAfter, 5
	case reverse:
		row, phrase, line = difference(SumRank, f.Number, length, passed), SayReverseRank, lineResult
	default:
		row, phrase, line = difference(SumRank, f.Number, passed, 1), SayRank, lineResult
	}
	d.ledger = with(d.ledger, row)
	d.shoot(line, phrase, d.brief(d.op.Member), number(passed), number(f.Number), number(length))
}

func (d *director) endRange(f trace.Ended) {
	d.program, d.lighting.current = choose(d.list == nil, PackRange, WalkRange), nil
	d.ledger = []Sum{equation(SumCollected, f.Number)}
	switch {
	case f.Number == 0:
		d.shoot(5, SayNothingInRange)
	case f.Verdict == trace.LimitReached && d.op.Query.Limit == f.Number:
		d.shoot(5, SayLimitReached, number(f.Number))
	case f.Verdict == trace.LimitReached && d.op.Query.ByRank:
		d.shoot(5, SayStopReached, number(f.Number))
	case f.Verdict != trace.PastBound:
		d.shoot(5, SayEndReached, number(f.Number))
	}
}

func (d *director) endCount(f trace.Ended) {
	if d.list == nil || f.Verdict == trace.EmptyRange {
		d.ledger = []Sum{equation(SumCount, f.Number)}
		d.shoot(choose(d.list == nil, 5, 3), choose(f.Number == 0, SayNothingInRange, SayCountedPairs), number(f.Number))
		return
	}
	below, upTo := d.bounds[0].rank-1, d.search.passed
	d.program, d.run = CountRange, run{below + 1, upTo, Picked}
	d.lighting.reset()
	d.lighting.focus = []*tower{d.list.ranked[below+1], d.list.ranked[upTo], d.list.ranked[below], d.list.ranked[upTo+1]}
	d.show("below", number(below), "upTo", number(upTo))
	if below > upTo {
		d.shoot(3, SayNothingInRange)
		return
	}
	d.ledger = with(d.ledger, difference(SumCount, f.Number, upTo, below))
	d.shoot(3, SayCounted, number(upTo), number(below), number(f.Number))
}

func (d *director) endRemoval(f trace.Ended) {
	if f.Verdict == trace.Missing {
		return
	}
	d.lighting, d.run, d.bounds, d.variables = lighting{anchor: d.lighting.anchor}, run{}, nil, nil
	d.pack.shifted, d.pack.read = run{}, run{}
	d.ledger = []Sum{equation(SumRemoved, f.Number)}
	phrase := SayRemoved
	if length := d.length(); f.Number == 0 {
		phrase = SayNothingInRange
	} else if d.list != nil && 0 < length && length <= d.op.MaxEntries {
		phrase = SayNeverBack
	}
	d.shoot(0, phrase, number(f.Number), number(d.length()))
}

// replied ends the ledger of a command's last frame with the reply.
func (d *director) replied(f trace.Replied) {
	if len(d.frames) == d.commandStart {
		return
	}
	items := make([]string, len(f.Items))
	for i, item := range f.Items {
		items[i] = choose(f.List || len(item) > 32, d.brief(item), d.Label(item))
	}
	text := strings.Join(items, ", ") + choose(f.More, ", …", "")
	reply := Sum{Name: SumReply, Total: choose(f.List, "["+text+"]", text)}
	frame := &d.frames[len(d.frames)-1]
	rows := frame.Ledger
	if last := len(rows) - 1; last >= 0 && strings.ReplaceAll(rows[last].Total, ",", "") == reply.Total {
		switch rows[last].Name {
		case SumRank, SumCount, SumScore, SumRemoved:
			reply.Terms, rows = rows[last].Terms, rows[:last]
		}
	}
	frame.Ledger = with(rows, reply)
}
