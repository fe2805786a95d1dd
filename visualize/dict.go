package visualize

import (
	"strconv"

	"zset-playground/zset/trace"
)

// dictScene is the latest copy of the dict and what happened in it last.
type dictScene struct {
	table  trace.Table
	event  *trace.Hashed
	hash   uint32
	lit    bool // the event's bucket
	depth  int  // how far along its chain the lookup has come, from 1
	picked map[string]bool
}

func (d *director) hashed(f trace.Hashed) {
	before, program := d.dict.table, d.program
	d.dict = dictScene{table: f.Table, event: &f, hash: f.Hash, lit: true, depth: f.Depth + 1, picked: d.dict.picked}
	name, bucket := d.brief(f.Member), number(f.Bucket)
	switch f.Event {
	case trace.LookedUp:
		d.lookedUp(f)
	case trace.Entered:
		d.program = LinkNode
		d.show("hash", hashText(f.Hash), "bucket", bucket)
		d.shoot(8, SayDictEntry, name, bucket)
	case trace.Dropped:
		d.program = UnlinkNode
		d.lighting.target, d.lighting.focus = nil, []*tower{d.list.ranked[d.write.node.Rank]}
		delete(d.list.towers, d.write.node.ID)
		d.show("hash", hashText(f.Hash), "bucket", bucket)
		d.shoot(7, SayDictRemoval, name, bucket)
	case trace.Resized:
		old, fresh := f.Table.Tables[0], f.Table.Tables[1]
		d.program, d.dict.lit = Rehash, false
		d.show("used", number(old.Used), "size", number(old.Size))
		d.shoot(1, choose(fresh.Size > old.Size, SayDictGrows, SayDictShrinks), number(old.Used), number(old.Size), number(fresh.Size))
		d.program = program
	case trace.Rehashed:
		d.rehashed(f, before)
		d.program = program
	case trace.ScannedBucket:
		d.scannedBucket(f)
	}
}

func hashText(hash uint32) string { return "0x" + strconv.FormatUint(1<<32|uint64(hash), 16)[1:] }

func (d *director) lookedUp(f trace.Hashed) {
	name, bucket := d.brief(f.Member), number(f.Bucket)
	node := d.list.towers[f.Node]
	d.show("hash", hashText(f.Hash), "bucket", bucket)
	line := 1
	if d.op.Operation == trace.Score {
		table := f.Table.Tables[f.Which]
		d.dict.lit, d.dict.depth = false, 0
		d.shoot(1, SayHash, name, hashText(f.Hash))
		d.dict.lit = true
		d.shoot(2, SayBucket, number(table.Size), bucket)
		for _, other := range table.Chains[f.Bucket-table.First][:f.Depth] {
			d.dict.depth++
			d.shoot(3, SayChain, d.brief(other), name)
		}
		d.dict.depth, line = f.Depth+1, choose(node == nil, 5, 4)
	}
	if node == nil {
		d.shoot(line, SayDictMiss, name, bucket)
		return
	}
	d.lighting.target, d.lighting.role, d.lighting.anchor, d.oldScore = node, Target, node.Rank, node.Score
	d.shoot(line, SayDictHit, name, bucket, node.Score)
}

func (d *director) rehashed(f trace.Hashed, before trace.Table) {
	d.program = Rehash
	if len(f.Table.Tables) == 1 {
		d.dict.lit, d.variables = false, nil
		d.shoot(5, SayRehashDone, number(f.Table.Tables[0].Size), number(before.Tables[0].Size))
		return
	}
	d.show("index", number(f.Table.RehashIndex), "left", number(f.Table.Tables[0].Used))
	d.shoot(4, choose(f.Count == 0, SayRehashEmpty, SayRehash), number(f.Count), number(f.Bucket))
}

func (d *director) scannedBucket(f trace.Hashed) {
	if d.dict.picked == nil {
		d.dict.picked = map[string]bool{}
	}
	mask := f.Table.Tables[f.Which].Size - 1
	for _, table := range f.Table.Tables {
		for i, chain := range table.Chains {
			for _, member := range chain {
				d.dict.picked[member] = d.dict.picked[member] || (table.First+i)&mask == f.Bucket
			}
		}
	}
	d.search.passed += f.Count
	d.ledger = []Sum{equation(SumCollected, d.search.passed)}
	from, to := strconv.FormatUint(f.Cursor, 10), strconv.FormatUint(f.To, 10)
	d.show("cursor", from, "bucket", number(f.Bucket), "next", to)
	frame := d.shoot(4, choose(f.Count == 0, SayScanEmpty, SayScanBucket), number(f.Count), number(f.Bucket), to)
	bits := func(cursor uint64) string { return strconv.FormatUint(cursor&uint64(mask)|uint64(mask+1), 2)[1:] }
	frame.Dict.Cursor, frame.Quick = &ScanCursor{from, bits(f.Cursor), to, bits(f.To)}, f.Count == 0
}

// dictView is nil when the operation has no use for the dict and only a slice of it would fit.
func (d *director) dictView() *DictView {
	s := &d.dict
	if len(s.table.Tables) == 0 {
		return nil
	}
	switch d.op.Operation {
	case trace.Range, trace.Count, trace.Pick, trace.Rest, trace.Store:
		if s.table.Tables[0].Size > d.Fit.Buckets {
			return nil
		}
	}
	view := &DictView{RehashIndex: s.table.RehashIndex}
	if s.event != nil && s.event.Event <= trace.Dropped {
		view.Member, view.Hash = d.Label(s.event.Member), hashText(s.event.Hash)
	}
	for which, table := range s.table.Tables {
		count := min(max(d.Fit.Buckets, 1), len(table.Chains))
		start := min(max(int(s.hash)&(table.Size-1)-table.First-count/2, 0), len(table.Chains)-count)
		shown := DictTable{Size: table.Size, Used: table.Used, Buckets: make([]Bucket, count)}
		for i := range shown.Buckets {
			shown.Buckets[i] = d.bucket(which, table.First+start+i, table.Chains[start+i])
		}
		view.Tables = append(view.Tables, shown)
	}
	return view
}

func (d *director) bucket(which, index int, chain []string) Bucket {
	s := &d.dict
	bucket := Bucket{Index: index, Role: Plain}
	lit := s.lit && s.event != nil && s.event.Which == which && s.event.Bucket == index
	if lit {
		bucket.Role = [...]Role{Target, Added, Leaving, Plain, Changed, Current}[s.event.Event]
	}
	for depth, member := range chain {
		role := choose(s.picked[member], Picked, Plain)
		switch {
		case !lit || s.event.Event > trace.Entered || depth >= s.depth:
		case member == s.event.Member:
			role = bucket.Role
		case s.event.Event == trace.LookedUp:
			role = choose(depth == s.depth-1, Current, Visited)
		}
		bucket.Chain = append(bucket.Chain, ChainLink{d.Label(member), role})
	}
	return bucket
}
