package record

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/visualize"
	"zset-playground/visualize/btree"
	"zset-playground/visualize/story"
	"zset-playground/zset"
	"zset-playground/zset/cli/print"
	"zset-playground/zset/trace"
)

// indexing is what :index, :compare and :fanout choose.
type indexing struct {
	first, second zset.Index
	fanout        int
}

func (x indexing) session(seed uint64) *session {
	s := newSession(seed)
	s.Env().Index = x.first
	s.Compare(x.second, x.fanout)
	return s
}

func TestTreesPicturesAreTrue(t *testing.T) {
	for _, x := range []indexing{
		{zset.BTree, "", 3}, {zset.BTree, "", 61}, {zset.RBTree, "", 61},
		{zset.Skiplist, zset.BTree, 4}, {zset.Skiplist, zset.RBTree, 61}, {zset.BTree, zset.RBTree, 5}, {zset.RBTree, zset.Skiplist, 61},
	} {
		for seed, size := range []int{1, 9, 70, 5000} {
			t.Run(fmt.Sprintf("%v/size=%d", x, size), func(t *testing.T) {
				c, s := commands{rand.New(rand.NewPCG(uint64(seed), uint64(x.fanout))), size, (seed+x.fanout)%3 == 2}, x.session(uint64(seed))
				s.do("CONFIG SET zset-max-listpack-entries " + strconv.Itoa(seed%2*6))
				for step := range 75 {
					if step%25 == 0 {
						c.refill(s)
					}
					line := c.next()
					atStep(t, step, line, func() {
						traced, reply := s.record(line)
						fit := []visualize.Fit{vast, wide, phone}[step%3]
						fit.Lanes = 1 + step%2
						board := Storyboard(traced, fit)
						checkStoryboard(t, s, board, fit, reply)
						checkComparison(t, s, traced, board)
					})
				}
			})
		}
	}
}

func checkTreeLane(t *testing.T, lane *visualize.Lane, fit visualize.Fit) {
	if view := lane.Btree; view != nil {
		require.LessOrEqual(t, len(view.Tiers), fit.Tiers)
		require.Equal(t, lane.Status.Levels, view.Above+len(view.Tiers)+view.Below)
		slots := map[string]bool{}
		for row, tier := range view.Tiers {
			width := 0
			require.NotEmpty(t, tier.Nodes, lane.Say.ID)
			for _, node := range tier.Nodes {
				require.True(t, row == 0 || slots[node.ID], "a node hangs from a slot that is drawn")
				width += fit.Fold / 2
				for _, slot := range node.Slots {
					slots[slot.ID] = true
					width += map[bool]int{true: fit.Fold, false: fit.Node}[slot.Folded > 0]
				}
			}
			require.LessOrEqual(t, width, fit.Width, lane.Say.ID)
		}
	}
	if view := lane.Rbtree; view != nil && lane.Status.Length > 0 {
		require.LessOrEqual(t, len(view.Nodes), fit.Branches)
		members, roots := 0, 0
		for _, node := range view.Nodes {
			require.Less(t, node.Row, fit.Depth)
			if members += 1 + node.HiddenLeft + node.HiddenRight; node.Parent < 0 {
				roots++
			}
		}
		require.Equal(t, 1, roots, "what is drawn is in one piece")
		if view.Above == 0 && lane.Step != "attach" && lane.Step != "detach" { // whose sizes are mended next
			require.Equal(t, lane.Status.Length, members, lane.Say.ID)
		}
	}
}

// checkTreeAgainstEngine holds the members, ranks and counts of a frame against ordinary commands.
func checkTreeAgainstEngine(t *testing.T, s *session, name string, lane *visualize.Lane) {
	holds := func(rank int, member, score string) {
		live := s.ask(fmt.Sprintf("ZRANGE %s %d %[2]d WITHSCORES", name, rank))
		require.Equal(t, []string{print.Label(live[0]), live[1]}, []string{member, score})
	}
	if view := lane.Btree; view != nil {
		for _, node := range tierNodes(lane, func(btree.TierNode) bool { return true }) {
			for _, slot := range node.Slots {
				if slot.Folded == 0 {
					holds(slot.Rank+slot.Count-1, slot.Member, slot.Score)
				}
			}
		}
	}
	if view := lane.Rbtree; view != nil {
		for at, node := range view.Nodes {
			holds(node.Rank, node.Member, node.Score)
			b := branch{view, at}
			require.Equal(t, node.Size, 1+b.child(false).size()+b.child(true).size()+node.HiddenLeft+node.HiddenRight)
			require.False(t, b.red() && b.parent().red())
		}
	}
}

// checkComparison holds that both lanes end on the live set, with the costs that the engine counted.
func checkComparison(t *testing.T, s *session, traced *trace.Trace, board visualize.Storyboard) {
	require.True(t, slices.IsSortedFunc(board.Frames, func(a, b visualize.Frame) int { return a.Moment - b.Moment }))
	last := board.Frames[len(board.Frames)-1]
	if last.Lanes[0].Meter == nil {
		return
	}
	var ended trace.Ended
	for _, fact := range traced.Facts {
		if f, ok := fact.(trace.Ended); ok {
			ended = f
		}
	}
	for i, end := range []trace.Ended{ended, ended.Twin[len(ended.Twin)-1].(trace.Ended)} {
		require.Equal(t, story.Meter(end.Costs[len(end.Costs)-1]), *last.Lanes[i].Meter)
		require.Equal(t, last.Lanes[0].Status.Length, last.Lanes[i].Status.Length)
		checkTreeAgainstEngine(t, s, last.Key, &last.Lanes[i])
	}
}

func TestComparedIndexesSearchTogetherAndWriteInTurn(t *testing.T) {
	s := indexing{zset.Skiplist, zset.BTree, 3}.session(1)
	s.Env().Heights = []int{1, 2, 1, 1}
	s.do("CONFIG SET zset-max-listpack-entries 0")
	s.do("ZADD k 1 a 2 b 4 d")
	traced, _ := s.record("ZADD k 3 c")
	var told, pictures []string
	for _, frame := range Storyboard(traced, showing(story.ShowStructure, wide, 2)).Frames {
		lanes := [2]string{string(frame.Lanes[0].Say.ID), string(frame.Lanes[1].Say.ID)}
		lanes[frame.Lead] += "*"
		told = append(told, lanes[0]+" "+lanes[1])
	}
	for _, frame := range Storyboard(traced, showing(story.ShowStructure, phone, 1)).Frames {
		pictures = append(pictures, string(frame.Lanes[0].Picture+" "+frame.Lanes[1].Picture))
	}
	assert.Equal(t, []string{"skiplist counters", "counters btree", "skiplist counters"}, slices.Compact(pictures), "with room for one")
	assert.Equal(t, []string{
		"add* treeNotInDict", "dictMiss* treeNotInDict",
		"startSearch* treeStartPlace", "hop* btreeItemPassed", "dropNull* btreeItemNotPassed", "drop* btreePlaceInLeaf",
		"pinnedHeight* btreePlaceInLeaf", "linkOut* btreePlaceInLeaf", "linkIn* btreePlaceInLeaf", "raiseSpans* btreePlaceInLeaf", "backward* btreePlaceInLeaf",
		"backward btreePlacedOver*", "backward btreeRootGrown*", "backward btreeLeafSplit*",
		"inserted* treeInserted",
	}, told)
}

func TestNothingIsComparedWhereOnlyTheDictAnswers(t *testing.T) {
	s := indexing{zset.Skiplist, zset.RBTree, 61}.session(1)
	s.do("CONFIG SET zset-max-listpack-entries 0")
	s.do("ZADD k 1 a")
	for line, lanes := range map[string]int{"ZSCORE k a": 1, "ZRANK k nobody": 1, "ZADD k NX 2 a": 1, "ZRANK k a": 2, "ZCARD k": 2} {
		traced, _ := s.record(line)
		assert.Len(t, Storyboard(traced, wide).Frames[0].Lanes, lanes, line)
	}
}
