//go:build conformance

package conformance

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

var (
	seed     = flag.Uint64("seed", 1, "chooses the random commands and values")
	commands = flag.Int("commands", 1_000_000, "how many random commands to compare byte for byte")
	index    = flag.String("index", "skiplist", "the index of large sorted sets: skiplist, btree or rbtree")
	compare  = flag.String("compare", "", "a second index that does each operation too")
	fanout   = flag.Int("fanout", 61, "slots in a B+ tree's node")
)

const (
	sessionLength = 400
	maxFailures   = 8
)

func TestRandomCommandsByteForByteOrElseByProperty(t *testing.T) {
	redis, counts := startRedis(t), tally{}
	failures := map[string]int{}
	for session := uint64(0); counts[byteForByte] < *commands && len(failures) < maxFailures; session++ {
		steps := newGenerator(*seed, session).session(sessionLength)
		agreed, found := newDuel(redis, counts).play(steps)
		if found == nil {
			continue
		}
		name := nameOf(steps[agreed].args)
		if failures[name]++; failures[name] == 1 {
			steps, found = shrink(redis, steps[:agreed+1], found)
			t.Errorf("seed %d, session %d:\n%s%v", *seed, session, script(steps), found)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		t.Logf("%9d %s", counts[name], name)
	}
}

// shrink drops ever smaller stretches of steps for as long as the last one still differs.
// The first step stays, because it undoes the settings of earlier sessions.
func shrink(redis *server, steps []step, found *difference) ([]step, *difference) {
	start := time.Now() // a missing reply makes each try slow
	for size := len(steps) / 2; size > 0; size /= 2 {
		for from := len(steps) - 1 - size; from >= 1 && time.Since(start) < patience; from -= size {
			fewer := slices.Concat(steps[:from], steps[from+size:])
			if agreed, again := newDuel(redis, tally{}).play(fewer); again != nil && agreed == len(fewer)-1 {
				steps, found = fewer, again
			}
		}
	}
	return steps, found
}

// script spells steps as redis-cli reads them, each after its client's number.
func script(steps []step) string {
	var text strings.Builder
	for _, s := range steps {
		fmt.Fprintf(&text, "  %d>", s.client)
		for _, arg := range s.args {
			if quoted := strconv.Quote(arg); len(arg) > 99 && strings.Count(arg, arg[:1]) == len(arg) {
				arg = fmt.Sprintf("<%d times %s>", len(arg), arg[:1])
			} else if arg == "" || strings.ContainsAny(quoted, ` \`) {
				arg = quoted
			}
			text.WriteString(" " + arg)
		}
		text.WriteString("\n")
	}
	return text.String()
}

func requireAgreement(t *testing.T, redis *server, steps []step) {
	t.Helper()
	if agreed, found := newDuel(redis, tally{}).play(steps); found != nil {
		steps, found = shrink(redis, steps[:agreed+1], found)
		t.Fatalf("\n%s%v", script(steps), found)
	}
}
