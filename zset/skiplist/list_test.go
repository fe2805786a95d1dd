package skiplist

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"zset-playground/zset/index/indextest"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

func newList(seed uint64, chance trace.Chance, pinned ...int) *List {
	dice := NewDice(seed, "k", &pinned)
	return New(&node.Store{}, &dice, &chance)
}

func (l *List) check(t *testing.T) {
	var last []node.Ref
	var lastRank, towers []int
	previous, rank := node.None, 0
	linksTo := func(level int, ref node.Ref) {
		want := node.Link{Forward: ref, Span: int32(rank - lastRank[level])}
		indextest.Must(t, *l.at(last[level]).Level(level) == want, "a link leads to the next tower as tall, and spans the ranks between")
	}
	for ref := l.next(l.header); ref != node.None; previous, ref = ref, l.next(ref) {
		rank++
		indextest.Must(t, l.at(ref).Backward == previous, "Backward is the previous node")
		indextest.Must(t, l.RankFromNode(ref) == rank, "a climb to the tail gives the rank")
		for level := range l.at(ref).Height() {
			if level == len(last) {
				last, lastRank, towers = append(last, l.header), append(lastRank, 0), append(towers, 0)
			}
			linksTo(level, ref)
			last[level], lastRank[level] = ref, rank
		}
		towers[l.at(ref).Height()-1]++
	}
	for level := range last {
		linksTo(level, node.None)
	}
	assert.Equal(t, towers, l.Heights().Counts)
	indextest.Must(t, l.tail == previous && l.level == max(len(last), 1), "the list knows its tail and its level")
}

func TestAgainstModel(t *testing.T) {
	for seed := range uint64(6) {
		t.Run("seed="+strconv.Itoa(int(seed)), func(t *testing.T) {
			l := newList(seed, trace.Chance{In: 1, Of: 2 + int(seed)/2})
			indextest.Run(t, seed, l.nodes, l, func() { l.check(t) })
		})
	}
}

func TestHeightsFollowTheChance(t *testing.T) {
	for chance, shares := range map[trace.Chance][]float64{{}: {0.75, 0.1875, 0.0469}, {In: 1, Of: 2}: {0.5, 0.25, 0.125}} {
		l := newList(1, chance)
		add := l.Appender()
		for i := range 100_000 {
			add(nil, float64(i))
		}
		for i, share := range shares {
			assert.InEpsilon(t, share*100_000, l.Heights().Counts[i], 0.05)
		}
		l.check(t)
	}
}

func TestPinnedHeightsComeFirst(t *testing.T) {
	l := newList(1, trace.Chance{}, 3, 99)
	assert.Equal(t, 3, l.at(l.Insert([]byte("a"), 1)).Height())
	assert.Equal(t, MaxLevel, l.at(l.Insert([]byte("b"), 2)).Height())
	assert.Empty(t, *l.dice.pinned)
}

func TestAThrowIsShownOnItsOwnSideOfTheChance(t *testing.T) {
	l, recorder := newList(1, trace.Chance{In: 1, Of: 3}), &trace.Recorder{}
	l.Record(recorder)
	for range 2000 {
		l.drawHeight(nil)
	}
	for _, fact := range recorder.Facts {
		drew := fact.(trace.Drew)
		for i, hundredths := range drew.Throws {
			assert.Equal(t, i < drew.Height-1, 3*hundredths < 100, "%+v", drew)
		}
	}
}
