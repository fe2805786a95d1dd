package streams

import (
	"math"

	"zset-playground/zset/engine/core"
)

// policy says what a removal does about the groups that still need an entry.
type policy string

const (
	deleteReferences policy = "delref"
	onlyAcknowledged policy = "acked"
)

var policies = []string{"keepref", string(deleteReferences), string(onlyAcknowledged)}

// read takes an argument that names a policy, unless one has been named.
func (p *policy) read(arg []byte) bool {
	if *p != "" {
		return false
	}
	*p = policy(core.OneOf(arg, policies))
	return *p != ""
}

func (p policy) mindsGroups() bool { return p == deleteReferences || p == onlyAcknowledged }

// release applies a policy to an entry, and says whether the entry may go.
func (s *stream) release(a id, p policy) bool {
	for _, g := range s.groups {
		if p == deleteReferences {
			g.acknowledge(s, a)
		} else if p == onlyAcknowledged && (g.last.before(a) || g.pending.find(a) != nil) {
			return false
		}
	}
	return true
}

type trim struct {
	asked, byID, roughly bool
	maxLen, limit        int
	minID                id
	policy               policy
}

// trim goes node by node, since a rough one takes only whole nodes.
func (s *stream) trim(t *trim) int {
	var gone []int
	at, whole := 0, t.asked
	for whole && at < s.Len() {
		n := s.entries.at(at).node
		if whole = s.Len()-len(gone)-n.live >= t.maxLen; t.byID {
			whole = n.last.before(t.minID)
		}
		if t.limit > 0 && len(gone)+n.live > t.limit || !whole && t.roughly && !t.policy.mindsGroups() {
			break
		}
		for _, e := range s.entries.page(at, n.live) {
			if t.byID && !e.id.before(t.minID) || !t.byID && s.Len()-len(gone) <= t.maxLen {
				break
			}
			if s.release(e.id, t.policy) {
				s.forget(e)
				gone = append(gone, at)
			}
			at++
		}
	}
	s.entries.remove(gone...)
	return len(gone)
}

func xtrim(c *core.Client, args [][]byte) {
	var a addition
	if !a.read(c, args, false) {
		return
	}
	if s, o, ok := lookup(c, args[1]); o != nil {
		replyRemoved(c, o, s.trim(&a.trim))
	} else if ok {
		c.Out.Int(0)
	}
}

func replyRemoved(c *core.Client, o *core.Object, count int) {
	if c.Out.Int(count); count > 0 {
		c.Updated(o)
	}
}

func xdel(c *core.Client, args [][]byte) {
	if s, o, ok := lookup(c, args[1]); o == nil && ok {
		c.Out.Int(0)
	} else if !ok {
		return
	} else if ids, ok := idArgs(c, args[2:]); ok {
		before := s.Len()
		for _, a := range ids {
			s.remove(a)
		}
		replyRemoved(c, o, before-s.Len())
	}
}

// What XDELEX and XACKDEL say of each id.
const (
	notFound    = -1
	deleted     = 1
	stillNeeded = 2
)

func xdelex(c *core.Client, args [][]byte)  { removeEach(c, args, false) }
func xackdel(c *core.Client, args [][]byte) { removeEach(c, args, true) }

func removeEach(c *core.Client, args [][]byte, acknowledging bool) {
	s, o, ok := lookup(c, args[1])
	rest := args[2:]
	var g *group
	if acknowledging {
		g, rest = s.group(args[2]), args[3:]
	}
	var p policy
	var listed [][]byte
	for ; ok && len(rest) > 0; rest = rest[1:] {
		if !p.read(rest[0]) {
			ok = c.Check(len(rest) > 1 && core.Is(rest[0], "ids"), core.ErrSyntax) &&
				listedIDs(c, &rest, &listed, math.MaxInt, "ERR Number of IDs must be a positive integer", "ERR The `numids` parameter must match the number of arguments")
		}
	}
	if !ok || !c.Check(listed != nil, "ERR IDS option is required") {
		return
	}
	ids, missing := make([]id, len(listed)), o == nil || acknowledging && g == nil
	if !missing {
		if ids, ok = idArgs(c, listed); !ok {
			return
		}
	}
	length, bytes := s.Len(), s.bytes
	c.Out.Array(len(ids))
	for _, a := range ids {
		outcome := notFound
		switch {
		case missing || acknowledging && !g.acknowledge(s, a):
		case !s.release(a, p):
			outcome = stillNeeded
		case s.remove(a) || acknowledging:
			outcome = deleted
		}
		c.Out.Int(outcome)
	}
	if s.Len() != length {
		c.Updated(o)
	} else if s.bytes != bytes {
		c.Rearranged(o)
	}
}

// listedIDs reads "IDS numids id [id ...]", and leaves rest at the last of them.
func listedIDs(c *core.Client, rest, listed *[][]byte, most int, notPositive, tooFew string) bool {
	args := *rest
	count, ok := c.IntArgAtLeast(args[1], 1, notPositive)
	if ok = ok && c.Check(count <= most, notPositive) && c.Check(count <= len(args)-2, tooFew); ok {
		*listed, *rest = args[2:2+count], args[1+count:]
	}
	return ok
}
