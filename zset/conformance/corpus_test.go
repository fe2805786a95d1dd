package conformance

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine"
)

// The corpus has a line for each command: [client, arguments, what Redis then sent to each client].
// Each character stands for one byte. An empty line starts a new session, on an empty server.
const corpusPath = "testdata/corpus.jsonl"

// anyReply stands for a reply that is random, in hash order, or about the clock or the server.
const anyReply = "?"

type exchange struct {
	client  int
	args    []string
	replies []string
}

func toByteStrings(texts []string) []string {
	for i, text := range texts {
		var raw []byte
		for _, r := range text {
			raw = append(raw, byte(r))
		}
		texts[i] = string(raw)
	}
	return texts
}

func TestRecordedReplies(t *testing.T) {
	corpus, err := os.ReadFile(corpusPath)
	require.NoError(t, err)
	compared := 0
	for session := range bytes.SplitSeq(corpus, []byte("\n\n")) {
		e := engine.New(engine.Options{Now: func() int64 { return engineClock }})
		var seats [clients + 1]*engine.Client
		var received [clients + 1]string
		for i := range seats {
			seats[i] = e.NewClient(func(reply []byte) { received[i] += string(reply) })
		}
		for line := range bytes.Lines(session) {
			var x exchange
			require.NoError(t, json.Unmarshal(line, &[]any{&x.client, &x.args, &x.replies}))
			clear(received[:])
			reply := string(seats[x.client].Do(toBytes(toByteStrings(x.args))))
			received[x.client] = reply
			for i, want := range toByteStrings(x.replies) {
				if want != anyReply {
					require.Equal(t, want, received[i], "client %d after %s", i, line)
				}
			}
			compared++
		}
	}
	require.Greater(t, compared, 5000)
}
