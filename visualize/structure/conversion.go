package structure

import (
	"zset-playground/visualize/listpack"
	"zset-playground/visualize/set"
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// conversion is a listpack on its way to being an index.
type conversion struct {
	trace.Converting
	op    *set.Operation
	from  *listpack.Picture
	to    index
	done  int // pairs
	bytes *listpack.View
}

var (
	outgrown = [...]story.Phrase{trace.TooManyEntries: sayTooManyEntries, trace.MemberTooLong: sayMemberTooLong, trace.TooManyPairs: sayTooManyPairs}
	born     = [...]story.Phrase{trace.TooManyEntries: sayBornPairs, trace.MemberTooLong: sayBornLong, trace.TooManyPairs: sayBornPairs}
)

func indexName(index string) story.Phrase {
	switch index {
	case "btree":
		return sayBTree
	case "rbtree":
		return sayRBTree
	}
	return saySkiplist
}

func (n *narrator) startConversion(f trace.Converting) {
	c := &conversion{Converting: f, op: n.op, from: n.picture.(*listpack.Picture)}
	if f.Pairs > 0 {
		c.from.PoseConversion(true)
	}
	n.conversion, n.op.Listing, n.op.Ledger, n.op.Variables = c, convert, nil, nil
	if n.op.Asked.Index != "skiplist" {
		n.op.Listing = convertToTree
	}
	if c.from.Drain(0); f.Pairs > 0 {
		c.sayWhy(outgrown[f.Cause])
	}
}

func (c *conversion) sayWhy(phrase story.Phrase) {
	limit := c.op.Asked.MaxEntries
	if c.Cause == trace.MemberTooLong {
		limit = c.op.Asked.MaxValue
	}
	c.op.Say("test", phrase, "value", story.Number(c.Value), "limit", story.Number(limit), "index", story.Word(indexName(c.op.Asked.Index)))
}

func (c *conversion) pass(fact trace.Fact) {
	if c.from.Play(fact); c.to != nil {
		c.to.Play(fact)
	} else {
		c.to, _ = pictureOf(c.op, fact).(index)
	}
}

func (c *conversion) moved(f *trace.Moved) {
	if c.Pairs == 0 {
		return
	}
	c.op.Tally(story.SumMoved, f.Pairs)
	if c.from.Drain(f.Pairs); f.Pairs == 0 {
		c.from.Rewind()
	}
	c.to.Play(f)
	id := c.to.Grow(f, f.Pairs-c.done, c.Pairs)
	c.done, c.bytes.Flow = f.Pairs, id
}

func (n *narrator) endConversion(f trace.Converted) {
	c, op := n.conversion, n.op
	n.conversion, n.picture, op.Ledger, op.Variables = nil, c.to, nil, nil
	c.to.Play(f)
	if c.to.Grown(); c.Pairs == 0 {
		c.sayWhy(born[c.Cause])
		return
	}
	op.Say("free", sayConverted, "before", story.Number(f.Before), "after", story.Number(f.After)).Add(&MemoryView{f.Before, f.After})
}

// draw shows both structures, with the gauge that is over its limit.
func (c *conversion) draw(step *story.Step) {
	if c.to == nil {
		c.from.Draw(step)
	} else {
		c.to.Draw(step)
		c.bytes = c.from.View()
		step.Add(c.bytes)
		step.Picture = picture
	}
	status := &step.Status
	status.Converting, status.Encoding = true, c.op.Asked.Index
	status.Entries, status.Longest = c.from.Gauges()
	over := status.Entries
	if c.Cause == trace.MemberTooLong {
		over = status.Longest
	}
	over.Value, over.Over = c.Value, true
}
