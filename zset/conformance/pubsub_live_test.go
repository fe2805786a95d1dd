//go:build conformance

package conformance

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine"
	"zset-playground/zset/resp"
)

// After each command every client pings, and all that it has been sent up to the answer is compared.
func TestRandomPublishersAndSubscribers(t *testing.T) {
	const marker = "end of the step"
	redis, messages := startRedis(t), 0
	for session := range uint64(*commands/sessionLength/50 + 1) {
		g, e := newGenerator(*seed, session), engine.New(engine.Options{})
		var seats [clients]seat
		for i := range seats {
			s := &seats[i]
			s.ours, s.theirs = e.NewClient(func(reply []byte) { s.received = append(s.received, reply...) }), redis.connect()
		}
		var steps []step
		for range sessionLength {
			next := step{g.IntN(clients), g.expand(nil, pubSubTemplates[g.IntN(len(pubSubTemplates))])}
			if g.oneIn(15) {
				next.args = g.damage(next.args)
			}
			steps = append(steps, next)
			lines := [][]string{next.args}
			if g.oneIn(10) && seats[next.client].ours.Subscriptions() == 0 {
				lines = [][]string{{"MULTI"}, {"PUBLISH", "news", "queued"}, {"SUBSCRIBE", "news"}, {"PUBLISH", "news", "to itself"}, {"EXEC"}}
			}
			for i := range seats {
				s := &seats[(next.client+i)%clients]
				for _, args := range append(lines, []string{"PING", marker}) {
					s.theirs.send(args...)
					s.ours.Feed(resp.AppendCommand(nil, toBytes(args)...))
				}
				lines = nil
				var theirs []string
				for reply := ""; !strings.Contains(reply, marker) && !strings.HasPrefix(reply, "no reply"); {
					reply = s.theirs.receive()
					theirs = append(theirs, reply)
				}
				ours := elements("\r\n" + string(s.received))
				s.received, messages = nil, messages+strings.Count(strings.Join(ours, ""), "message")
				name := nameOf(next.args)
				require.Equal(t, withoutHashOrder(name, len(next.args), theirs), withoutHashOrder(name, len(next.args), ours), script(steps[max(len(steps)-20, 0):]))
			}
		}
		for _, s := range seats {
			s.theirs.do("RESET")
			s.theirs.Close()
		}
	}
	require.Greater(t, messages, 100)
}

// withoutHashOrder sorts what Redis takes from a hash table: the patterns that match, and the names that a client leaves.
func withoutHashOrder(command string, args int, replies []string) []string {
	switch {
	case command == "hello" || command == "pubsub|help":
		return []string{replies[0][:1]}
	case command == "pubsub|channels" || strings.HasSuffix(command, "unsubscribe") && args == 1:
		return slices.Sorted(strings.SplitSeq(strings.Join(replies, ""), "\r\n"))
	}
	for from, i := 0, 0; i < len(replies); i++ {
		if !strings.Contains(replies[i], "pmessage") {
			slices.Sort(replies[from:i])
			from = i + 1
		}
	}
	return replies
}
