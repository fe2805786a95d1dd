// Package enginetest is the harness that the tests of every package of the engine share.
package enginetest

import (
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine"
	"zset-playground/zset/resp"
)

const Epoch = 1_800_000_000_000

// Harness is an engine with a clock that the test sets, and its first client.
type Harness struct {
	*Client
	E     *engine.Engine
	Clock int64
}

// Client is a client that reads lines, and keeps what is sent to it.
type Client struct {
	T    testing.TB
	C    *engine.Client
	Sent []byte
}

func New(t testing.TB) *Harness { return NewWith(t, engine.Options{Seed: 1}) }

func NewWith(t testing.TB, options engine.Options) *Harness {
	h := &Harness{Client: &Client{T: t}, Clock: Epoch}
	options.Now = func() int64 { return h.Clock }
	h.E = engine.New(options)
	h.Client = h.Connect()
	return h
}

func (h *Harness) Connect() *Client {
	tc := &Client{T: h.T}
	tc.C = h.E.NewClient(func(reply []byte) { tc.Sent = append(tc.Sent, reply...) })
	return tc
}

func SplitArgs(t testing.TB, line string) [][]byte {
	args, ok := resp.SplitInline([]byte(line))
	require.True(t, ok, line)
	return args
}

// Do gives a line's reply as RESP. It then spoils the arguments, to catch a command that keeps them.
func (tc *Client) Do(line string) string {
	args := SplitArgs(tc.T, line)
	reply := string(tc.C.Do(args))
	for _, arg := range args {
		for i := range arg {
			arg[i] = '#'
		}
	}
	return reply
}

// Show gives a line's reply in short: OK, 1, [a 1], nil, ERR ...
func (tc *Client) Show(line string) string { return Shorten(tc.T, tc.Do(line)) }

// Received gives, in short, what has been sent to the client since it was last asked.
func (tc *Client) Received() string {
	sent := string(tc.Sent)
	tc.Sent = nil
	return Shorten(tc.T, sent)
}

// Expect runs lines of the form "command => short reply". A line without an arrow must not fail.
func (tc *Client) Expect(script string) {
	tc.T.Helper()
	for line := range strings.Lines(strings.TrimSpace(script)) {
		command, want, checked := strings.Cut(strings.TrimSpace(line), " =>")
		if reply := tc.Do(command); checked {
			require.Equal(tc.T, strings.TrimSpace(want), strings.TrimSpace(Shorten(tc.T, reply)), command)
		} else {
			require.False(tc.T, strings.HasPrefix(reply, "-"), "%s: %s", command, reply)
		}
	}
}

func Shorten(t testing.TB, replies string) string {
	var parts []string
	for rest := []byte(replies); len(rest) > 0; {
		v, size, err := resp.Parse(rest)
		require.NoError(t, err, "%q", rest)
		parts, rest = append(parts, shortValue(v)), rest[size:]
	}
	return strings.Join(parts, "; ")
}

func shortValue(v resp.Value) string {
	switch v.Kind {
	case resp.Null:
		return "nil"
	case resp.Integer:
		return strconv.Itoa(v.Int)
	case resp.Array, resp.Map, resp.Set, resp.Push:
		items := make([]string, len(v.Items))
		for i, item := range v.Items {
			items[i] = shortValue(item)
		}
		return "[" + strings.Join(items, " ") + "]"
	}
	return string(v.Text)
}

// FillSorted adds the members "member:0" and up, each scored by its number.
func (tc *Client) FillSorted(key string, count int) {
	args := [][]byte{[]byte("ZADD"), []byte(key), nil, nil}
	for i := range count {
		args[2], args[3] = []byte(strconv.Itoa(i)), []byte("member:"+strconv.Itoa(i))
		if reply := tc.C.Do(args); reply[0] != ':' {
			tc.T.Fatal(string(reply))
		}
	}
}

// Numbered is " prefix0 prefix1 ...".
func Numbered(prefix string, count int) string {
	var words strings.Builder
	for i := range count {
		words.WriteString(" " + prefix + strconv.Itoa(i))
	}
	return words.String()
}

// WordsOf splits a short reply.
func WordsOf(short string) []string {
	return strings.Fields(strings.NewReplacer("[", "", "]", "").Replace(short))
}

// Waiter is a new client that a line has blocked.
func (h *Harness) Waiter(line string) *Client {
	tc := h.Connect()
	require.Empty(h.T, tc.Do(line))
	require.True(h.T, tc.C.Blocked())
	return tc
}

// AllocatedBy counts the bytes that run allocates.
func AllocatedBy(run func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}
