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
	"zset-playground/visualize/story"
	"zset-playground/zset"
)

// Every kind of sentence makes a claim. This judge holds each against the data and the reply, which it
// reads with ordinary commands, and fails if a kind has no claim or never comes up.
func TestEverySentenceIsTrue(t *testing.T) {
	heard, refuted := map[story.Phrase]bool{}, map[story.Phrase]bool{}
	for seed, size := range []int{0, 1, 3, 5, 9, 14, 30, 70, 140} {
		for _, setting := range sentenceSettings {
			limit := setting.limit
			c := commands{rand.New(rand.NewPCG(uint64(seed), uint64(limit))), size, (seed+limit)%4 == 3}
			s := setting.session(uint64(seed))
			for step := range 240 {
				if step%20 == 0 {
					s.do("CONFIG SET zset-max-listpack-entries " + strconv.Itoa(limit))
					c.refill(s)
				}
				s.Env().RankFromNode, s.Env().Chance.Of = c.IntN(2) == 0, 2+seed%3
				line := c.single(s)
				w := watchCommand(s, line)
				if w.trace == nil {
					continue
				}
				fit := []visualize.Fit{wide, phone, vast}[step%3]
				var frames []visualize.Frame
				if setting.first != zset.Skiplist {
					frames = Storyboard(w.trace, vast).Frames
				} else {
					frames = append(Storyboard(w.trace, fit).Frames, Storyboard(w.trace, showing(story.ShowMembers, fit, 1)).Frames...)
				}
				for i := range frames {
					h := w.hear(frames, i)
					heard[h.Say.ID] = true
					require.Contains(t, claims, h.Say.ID, "a sentence without a claim")
					if !refuted[h.Say.ID] && !holds(h) {
						refuted[h.Say.ID] = true
						t.Errorf("seed %d, limit %d, step %d: %s\nsays %q (%s)\nbefore %v\nafter %v\nreply %v",
							seed, limit, step, line, say(english, h.Say), h.Say.ID, w.before["k"], w.after["k"], w.reply)
					}
				}
			}
		}
	}
	unheard := slices.DeleteFunc(slices.Sorted(maps.Keys(english.Sentences)), func(id story.Phrase) bool {
		return heard[id] || isAboutStorage(id) || isAboutMap(id) || slices.Contains(notSaidOfOneOperation, id)
	})
	require.Empty(t, unheard, "sentences that never came up")
}

var sentenceSettings = []struct {
	indexing
	limit int
}{
	{indexing{zset.Skiplist, "", 61}, 0}, {indexing{zset.Skiplist, "", 61}, 6}, {indexing{zset.Skiplist, "", 61}, 128},
	{indexing{zset.BTree, "", 3}, 10}, {indexing{zset.RBTree, "", 61}, 2},
}

// holds counts a claim that cannot even be looked up, such as one about a member that is not there, as false.
func holds(h heard) (ok bool) {
	defer func() { ok = recover() == nil && ok }()
	return claims[h.Say.ID](h)
}

// These are questions and words, or they sum up many operations, which the fixtures cover.
var notSaidOfOneOperation = []story.Phrase{
	"askPath", "askLink", "askOver", "askHops", "askBucket", "askBytes", "askShift", "header",
	"skippedCommands", "scriptReturned", "scriptFailed", "keyless", "stream", "bitmap", "restMember", "restMissing", "aSkiplist", "aBTree", "aRBTree",
	"treeBefore", "treeNotBefore", "treeTieBefore", "treeTieAfter", "treeFailsMin", "treeMeetsMin", "treeMeetsMax", "treeFailsMax",
}

// single makes a command that changes at most one member or one range, so that the sets before and after it tell all.
func (c commands) single(s *session) string {
	switch c.IntN(40) {
	case 0:
		s.Env().Heights = []int{1 + c.IntN(5)}
	case 1:
		s.do("CONFIG SET zset-max-listpack-entries " + c.pick("0", "2", "4"))
	case 2:
		s.do("DEL k")
	case 3:
		s.do("ZADD k inf far")
		return "ZINCRBY k -inf far"
	}
	return c.fill(c.pick(
		"ZADD k S M", "ZADD k S M", "ZADD k F S M", "ZADD k F INCR S M", "ZINCRBY k D M", "ZSCORE k M", "ZRANK k M", "ZREVRANK k M",
		"ZREM k M", "ZRANGE k I I", "ZREVRANGE k I I", "ZRANGEBYSCORE k B B", "ZRANGEBYSCORE k B B LIMIT O O",
		"ZREVRANGEBYSCORE k B B LIMIT O O", "ZRANGEBYLEX k L L LIMIT O O", "ZREVRANGEBYLEX k L L", "ZCOUNT k B B", "ZLEXCOUNT k L L",
		"ZPOPMIN k N", "ZPOPMAX k N", "ZRANDMEMBER k", "ZSCAN k N COUNT 3", "ZADD o S M", "ZADD o S M",
		c.pick("ZINTERCARD 2 k o", "ZDIFF 2 o k", "ZDIFF 2 k o", "ZUNION 2 k o WEIGHTS 2 0.5", "ZINTER 2 k o AGGREGATE MAX", "ZUNIONSTORE d 2 k o"),
		c.pick("ZREMRANGEBYRANK k I I", "ZREMRANGEBYSCORE k B B", "ZREMRANGEBYLEX k L L", "ZCARD k", "ZADD k bad M", "TYPE k"),
		c.pick("ZADD k S "+strings.Repeat("long", 17), "ZADD k XX 1 x 1 x 1 x 1 x 1 x 1 x 1 x", "ZADD d 1 x 1 x 1 x 1 x 1 x 1 x 1 x", "DEL d"),
		c.pick("SET s M", "GET s", "DEL s", "EXPIRE s 100", "PERSIST s", "EXPIRE k 100", "PERSIST k"),
	))
}

// ledgerRow is the total of the row with a name, or -1.
func ledgerRow(lane *visualize.Lane, name story.SumName) int {
	for _, row := range lane.Ledger {
		if row.Name == name {
			return wholeNumber(row.Total)
		}
	}
	return -1
}

func wholeNumber(text string) int {
	n, err := strconv.Atoi(strings.NewReplacer(",", "", "#", "").Replace(text))
	if err != nil {
		panic(fmt.Sprintf("%q is not a number", text))
	}
	return n
}
