package core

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
	Cursor        uint64
	Count         int
	pattern       []byte
	filtered      bool
	TypeName      []byte // SCAN's TYPE
	Typed         bool
	NoValues      bool
	mayOmitValues bool // NOVALUES is allowed

	seen  int
	page  resp.Writer // gathered apart, because the cursor comes first in the reply
	items int
}

func (c *Client) CursorArg(arg []byte) (*scanning, bool) {
	cursor, ok := parseCursor(arg)
	return &scanning{Cursor: cursor, Count: 10, page: resp.Writer{Limit: MaxReply}}, c.Check(ok, "ERR invalid cursor")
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

// BeginScan reads "key cursor [options]". It returns false once it has replied, as it does for a missing key.
func (c *Client) BeginScan(args [][]byte, kind *Type, mayOmitValues bool) (s *scanning, o *Object, ok bool) {
	if s, ok = c.CursorArg(args[2]); ok {
		o, ok = c.Lookup(args[1], kind)
	}
	if ok && o == nil {
		c.EndScan(s, 0)
	}
	s.mayOmitValues = mayOmitValues
	return s, o, o != nil && c.ScanOptions(s, args[3:], o)
}

// ScanOptions reads the options for scanning a value, or the keyspace if o is nil.
func (c *Client) ScanOptions(s *scanning, args [][]byte, o *Object) (ok bool) {
	for ok = true; ok && len(args) > 0; {
		size := 2
		switch {
		case Is(args[0], "novalues"):
			s.NoValues, size = true, 1
			ok = c.Check(s.mayOmitValues, "ERR NOVALUES option can only be used in HSCAN")
		case len(args) > 1 && Is(args[0], "count"):
			s.Count, ok = c.IntArg(args[1])
			ok = ok && c.Check(s.Count > 0, ErrSyntax)
		case len(args) > 1 && Is(args[0], "match"):
			s.pattern, s.filtered = args[1], string(args[1]) != "*"
		case len(args) > 1 && Is(args[0], "type") && o == nil:
			s.TypeName, s.Typed = args[1], true
		default:
			return c.Check(false, ErrSyntax)
		}
		args = args[size:]
	}
	return ok
}

// Matches counts a name as seen and says whether it belongs in the reply.
func (s *scanning) Matches(name []byte) bool {
	s.seen++
	return !s.filtered || glob.Match(s.pattern, name)
}

func (s *scanning) Add(item []byte) {
	s.page.Bulk(item)
	s.items++
}

// Walk steps through buckets until enough names have been seen, and gives the next cursor.
func (s *scanning) Walk(step func(cursor uint64) uint64) uint64 {
	cursor := step(s.Cursor)
	for buckets := 1; cursor != 0 && s.seen < s.Count && buckets/bucketsPerName < s.Count; buckets++ {
		cursor = step(cursor)
	}
	return cursor
}

func (c *Client) EndScan(s *scanning, cursor uint64) {
	if !c.Check(!s.page.Overflowed, ErrReplyTooBig) || !c.ReplyFits(len(s.page.Buf)) {
		return
	}
	c.Out.Array(2)
	c.Out.Text(strconv.FormatUint(cursor, 10))
	c.Out.Array(s.items)
	c.Out.Buf = append(c.Out.Buf, s.page.Buf...)
}
