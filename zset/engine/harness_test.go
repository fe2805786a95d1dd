package engine

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/zset/resp"
)

const testEpoch = 1_800_000_000_000

// harness is an engine with a clock that the test sets, and its first client.
type harness struct {
	*testClient
	e     *Engine
	clock int64
}

type testClient struct {
	t    testing.TB
	c    *Client
	sent []byte
}

func newHarness(t testing.TB) *harness { return newHarnessWith(t, Options{Seed: 1}) }

func newHarnessWith(t testing.TB, options Options) *harness {
	h := &harness{testClient: &testClient{t: t}, clock: testEpoch}
	options.Now = func() int64 { return h.clock }
	h.e = New(options)
	h.testClient = h.client()
	return h
}

func (h *harness) client() *testClient {
	tc := &testClient{t: h.t}
	tc.c = h.e.NewClient(func(reply []byte) { tc.sent = append(tc.sent, reply...) })
	return tc
}

func splitArgs(t testing.TB, line string) [][]byte {
	args, ok := resp.SplitInline([]byte(line))
	require.True(t, ok, line)
	return args
}

// do gives a line's reply as RESP. It then spoils the arguments, to catch a command that keeps them.
func (tc *testClient) do(line string) string {
	args := splitArgs(tc.t, line)
	reply := string(tc.c.Do(args))
	for _, arg := range args {
		for i := range arg {
			arg[i] = '#'
		}
	}
	return reply
}

// show gives a line's reply in short: OK, 1, [a 1], nil, ERR ...
func (tc *testClient) show(line string) string { return shorten(tc.t, tc.do(line)) }

// received gives, in short, what has been sent to the client since it was last asked.
func (tc *testClient) received() string {
	sent := string(tc.sent)
	tc.sent = nil
	return shorten(tc.t, sent)
}

// expect runs lines of the form "command => short reply". A line without an arrow must not fail.
func (tc *testClient) expect(script string) {
	tc.t.Helper()
	for line := range strings.Lines(strings.TrimSpace(script)) {
		command, want, checked := strings.Cut(strings.TrimSpace(line), " =>")
		if reply := tc.do(command); checked {
			require.Equal(tc.t, strings.TrimSpace(want), strings.TrimSpace(shorten(tc.t, reply)), command)
		} else {
			require.False(tc.t, strings.HasPrefix(reply, "-"), "%s: %s", command, reply)
		}
	}
}

func shorten(t testing.TB, replies string) string {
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
	case resp.Array, resp.Map, resp.Set:
		items := make([]string, len(v.Items))
		for i, item := range v.Items {
			items[i] = shortValue(item)
		}
		return "[" + strings.Join(items, " ") + "]"
	}
	return string(v.Text)
}
