package visualize

import "zset-playground/zset/trace"

// conversion is a listpack on its way to being a skiplist.
type conversion struct {
	trace.Converting
	active bool
	moved  int
}

func (d *director) converting(f trace.Converting) {
	d.moving, d.program, d.ledger, d.variables = conversion{Converting: f, active: true}, Convert, nil, nil
	d.pack.read, d.pack.current = run{}, 0
	if f.Pairs > 0 {
		d.shoot(1, [...]Phrase{SayTooManyEntries, SayMemberTooLong, SayTooManyPairs}[f.Cause], d.overLimit()...)
	}
}

func (d *director) overLimit() []string {
	limit := choose(d.moving.Cause == trace.MemberTooLong, d.op.MaxValue, d.op.MaxEntries)
	return []string{number(d.moving.Value), number(limit)}
}

func (d *director) moved(f trace.Moved) {
	d.list = newMirror(d.window)
	c, last, drew := &d.moving, d.list.towers[f.Last], d.write.drew
	stride := f.Pairs - c.moved
	c.moved, d.write.drew = f.Pairs, nil
	if c.Pairs == 0 {
		return
	}
	d.ledger = []Sum{equation(SumMoved, f.Pairs)}
	if f.Pairs == 0 {
		d.pack.focus = 0
		d.shoot(2, SayEmptyList, number(d.dict.table.Tables[0].Size))
		return
	}
	d.lighting = lighting{target: last, role: Added, anchor: last.Rank}
	d.pack.read, d.pack.current, d.pack.focus = run{1, f.Pairs, Faded}, f.Pairs, f.Pairs-1
	d.dict.hash, d.dict.lit, d.dict.depth = f.Hash, true, 1
	d.dict.event = &trace.Hashed{
		Event: trace.Entered, Member: last.Member, Hash: f.Hash, Bucket: int(f.Hash) & (d.dict.table.Tables[0].Size - 1),
	}
	d.show("member", d.named(last), "score", last.Score, "height", number(len(last.Links)))
	phrase := choose(stride > 1, SayMoveMany, SayMovePair)
	frame := d.shoot(4, phrase, number(f.Pairs), number(c.Pairs), d.pair(last.Member, last.Score), number(len(last.Links)), number(stride))
	if frame.Listpack.Flow = columnID(last.ID); drew != nil {
		frame.Draws = d.dice(drew, len(drew.Throws))
	}
}

func (d *director) converted(f trace.Converted) {
	c := &d.moving
	d.pack, d.lighting, d.ledger, d.variables = packScene{}, lighting{anchor: d.list.length}, nil, nil
	if c.active = false; c.Pairs == 0 {
		d.shoot(1, [...]Phrase{SayBornEntries, SayBornLong, SayBornPairs}[c.Cause], d.overLimit()...)
		return
	}
	d.lookAhead()
	d.aimAtMember()
	d.shoot(6, SayConverted, number(f.Before), number(f.After)).Memory = &MemoryView{f.Before, f.After}
}
