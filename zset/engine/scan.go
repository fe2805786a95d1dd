package engine

import (
	"bytes"
	"strconv"

	"zset-playground/zset/ascii"
	"zset-playground/zset/glob"
	"zset-playground/zset/resp"
)

// bucketsPerName bounds the scan of a sparse table.
const bucketsPerName = 10

// scanning is one call of SCAN, HSCAN, SSCAN or ZSCAN.
type scanning struct {
	cursor   uint64
	count    int
	pattern  []byte
	filtered bool
	typeName []byte // SCAN's TYPE
	typed    bool
	noValues bool

	seen  int
	page  resp.Writer // gathered apart, because the cursor comes first in the reply
	items int
}

func (c *Client) cursorArg(arg []byte) (*scanning, bool) {
	cursor, ok := parseCursor(arg)
	return &scanning{cursor: cursor, count: 10, page: resp.Writer{Limit: MaxReply}}, c.check(ok, "ERR invalid cursor")
}

// parseCursor refuses a plain negative integer, and is otherwise as loose as C's strtoull.
func parseCursor(arg []byte) (uint64, bool) {
	arg = ascii.BeforeNUL(arg)
	if n, ok := ascii.ParseInt(arg); ok {
		return uint64(n), n >= 0
	}
	arg = ascii.SkipSpace(arg)
	digits, negative := bytes.CutPrefix(arg, []byte("-"))
	if !negative {
		digits = bytes.TrimPrefix(arg, []byte("+"))
	}
	cursor, err := strconv.ParseUint(string(digits), 10, 64)
	if negative {
		cursor = -cursor
	}
	return cursor, err == nil
}

// beginScan reads "key cursor [options]". It returns false once it has replied, as it does for a missing key.
func (c *Client) beginScan(args [][]byte, kind Type) (s *scanning, o *object, ok bool) {
	if s, ok = c.cursorArg(args[2]); ok {
		o, ok = c.lookup(args[1], kind)
	}
	if ok && o == nil {
		c.endScan(s, 0)
	}
	return s, o, o != nil && c.scanOptions(s, args[3:], o)
}

// scanOptions reads the options for scanning a value, or the keyspace if o is nil.
func (c *Client) scanOptions(s *scanning, args [][]byte, o *object) (ok bool) {
	for ok = true; ok && len(args) > 0; {
		size := 2
		switch {
		case is(args[0], "novalues"):
			s.noValues, size = true, 1
			ok = c.check(o != nil && o.value.kind() == TypeHash, "ERR NOVALUES option can only be used in HSCAN")
		case len(args) > 1 && is(args[0], "count"):
			s.count, ok = c.intArg(args[1])
			ok = ok && c.check(s.count > 0, errSyntax)
		case len(args) > 1 && is(args[0], "match"):
			s.pattern, s.filtered = args[1], string(args[1]) != "*"
		case len(args) > 1 && is(args[0], "type") && o == nil:
			s.typeName, s.typed = args[1], true
		default:
			return c.check(false, errSyntax)
		}
		args = args[size:]
	}
	return ok
}

// matches counts a name as seen and says whether it belongs in the reply.
func (s *scanning) matches(name []byte) bool {
	s.seen++
	return !s.filtered || glob.Match(s.pattern, name)
}

func (s *scanning) add(item []byte) {
	s.page.Bulk(item)
	s.items++
}

// walk steps through buckets until enough names have been seen, and gives the next cursor.
func (s *scanning) walk(step func(cursor uint64) uint64) uint64 {
	cursor := step(s.cursor)
	for buckets := 1; cursor != 0 && s.seen < s.count && buckets/bucketsPerName < s.count; buckets++ {
		cursor = step(cursor)
	}
	return cursor
}

func (c *Client) endScan(s *scanning, cursor uint64) {
	if !c.check(!s.page.Overflowed, errReplyTooBig) || !c.replyFits(len(s.page.Buf)) {
		return
	}
	c.out.Array(2)
	c.out.Text(strconv.FormatUint(cursor, 10))
	c.out.Array(s.items)
	c.out.Buf = append(c.out.Buf, s.page.Buf...)
}
