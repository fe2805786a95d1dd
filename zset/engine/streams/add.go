package streams

import (
	"bytes"

	"zset-playground/zset/engine/core"
)

const errSyntaxBecause = core.ErrSyntax + ", "

// addition is the arguments of XADD, or those of XTRIM, which has only the trim.
type addition struct {
	trim
	onlyExisting      bool
	producer, message []byte // of an idempotent one; no message means that its content names it
	id                id
	anyTime, anySeq   bool
	words             [][]byte
}

func (a *addition) read(c *core.Client, args [][]byte, adding bool) bool {
	ok, limited, found := true, false, false
	for i := 2; i < len(args) && ok && !found; i++ {
		switch arg, more := args[i], len(args)-i-1; {
		case more > 0 && (core.Is(arg, "maxlen") || core.Is(arg, "minid")):
			if !c.Check(!a.asked, errSyntaxBecause+"MAXLEN and MINID options at the same time are not compatible") {
				return false
			}
			a.asked, a.byID, a.roughly = true, core.Is(arg, "minid"), more > 1 && core.Is(args[i+1], "~")
			if i++; a.roughly || more > 1 && core.Is(args[i], "=") {
				i++
			}
			if a.byID {
				a.minID, ok = idArg(c, args[i])
			} else {
				a.maxLen, ok = countArg(c, args[i], "ERR The MAXLEN argument must be >= 0.")
			}
		case more > 0 && core.Is(arg, "limit"):
			i, limited = i+1, true
			a.limit, ok = countArg(c, args[i], "ERR The LIMIT argument must be >= 0.")
		case a.policy.read(arg):
		case !adding:
			ok = c.Check(false, core.ErrSyntax)
		case core.Is(arg, "nomkstream"):
			a.onlyExisting = true
		case more > 0 && core.Is(arg, "idmpauto"):
			i++
			ok = a.readProducer(c, "IDMPAUTO", args[i])
		case more > 1 && core.Is(arg, "idmp"):
			i += 2
			a.message = args[i]
			ok = a.readProducer(c, "IDMP", args[i-1]) && c.Check(len(a.message) > 0, errSyntaxBecause+"IDMP requires a non-empty idempotent ID")
		default:
			a.words, found = args[i+1:], true
			ok = a.readID(c, arg)
		}
	}
	if a.roughly && !limited {
		a.limit = 100 * nodeEntries
	}
	return ok && c.Check(a.limit == 0 || a.asked, errSyntaxBecause+"LIMIT cannot be used without specifying a trimming strategy") &&
		c.Check(adding || a.asked, errSyntaxBecause+"XTRIM must be called with a trimming strategy") &&
		c.Check(!limited || a.roughly, errSyntaxBecause+"LIMIT cannot be used without the special ~ option")
}

func (a *addition) readProducer(c *core.Client, option string, name []byte) bool {
	first := a.producer == nil
	a.producer = name
	return c.Check(first, errSyntaxBecause+"IDMP/IDMPAUTO specified multiple times") &&
		c.Check(len(name) > 0, errSyntaxBecause+option+" requires a non-empty producer ID")
}

func (a *addition) readID(c *core.Client, arg []byte) (ok bool) {
	if a.anyTime = core.Is(arg, "*"); a.anyTime {
		return true
	}
	if ms, seq, _ := bytes.Cut(arg, []byte("-")); core.Is(seq, "*") {
		arg, a.anySeq = ms, true
	}
	a.id, ok = idArg(c, arg)
	return ok && c.Check(a.producer == nil, errSyntaxBecause+"IDMP/IDMPAUTO can be used only with auto-generated IDs")
}

func xadd(c *core.Client, args [][]byte) {
	var a addition
	if !a.read(c, args, true) {
		return
	}
	if len(a.words) == 0 || len(a.words)%2 != 0 {
		c.ArityError()
		return
	}
	if !c.Check(a.anyTime || a.anySeq || a.id != id{}, "ERR The ID specified in XADD must be greater than 0-0") {
		return
	}
	s, o, ok := lookup(c, args[1])
	switch {
	case !ok:
		return
	case o == nil && a.onlyExisting:
		c.Out.Null()
		return
	case o == nil:
		s, o = create(c, args[1])
	}
	var message string
	if a.producer != nil {
		message = a.messageName()
		earlier, found := s.repeats.find(c, a.producer, message)
		if c.Rearranged(o); found {
			replyID(c, earlier)
			return
		}
	}
	if a.anyTime {
		a.id = id{ms: max(uint64(c.Engine.Now()), s.last.ms)}
	}
	if a.id.ms == s.last.ms && (a.anyTime || a.anySeq && s.last.seq != greatestID.seq) {
		a.id = s.last.next()
	}
	if !c.Check(s.last != greatestID, "ERR The stream has exhausted the last possible ID, unable to add more items") ||
		!c.Check(s.last.before(a.id), "ERR The ID specified in XADD is equal or smaller than the target stream top item") {
		return
	}
	if s.add(a.id, a.words); a.producer != nil {
		s.repeats.remember(a.producer, message, a.id)
	}
	s.trim(&a.trim)
	c.Updated(o)
	replyID(c, a.id)
}
