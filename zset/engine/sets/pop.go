package sets

import (
	"bytes"
	"slices"

	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/fields"
)

func spop(c *core.Client, args [][]byte) {
	if len(args) > 3 {
		c.Out.Error(core.ErrSyntax)
		return
	}
	count, counted, ok := -1, len(args) == 3, true
	if counted {
		if count, ok = c.IntArgAtLeast(args[2], 0, core.ErrNotPositive); !ok {
			return
		}
	}
	s, o, ok := lookupSet(c, args[1])
	if !ok {
		return
	}
	if counted {
		c.Out.Set(min(count, s.Len()))
	} else if o == nil {
		c.Out.Null()
	}
	if o == nil || count == 0 {
		return
	}
	// It draws even if the journal decides, so that later random replies are as they were.
	popped, journal := draw(c, s, count), c.Engine.Journal
	byChance := journal != nil && count < s.Len()
	if byChance {
		if effects := journal.Effects(); len(effects) == 1 && s.couldPop(args[1], max(count, 1), effects[0]) {
			popped = effects[0][2:]
		}
	}
	c.ReplyBeforeTaking()
	for _, member := range popped {
		if !c.ReplyElement(member) {
			return
		}
	}
	if byChance {
		journal.Record(append([][]byte{[]byte("SREM"), args[1]}, popped...))
	}
	for _, member := range popped {
		fields.Take(c.Engine, s, member)
	}
	if s.Packed == nil && s.Len()*5 <= count {
		// Redis builds a new set of the few that stay, which may be a listpack again, or a narrower intset.
		kept := &setValue{Storage: fields.New(1)}
		if s.integers != nil {
			kept = newIntset()
		}
		kept.addAll(c.Engine, s)
		o.Value = kept
	}
	c.Changed(o)
}

// draw copies random members, and stops early once they are too many for a reply.
func draw(c *core.Client, s *setValue, count int) (members [][]byte) {
	size := 0
	fields.Pick(c, s, count, func(member, _ []byte) bool {
		members, size = append(members, slices.Clone(member)), size+len(member)+len("$0\r\n\r\n")
		return size <= core.MaxReply
	})
	return members
}

// couldPop says whether an effect removes that many of the set's members. In a script that was edited, it may not.
func (s *setValue) couldPop(key []byte, count int, effect [][]byte) bool {
	if len(effect) != 2+count || !core.Is(effect[0], "srem") || !bytes.Equal(effect[1], key) {
		return false
	}
	seen := make(map[string]bool, count)
	for _, member := range effect[2:] {
		if seen[string(member)] || !s.has(member) {
			return false
		}
		seen[string(member)] = true
	}
	return true
}
