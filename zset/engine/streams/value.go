package streams

import (
	"strconv"

	"zset-playground/zset/engine/core"
	"zset-playground/zset/listpack"
)

// Redis's stream-node-max-entries and stream-node-max-bytes.
const (
	nodeEntries = 100
	nodeBytes   = 4096
)

// recordBytes is what the budget counts for an entry, a group, a consumer or a pending entry, besides its text.
const recordBytes = 96

type stream struct {
	entries    sequence[entry] // in order
	last       id              // the greatest that was ever added
	maxDeleted id              // the greatest that was deleted other than by trimming
	added      int
	groups     []*group // by name
	repeats    repeats
	bytes      int
	tree       radixSize // or zero, once a node has come or gone
	signals    int       // counts the changes that wake readers
}

type entry struct {
	id    id
	words [][]byte // fields and values
	node  *node
}

// node stands for one of the listpacks in which Redis keeps entries. It holds none of them here,
// but its size decides where an approximate trim stops.
type node struct {
	first       *entry
	last        id
	live, added int
	bytes       int
}

func (s *stream) Type() *core.Type { return Type }
func (s *stream) Encoding() string { return "stream" }
func (s *stream) Len() int         { return s.entries.length }
func (s *stream) Footprint() int   { return 2*recordBytes + s.bytes + s.repeats.bytes }

func (s *stream) Clone(*core.Engine, []byte) core.Value {
	clone := *s
	clone.entries, clone.groups, clone.repeats = sequence[entry]{}, nil, s.repeats.clone()
	var original, twin *node
	for i, e := range s.entries.page(0, 0) {
		if e.node != original {
			original, twin = e.node, new(node)
			*twin = *original
		}
		clone.entries.insert(i, &entry{e.id, e.words, twin})
	}
	for _, g := range s.groups {
		clone.groups = append(clone.groups, g.clone())
	}
	return &clone
}

// first is the id of the first entry, or 0-0.
func (s *stream) first() id {
	if s.entries.length == 0 {
		return id{}
	}
	return s.entries.at(0).id
}

// seek is the place of the first entry that is not before an id.
func (s *stream) seek(a id) int {
	return s.entries.search(func(e *entry) bool { return !e.id.before(a) })
}

func (s *stream) find(a id) *entry {
	if e := s.entries.at(s.seek(a)); e != nil && e.id == a {
		return e
	}
	return nil
}

// past is the place of the first entry with a greater id.
func (s *stream) past(a id) int {
	return s.entries.search(func(e *entry) bool { return a.before(e.id) })
}

// after is up to count entries with greater ids, where 0 means all.
func (s *stream) after(a id, count int) []*entry { return s.entries.page(s.past(a), count) }

func (s *stream) add(a id, words [][]byte) {
	e := &entry{id: a, words: core.CloneArgs(words)}
	var n *node
	if s.Len() > 0 {
		n = s.entries.at(s.Len() - 1).node
	}
	if n == nil || n.added == nodeEntries || n.bytes+core.TotalLength(words) >= nodeBytes {
		s.tree = radixSize{}
		n = &node{first: e, bytes: 13 + numberBytes(len(words)/2)} // a listpack's frame, two counts and an end mark
		for i := 0; i < len(words); i += 2 {
			n.bytes += listpack.EntrySize(words[i])
		}
	}
	n.add(e)
	s.entries.insert(s.Len(), e)
	s.last = a
	s.added++
	s.signals++
	s.bytes += e.footprint()
}

func (e *entry) footprint() int { return recordBytes + core.ArgsFootprint(e.words) }

func numberBytes(n int) int {
	var room [20]byte
	return listpack.EntrySize(strconv.AppendInt(room[:0], int64(n), 10))
}

// add counts an entry's flags, its id as a difference from the first, its values, its fields
// unless they are the first entry's, and how many parts those are.
func (n *node) add(e *entry) {
	fields, fieldBytes, same := len(e.words)/2, 0, len(e.words) == len(n.first.words)
	for i := 0; i < len(e.words); i += 2 {
		same = same && string(e.words[i]) == string(n.first.words[i])
		fieldBytes += listpack.EntrySize(e.words[i])
		n.bytes += listpack.EntrySize(e.words[i+1])
	}
	parts := 3 + fields
	if !same {
		parts += 1 + fields
		n.bytes += numberBytes(fields) + fieldBytes
	}
	n.bytes += 2 + numberBytes(int(e.id.ms-n.first.id.ms)) + numberBytes(int(e.id.seq-n.first.id.seq)) + numberBytes(parts)
	e.node, n.last = n, e.id
	n.live++
	n.added++
}

// forget accounts for an entry that is about to leave.
func (s *stream) forget(e *entry) {
	s.bytes -= e.footprint()
	if e.node.live--; e.node.live == 0 {
		s.tree = radixSize{}
	}
}

func (s *stream) remove(a id) (found bool) {
	e := s.find(a)
	if e != nil {
		s.forget(e)
		s.entries.remove(s.seek(a))
		if s.maxDeleted.before(a) {
			s.maxDeleted = a
		}
	}
	return e != nil
}

// noStream is how a missing key reads. Nothing writes to it.
var noStream = &stream{}

func lookup(c *core.Client, key []byte) (s *stream, o *core.Object, ok bool) {
	if o, ok = c.Lookup(key, Type); o == nil {
		return noStream, nil, ok
	}
	return o.Value.(*stream), o, true
}

// existing is lookup for a key that must be there. The object is nil if it has replied.
func existing(c *core.Client, key []byte) (*stream, *core.Object) {
	s, o, ok := lookup(c, key)
	c.Check(!ok || o != nil, core.ErrNoSuchKey)
	return s, o
}

func create(c *core.Client, key []byte) (*stream, *core.Object) {
	s := &stream{repeats: defaultRepeats}
	return s, c.Store(key, s)
}

// reply writes an entry, in an array with room for more.
func (e *entry) reply(c *core.Client, more int) {
	c.Out.Array(2 + more)
	replyID(c, e.id)
	c.Out.Array(len(e.words))
	for _, word := range e.words {
		c.Out.Bulk(word)
	}
}

func replyEntries(c *core.Client, entries []*entry) {
	c.Out.Array(len(entries))
	for i := 0; i < len(entries) && !c.Out.Overflowed; i++ {
		entries[i].reply(c, 0)
	}
}

// replySize bounds what some entries take in a reply.
func replySize(entries []*entry) (size int) {
	for _, e := range entries {
		size += e.footprint()
	}
	return size
}

// upTo is the first so many, where 0 means all.
func upTo[T any](list []*T, count int) []*T {
	if count > 0 && count < len(list) {
		return list[:count]
	}
	return list
}
