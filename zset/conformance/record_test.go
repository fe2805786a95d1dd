//go:build conformance

package conformance

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "record the corpus again")

func toCharacters(texts []string) (spelled []string) {
	for _, text := range texts {
		runes := make([]rune, len(text))
		for i := range runes {
			runes[i] = rune(text[i])
		}
		spelled = append(spelled, string(runes))
	}
	return spelled
}

// TestRecording always checks that a corpus can be recorded, and keeps it only under -update.
func TestRecording(t *testing.T) {
	redis := startRedis(t)
	var sessions [][]byte
	for session := range uint64(60) {
		g := newGenerator(0, session)
		g.spread, g.large = min(g.spread, 12), false // to keep the file small
		steps := g.session(130)

		var lines []byte
		d := newDuel(redis, tally{})
		d.record = func(x exchange) {
			line, err := json.Marshal([]any{x.client, toCharacters(x.args), toCharacters(x.replies)})
			require.NoError(t, err)
			lines = slices.Concat(lines, line, []byte("\n"))
		}
		agreed, found := d.play(steps)
		require.Nil(t, found, "%s%v", script(steps[:min(agreed+1, len(steps))]), found)
		sessions = append(sessions, lines)
	}
	if *update {
		require.NoError(t, os.WriteFile(corpusPath, bytes.Join(sessions, []byte("\n")), 0o644))
	}
}
