package record

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/visualize"
	"zset-playground/visualize/btree"
	"zset-playground/visualize/rbtree"
	"zset-playground/visualize/story"
)

// Each move must be the one that the trace then makes, be in reach, and not be on screen already.
func TestPracticeIsJudgedByTheTrace(t *testing.T) {
	posed := map[story.Phrase]bool{}
	for seed, size := range []int{0, 2, 5, 9, 20, 60, 400} {
		for _, setting := range sentenceSettings {
			limit := setting.limit
			c := commands{rand.New(rand.NewPCG(uint64(seed), uint64(limit))), size, seed == 3}
			s := setting.session(uint64(seed))
			for step := range 150 {
				if step%15 == 0 {
					s.do("CONFIG SET zset-max-listpack-entries " + strconv.Itoa(limit))
					c.refill(s)
				}
				s.Env().RankFromNode = c.IntN(2) == 0
				line := c.single(s)
				w := watchCommand(s, line)
				if w.trace == nil {
					continue
				}
				var moments [][]int
				for _, fit := range []visualize.Fit{wide, phone} {
					fit.Practice = true
					where := fmt.Sprintf("seed %d, limit %d, step %d, width %d: %s", seed, limit, step, fit.Width, line)
					moments = append(moments, checkPractice(t, w, Storyboard(w.trace, fit).Frames, posed, where))
				}
				require.NotEmpty(t, moments[0], "%s can be done by hand", line)
				require.Len(t, moments[1], len(moments[0]), "%s has the same moves at every size", line)
			}
		}
	}
	for phrase := range nextSteps {
		require.True(t, posed[phrase], "%s was never posed", phrase)
	}
}

func checkPractice(t *testing.T, w *witness, frames []visualize.Frame, posed map[story.Phrase]bool, where string) (moments []int) {
	for i, frame := range frames {
		require.True(t, i == 0 || frames[i-1].Moment < frame.Moment, where)
		lane := &frame.Lanes[frame.Lead]
		if checkWords(t, lane); lane.Move == nil {
			continue
		}
		move, about := lane.Move, where+"\n"+say(english, lane.Say)
		moments, posed[lane.Say.ID] = append(moments, frame.Moment), true
		checkOptions(t, lane, about)
		require.Contains(t, nextSteps, lane.Say.ID)
		require.Equal(t, nextSteps[lane.Say.ID](w, frames[i:]), move.Answer, about)

		require.True(t, lane.Concealed && lane.Variables == nil && lane.Counters == story.Counters{}, about)
		require.False(t, !move.Numeric && treeLightsTarget(lane), "the tree shows the way: "+about)
		for _, row := range lane.Ledger {
			require.False(t, move.Numeric && row.Total == move.Answer && row.Name != story.SumScore, "the ledger gives it away: "+about)
		}
	}
	return moments
}

func treeLightsTarget(lane *visualize.Lane) bool {
	if lane.Btree != nil {
		return len(tierNodes(lane, func(node btree.TierNode) bool {
			return slices.ContainsFunc(node.Slots, func(slot btree.NodeSlot) bool { return slot.Role == story.Target })
		})) > 0
	}
	return lane.Rbtree != nil && slices.ContainsFunc(lane.Rbtree.Nodes, func(node rbtree.ColouredNode) bool { return node.Role == story.Target })
}

// checkOptions wants exactly one right option, a reason for each of the others, and all within reach.
func checkOptions(t *testing.T, lane *visualize.Lane, about string) {
	move, right := lane.Move, 0
	for _, words := range languages {
		if len(move.Options) == 0 {
			move.Why.Values = append(move.Why.Values, story.Variable{Name: "given", Value: "7"})
			require.NotEmpty(t, say(words, move.Why), about)
		}
		for _, option := range move.Options {
			require.NotEmpty(t, say(words, option.Label), about)
			require.Equal(t, option.ID == move.Answer, say(words, option.Why) == "", about)
		}
	}
	for _, option := range move.Options {
		require.True(t, option.Button || slices.Contains(marksIn(lane), option.ID), "%s is out of reach: %s", option.ID, about)
		right += map[bool]int{true: 1}[option.ID == move.Answer]
	}
	require.Equal(t, min(len(move.Options), 1), right, about)
	require.NotEqual(t, 1, len(move.Options), about)
}

func marksIn(lane *visualize.Lane) []string {
	marks := []string{"null"}
	if lane.Skiplist != nil {
		for _, column := range lane.Skiplist.Columns {
			marks = append(marks, column.ID)
			for level := range column.Cells {
				marks = append(marks, column.ID+":"+strconv.Itoa(level+1))
			}
		}
	}
	if lane.Btree != nil {
		for _, node := range tierNodes(lane, func(btree.TierNode) bool { return true }) {
			for _, slot := range node.Slots {
				marks = append(marks, slot.ID)
			}
		}
	}
	if lane.Listpack != nil {
		for _, entry := range lane.Listpack.Entries {
			marks = append(marks, entry.ID)
		}
	}
	if lane.Dict != nil {
		for _, bucket := range lane.Dict.Tables[0].Buckets {
			marks = append(marks, "bucket-"+strconv.Itoa(bucket.Index))
		}
	}
	return marks
}

// told is the first of some frames to say one of some phrases, or to wait for no move if none are given.
func told(frames []visualize.Frame, phrases ...story.Phrase) *visualize.Lane {
	for i := range frames {
		if lane := &frames[i].Lanes[0]; lane.Move == nil && (phrases == nil || slices.Contains(phrases, lane.Say.ID)) {
			return lane
		}
	}
	return &visualize.Lane{}
}

func either(yes bool, move *story.Move) string { return move.Options[map[bool]int{false: 1}[yes]].ID }

// optionFor is the option whose label has a value.
func optionFor(move *story.Move, value string) string {
	for _, option := range move.Options {
		if option.Label.ID == "aFoldedNode" || len(option.Label.Values) > 0 && option.Label.Values[0].Value == value {
			return option.ID
		}
	}
	return "no option for " + value
}

// nextSteps read the answer to each kind of move from the steps that follow it, or from the reply.
var nextSteps = map[story.Phrase]func(w *witness, frames []visualize.Frame) string{}

func init() {
	type frames = []visualize.Frame
	answer := func(phrases string, read func(w *witness, move *story.Move, f frames) string) {
		for phrase := range strings.FieldsSeq(phrases) {
			nextSteps[story.Phrase(phrase)] = func(w *witness, f frames) string { return read(w, f[0].Lanes[0].Move, f) }
		}
	}
	next := func(phrases ...story.Phrase) func(*witness, *story.Move, frames) string {
		return func(_ *witness, move *story.Move, f frames) string {
			return either(slices.Contains(phrases, told(f).Say.ID), move)
		}
	}
	answer("poseHop poseHopBefore poseHopRank poseHopMin poseHopMax", next("hop", "hopFound", "hopTie", "hopRank", "hopMin", "hopMax"))
	answer("poseTake", next("takeFirst", "take", "takeBackward", "takePair", "inRange", "btreeNext", "btreePrevious", "rbtreeNext", "rbtreePrevious"))
	answer("poseDraw", next("grow"))
	answer("poseRescore", next("inPlace"))
	answer("poseConversion", next("tooManyEntries", "memberTooLong"))
	answer("poseRank poseReverseRank poseCount posePackedRank posePackedReverse poseFirstItem treePoseRank treePoseReverseRank treePoseCount", func(w *witness, _ *story.Move, _ frames) string { return w.reply[0] })
	answer("poseReply", func(w *witness, move *story.Move, _ frames) string {
		switch {
		case len(w.reply) == 0:
			return "nothing"
		case strings.HasPrefix(w.reply[0], "ERR"):
			return "anError"
		case len(move.Options) > 0:
			return "aValue"
		}
		return w.reply[0]
	})
	answer("btreePoseChild btreePoseChildByCount", func(_ *witness, _ *story.Move, f frames) string {
		var lowest string
		for _, node := range tierNodes(told(f, "btreeFirstChild", "btreeLaterChild", "btreeCountedChild"), withRole(story.Visited)) {
			for _, slot := range node.Slots {
				if slot.Role == story.Picked && slot.MemberArg == "" && slot.Folded == 0 {
					lowest = slot.ID
				}
			}
		}
		return lowest
	})
	answer("btreePoseRoom", func(_ *witness, _ *story.Move, f frames) string {
		outcomes := map[story.Phrase]string{"btreePlaced": "btreeItFits", "btreeLeafSplit": "btreeItSplits", "btreeFirstLeaf": "btreeItStartsALeaf", "btreeLastLeaf": "btreeItStartsALeaf"}
		return outcomes[told(f, slices.Collect(maps.Keys(outcomes))...).Say.ID]
	})
	answer("rbtreePoseTurn rbtreePoseTurnByCount", next("rbtreeLeft", "rbtreeCountLeft"))
	answer("rbtreePoseRepair", func(_ *witness, _ *story.Move, f frames) string {
		needs := map[story.Phrase]string{"treeInserted": "Nothing", "rbtreeRedUncle": "Colours", "rbtreeInnerRed": "Rotation", "rbtreeOuterRed": "Rotation"}
		return "rbtreeNeeds" + needs[told(f).Say.ID]
	})
	answer("poseClimb", func(_ *witness, move *story.Move, f frames) string {
		return optionFor(move, valueOf(told(f).Say.Values, "level"))
	})
	answer("poseSpan", func(_ *witness, _ *story.Move, f frames) string {
		return strconv.Itoa(ledgerRow(told(f), story.SumSpan))
	})
	answer("poseOver", func(_ *witness, _ *story.Move, f frames) string {
		values := f[0].Lanes[0].Say.Values
		grown := wholeNumber(valueOf(values, "old")) + map[story.Phrase]int{"raiseSpans": 1, "lowerSpans": -1}[told(f).Say.ID]
		return strconv.Itoa(grown)
	})
	answer("poseUpdate", func(_ *witness, move *story.Move, f frames) string {
		return optionFor(move, valueOf(told(f, "linkIn", "merge").Say.Values, "from"))
	})
	answer("poseTarget", func(_ *witness, move *story.Move, f frames) string {
		return optionFor(move, valueOf(told(f).Say.Values, "next"))
	})
	answer("poseBucket", func(_ *witness, move *story.Move, f frames) string {
		return map[bool]string{true: "bucket-"}[len(move.Options) > 0] + valueOf(told(f).Say.Values, "bucket")
	})
	answer("posePlace", func(_ *witness, move *story.Move, f frames) string {
		if stop := told(f, "readHigher", "appendPair"); stop.Say.ID == "readHigher" {
			return optionFor(move, valueOf(stop.Say.Values, "pair"))
		}
		return "end"
	})
}
