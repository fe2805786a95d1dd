// Package storage tells how a hash, set or list is stored: as a listpack, an intset, a hash table or a quicklist.
package storage

import (
	"zset-playground/visualize/listpack"
	"zset-playground/visualize/story"
	"zset-playground/visualize/value"
	"zset-playground/zset/trace"
)

type narrator struct {
	*story.Teller
	plain story.Narrator // of keys whose storage has no picture, and of those that are gone

	touched       trace.Touched
	kind          string // of value
	now, previous *trace.Accessed
	bytes         *listpack.Block
}

// New makes the narrator of other keys as they are stored.
func New(t *story.Teller) story.Narrator { return &narrator{Teller: t, plain: value.New(t)} }

func (n *narrator) Play(fact trace.Fact) {
	f, touched := fact.(trace.Touched)
	if !touched || len(f.Steps) == 0 {
		n.plain.Play(fact)
		return
	}
	n.Begin(f.After.Key, n.draw)
	n.touched, n.kind, n.now, n.bytes = f, f.After.Type, nil, listpack.NewBlock(n.Teller, n.atRest())
	if n.kind == "none" {
		n.kind = f.Before.Type
	}
	var born *trace.Accessed // a value that outgrew its first encoding while it was still empty
	for i := range f.Steps {
		step := &f.Steps[i]
		n.previous, n.now, n.Listing = n.now, step, listingOf(step.Storage.Encoding)
		switch {
		case step.Storage.Length == 0:
			if step.Access == trace.Outgrown && step.Reason.Kind != trace.TooWide {
				born = step
			}
		case born != nil:
			n.sayWhy(&born.Reason, step.Storage.Encoding)
			born = nil
		case step.Access == trace.Outgrown:
			n.sayWhy(&step.Reason, f.Steps[i+1].Storage.Encoding)
		default:
			n.say(n.phrase())
		}
	}
	if f.After.Type == "none" {
		f.Before.Items = nil
		n.plain.Play(f)
	}
}

func (n *narrator) atRest() bool { return n.Command() == "" }

func listingOf(encoding string) story.Listing {
	switch encoding {
	case "listpack":
		return packedFields
	case "intset":
		return intsetFields
	case "hashtable":
		return tableFields
	case "quicklist":
		return chainFields
	}
	return ""
}

var reasons = [...]story.Phrase{
	trace.TooMany: sayTooMany, trace.TooManyAtOnce: sayTooManyAtOnce, trace.TooLong: sayTooLong, trace.TooBig: sayTooBig,
	trace.NotInteger: sayNotInteger, trace.TooWide: sayTooWide, trace.Shrunk: sayShrunk,
}

func (n *narrator) sayWhy(why *trace.Reason, encoding string) {
	phrase := reasons[why.Kind]
	if why.Kind == trace.TooMany && why.Value > n.now.Storage.Length {
		phrase = sayWouldBeTooMany
	}
	n.Say("", phrase, "key", n.Brief(n.touched.After.Key), "member", n.Brief(why.Member), "encoding", encoding,
		"setting", why.Setting, "value", story.Number(why.Value), "limit", story.Number(why.Limit))
}

// say offers a sentence all that is known of this step.
func (n *narrator) say(phrase story.Phrase) {
	s := &n.now.Storage
	member, bytes, width, bucket, nodes := s.Name, 0, 0, 0, 0
	if s.Pack != nil {
		bytes, width = s.Pack.Size, int(s.Pack.Header[0])
		for i := range s.Pack.Pairs {
			if pair := &s.Pack.Pairs[i]; pair.Index == s.Index && n.kind == "list" {
				member = pair.Member.Text
			}
		}
	}
	if s.Hashed != nil {
		bucket = s.Hashed.Bucket
	}
	if s.Chain != nil {
		nodes = s.Chain.Length
	}
	n.Say("", phrase, "key", n.Brief(n.touched.After.Key), "member", n.Brief(member), "index", story.Number(start(s)+s.Index),
		"count", story.Number(s.Count), "length", story.Number(s.Length), "bytes", story.Number(bytes), "width", story.Number(width),
		"bucket", story.Number(bucket), "nodes", story.Number(nodes), "skipped", story.Number(n.now.Skipped),
		"seconds", story.Seconds(n.touched.After.TTL))
}

// wording is the sentences for one way of storing.
type wording struct{ standing, found, missing, put, replaced, removing, recoded story.Phrase }

var (
	listWording   = wording{sayPackedList, sayListRead, sayListReadNone, sayListPut, sayListReplaced, sayListRemoving, sayUnchained}
	packWording   = wording{sayPackedSet, sayPackFound, sayPackMissing, sayPackPut, sayFieldReplaced, sayPackRemoving, saySpelledOut}
	tableWording  = wording{sayTable, sayTableFound, sayTableMissing, sayTablePut, sayFieldReplaced, sayTableRemoving, sayUnpacked}
	intsetWording = wording{sayIntset, sayIntsetFound, sayIntsetMissing, sayIntsetPut, "", sayPackRemoving, sayWidened}
)

func (n *narrator) wording() *wording {
	s, words := &n.now.Storage, packWording
	switch {
	case s.Hashed != nil:
		if words = tableWording; len(s.Hashed.Table.Tables) > 1 {
			words.standing = sayTableRehashing
		}
	case s.Encoding == "intset":
		return &intsetWording
	case s.Chain != nil:
		words = listWording
		words.standing, words.recoded = sayQuicklist, sayChained
		if before := n.previous; before != nil && before.Storage.Chain != nil && before.Storage.Chain.Length < s.Chain.Length {
			words.put = sayNewNode
		}
	case n.kind == "list":
		return &listWording
	case n.kind == "hash":
		words.standing = sayPackedHash
	}
	return &words
}

func (n *narrator) phrase() story.Phrase {
	words, before, after := n.wording(), &n.touched.Before, &n.touched.After
	switch access := n.now.Access; {
	case access == trace.Put:
		return words.put
	case access == trace.Replaced:
		return words.replaced
	case access == trace.Kept:
		return sayKept
	case access == trace.Recoded:
		return words.recoded
	case access == trace.Opened:
		return words.standing
	case access != trace.Standing && n.now.Storage.Count == 0:
		return words.missing
	case access == trace.Sought:
		return words.found
	case access == trace.Removing:
		return words.removing
	case n.Reply().Failed && before.Encoding == after.Encoding:
		return story.SayFailed
	case n.now.Skipped > 0:
		return sayMoreAlike
	case before.Type == after.Type && before.TTL != after.TTL && n.previous == nil:
		return story.Expiry(after.TTL)
	}
	return words.standing
}
