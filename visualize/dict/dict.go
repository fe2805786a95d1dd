// Package dict tells what a hash table did: lookups, entries, rehashing and scans.
package dict

import (
	"strconv"

	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// Picture is the latest copy of a dict and what happened in it last.
type Picture struct {
	t       *story.Teller
	table   trace.Table
	event   *trace.Hashed
	hash    uint32
	lit     bool // the event's bucket
	depth   int  // how far along its chain the lookup has come, from 1
	picked  map[string]bool
	scanned int
	covered bool // the learner has yet to pick a bucket, so the chains do not name their members
}

// New makes the picture for the operation that is beginning, looking where its first event will be.
func New(t *story.Teller, table trace.Table) *Picture {
	p := &Picture{t: t, table: table}
	p.Aim()
	return p
}

// Aim looks where the next event will be, so that the picture does not jump.
func (p *Picture) Aim() {
	if event, ok := story.Upcoming[trace.Hashed](p.t); ok {
		p.hash = event.Hash
	}
}

// Learn takes a newer copy of the dict.
func (p *Picture) Learn(table trace.Table) { p.table = table }

// Size is the number of buckets in the first table.
func (p *Picture) Size() int { return p.table.Tables[0].Size }

// Dim ends the last event's turn as the subject.
func (p *Picture) Dim() { p.event = nil }

// LightEntry lights a member at the head of its bucket, without a step of its own.
func (p *Picture) LightEntry(member string, hash uint32) {
	p.hash, p.lit, p.depth = hash, true, 1
	p.event = &trace.Hashed{Event: trace.Entered, Member: member, Hash: hash, Bucket: int(hash) & (p.Size() - 1)}
}

func (p *Picture) light(f *trace.Hashed) {
	p.table, p.event, p.hash, p.lit, p.depth = f.Table, f, f.Hash, true, f.Depth+1
	p.t.Show("hash", hashText(f.Hash), "bucket", story.Number(f.Bucket))
}

// Play tells an event other than a lookup. An entry or a removal lights the line "dict" of the listing on stage.
func (p *Picture) Play(f *trace.Hashed) {
	t, before := p.t, p.table
	p.light(f)
	member, bucket := t.Brief(f.Member), story.Number(f.Bucket)
	switch f.Event {
	case trace.Entered:
		t.Say("dict", sayDictEntry, "member", member, "bucket", bucket)
	case trace.Dropped:
		t.Say("dict", sayDictRemoval, "member", member, "bucket", bucket)
	case trace.ScannedBucket:
		p.scannedBucket(f)
	case trace.Resized, trace.Rehashed:
		listing := t.Listing
		t.Listing = rehash
		p.rehashed(f, before)
		t.Listing = listing
	}
}

func hashText(hash uint32) string { return "0x" + strconv.FormatUint(1<<32|uint64(hash), 16)[1:] }

// Follow tells a lookup's way to its member slowly: the hash, the bucket and the chain.
func (p *Picture) Follow(f *trace.Hashed) {
	p.light(f)
	t, table := p.t, f.Table.Tables[f.Which]
	member, hash, size, bucket := t.Brief(f.Member), hashText(f.Hash), story.Number(table.Size), story.Number(f.Bucket)
	p.lit, p.depth = false, 0
	t.Show("hash", hash) // a quiz may yet ask for the bucket
	t.Say("start", sayHash, "member", member, "hash", hash)
	p.poseBucket(f, "member", member, "hash", hash, "size", size)
	p.lit = true
	t.Show("hash", hash, "bucket", bucket)
	if step := t.Say("bucket", sayBucket, "size", size, "bucket", bucket); len(f.Table.Tables) == 1 {
		step.Ask(askBucket, bucket, "member", member, "hash", hash, "size", size)
	}
	for _, other := range table.Chains[f.Bucket-table.First][:f.Depth] {
		p.depth++
		t.Say("chain", sayChain, "other", t.Brief(other), "member", member)
	}
}

// LookedUp tells how a lookup came out. The score is that of the member, if it was found.
func (p *Picture) LookedUp(f *trace.Hashed, score string) {
	p.light(f)
	line, phrase := "found", sayDictHit
	if f.Node == 0 {
		line, phrase = "missing", sayDictMiss
	}
	if p.t.Listing != LookUp {
		line = "start"
	}
	p.t.Say(line, phrase, "member", p.t.Brief(f.Member), "bucket", story.Number(f.Bucket), "score", score)
}

func (p *Picture) rehashed(f *trace.Hashed, before trace.Table) {
	t, tables := p.t, f.Table.Tables
	used, size := story.Number(tables[0].Used), story.Number(tables[0].Size)
	switch {
	case f.Event == trace.Resized:
		phrase := sayDictShrinks
		if tables[1].Size > tables[0].Size {
			phrase = sayDictGrows
		}
		p.lit = false
		t.Show("used", used, "size", size)
		t.Say("open", phrase, "used", used, "size", size, "new", story.Number(tables[1].Size))
	case len(tables) == 1:
		p.lit, t.Variables = false, nil
		t.Say("finish", sayRehashDone, "new", size, "size", story.Number(before.Tables[0].Size))
	default:
		phrase := sayRehash
		if f.Count == 0 {
			phrase = sayRehashEmpty
		}
		t.Show("index", story.Number(f.Table.RehashIndex), "left", used)
		t.Say("move", phrase, "count", story.Number(f.Count), "bucket", story.Number(f.Bucket))
	}
}

// Scanned is the members that a step of a scan visited, of those that the trace has copied.
func Scanned(f *trace.Hashed) (members []string) {
	mask := f.Table.Tables[f.Which].Size - 1
	for _, table := range f.Table.Tables {
		for i, chain := range table.Chains {
			if (table.First+i)&mask == f.Bucket {
				members = append(members, chain...)
			}
		}
	}
	return members
}

func (p *Picture) scannedBucket(f *trace.Hashed) {
	if p.picked == nil {
		p.picked = map[string]bool{}
	}
	for _, member := range Scanned(f) {
		p.picked[member] = true
	}
	p.scanned += f.Count
	t, phrase := p.t, sayScanBucket
	if f.Count == 0 {
		phrase = sayScanEmpty
	}
	from, to, bucket := strconv.FormatUint(f.Cursor, 10), strconv.FormatUint(f.To, 10), story.Number(f.Bucket)
	t.Tally(story.SumCollected, p.scanned)
	t.Show("cursor", from, "bucket", bucket, "next", to)
	t.Say("advance", phrase, "count", story.Number(f.Count), "bucket", bucket, "next", to).Quick = f.Count == 0
}
