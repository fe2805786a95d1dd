package visualize

import "zset-playground/zset/trace"

// read plays a linear pass: the pairs passed over, and then the one where it stopped.
func (d *director) read(f trace.Read) {
	p := &d.pack
	from, line := 0, 2
	if f.Goal == trace.ToRank {
		from = p.passed
	}
	p.read, p.shifted, d.run = run{}, run{}, run{}
	var phrase Phrase
	sought := d.brief(d.op.Member)
	switch f.Goal {
	case trace.ToMember:
		d.program, phrase = PackFind, SayReadOther
	case trace.ToPlace:
		d.program, phrase, sought = PackInsert, SayReadLower, d.pair(d.op.Member, f.Score)
	case trace.ToRank:
		d.program, phrase, sought = PackRange, SayReadSkip, number(f.Passed-from)
	default:
		d.program, phrase, sought, line = PackRange, SayReadOutside, d.boundText(f.Backward), 1
	}
	rankOf := func(count int) int { return choose(f.Backward, p.Length+1-count, count) }
	look := func(count int) (member, score string) {
		member, score = d.memberAt(rankOf(count))
		p.current, p.read = rankOf(count), run{min(rankOf(1), rankOf(count)), max(rankOf(1), rankOf(count)), Visited}
		d.show("at", d.brief(member), "offset", number(p.pairs[p.focus].Member.Offset))
		return member, score
	}
	abridge(from, f.Passed, func(count, steps int) {
		member, score := look(count)
		d.ledger = []Sum{equation(SumScanned, count)}
		if steps > 1 {
			d.shoot(line, SayReadMany, number(steps))
			return
		}
		frame := d.shoot(line, phrase, d.pair(member, score), sought)
		if frame.Quick = count > 1; f.Goal == trace.ToPlace && score == f.Score {
			frame.Say.ID, frame.Tie, frame.Quick = SayReadTie, d.tie(member, d.op.Member), false
		}
	})
	p.passed, p.current = f.Passed, 0
	d.ledger = []Sum{equation(SumScanned, f.Passed)}
	switch {
	case f.Goal == trace.ToMember && f.Found:
		_, d.oldScore = look(f.Passed + 1)
		p.target, p.current = p.current, 0
		d.shoot(3, SayReadFound, sought, number(f.Passed), d.oldScore)
	case f.Goal == trace.ToMember:
		d.shoot(4, choose(p.Length == 0, SayReadNothing, SayReadMissing), sought, number(f.Passed))
	case f.Goal == trace.ToPlace && f.Found:
		member, score := look(f.Passed + 1)
		frame := d.shoot(3, SayReadHigher, d.pair(member, score), sought)
		if score == f.Score {
			frame.Tie = d.tie(member, d.op.Member)
		}
	case f.Goal == trace.ToMin:
		d.markBound(choose(f.Backward, rankOf(f.Passed), f.Passed+1), f.Backward)
	case d.op.Operation == trace.Pick:
		look(f.Passed + 1)
	}
}

func (d *director) spliced(f trace.Spliced) {
	p := &d.pack
	size, first := p.Size, f.Index+1
	p.read, p.current, p.target, p.focus, d.variables = run{}, 0, 0, f.Index, nil
	replace := func() {
		p.pairs = nil
		p.learn(f.After)
		d.ledger = []Sum{equation(SumBytes, p.Size, size, f.Bytes)}
	}
	if f.Pairs > 0 {
		d.program = PackInsert
		if first <= p.Length {
			p.shifted = run{first, p.Length, Shifted}
			d.shoot(4, SayMakeRoom, number(f.Shifted), number(f.Bytes))
		}
		replace()
		p.shifted, d.run = run{first + 1, p.Length, Shifted}, run{first, first, Added}
		member, score := d.memberAt(first)
		d.shoot(5, choose(first < p.Length, SayWritePair, SayAppendPair), d.pair(member, score), number(f.Bytes))
		return
	}
	d.program, d.run = PackCut, run{first, f.Index - f.Pairs, Leaving}
	if d.op.Operation == trace.Add {
		d.shoot(1, SayCutToMove, d.brief(d.op.Member), number(-f.Bytes))
	} else {
		d.shoot(1, SayCut, number(-f.Pairs), number(-f.Bytes))
	}
	replace()
	p.shifted, d.run, d.bounds = run{first, p.Length, Shifted}, run{}, nil
	d.shoot(2, SayCloseGap, number(f.Shifted), number(-f.Bytes))
}
