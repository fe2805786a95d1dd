package record

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/visualize/story"
	"zset-playground/zset"
)

// Links and saved workspaces name a step by its moment, which counts the facts of a trace. So a new fact would move
// the step of every link that is out there. This file is therefore never rewritten: a trace that has to change must
// keep these moments on these sentences.
func TestMomentsStayWhereLinksHaveThem(t *testing.T) {
	want, err := os.ReadFile("testdata/moments.pinned")
	require.NoError(t, err)
	var got strings.Builder
	fit := wide
	fit.Picture = story.ShowStructure
	for _, set := range []struct {
		name  string
		index zset.Index
		limit string
	}{{"listpack", zset.Skiplist, "6"}, {"skiplist", zset.Skiplist, "0"}, {"btree", zset.BTree, "0"}, {"rbtree", zset.RBTree, "0"}} {
		s := indexing{first: set.index, fanout: 4}.session(7)
		s.do("CONFIG SET zset-max-listpack-entries " + set.limit)
		s.do("ZADD k 1 a 2 b 2 c 4 d 5 e 6 f")
		for _, line := range []string{
			"ZRANK k e", "ZSCORE k c", "ZCOUNT k 2 5", "ZRANGE k (1 5 BYSCORE", "ZINCRBY k 3 b", "ZREM k d", "ZADD k 3 g 7 h",
		} {
			traced, _ := s.record(line)
			fmt.Fprintf(&got, "%s, %s:", set.name, line)
			for _, frame := range Storyboard(traced, fit).Frames {
				fmt.Fprintf(&got, " %d %s", frame.Moment, frame.Lanes[frame.Lead].Say.ID)
			}
			got.WriteString("\n")
		}
	}
	require.Equal(t, string(want), got.String())
}
