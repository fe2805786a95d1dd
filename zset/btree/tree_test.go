package btree

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"zset-playground/zset/index/indextest"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// check tests every invariant, and gives the sizes of the leaves.
func (t *Tree) check(test *testing.T) (leaves []int) {
	must := func(holds bool, invariant string) { indextest.Must(test, holds, invariant) }
	previous, bytes := node.None, 0
	var visit func(ref node.Ref, level int) (count int, largest node.Ref)
	visit = func(ref node.Ref, level int) (count int, largest node.Ref) {
		h := t.head(ref)
		bytes += t.nodeBytes(level)
		must(int(h.used) <= t.fanout && (h.used > 0 || t.length == 0), "a node uses from 1 to fanout slots")
		if level == 0 {
			must(h.previous == previous, "a leaf knows the one before")
			must(previous == node.None && t.first == ref || t.head(previous).next == ref, "a leaf knows the one after")
			previous, leaves = ref, append(leaves, int(h.used))
			for _, item := range t.leaf(ref) {
				count, largest = count+1, item
			}
			return count, largest
		}
		for _, c := range t.inner(ref) {
			var below int
			below, largest = visit(c.node, level-1)
			must(int(c.count) == below, "a child's count is the items below it")
			must(c.largest == largest && c.quick == float32(t.items.At(largest).Score), "a child's largest item is the last below it")
			count += below
		}
		return count, largest
	}
	count, _ := visit(t.root, t.top())
	must(count == t.length && bytes == t.bytes, "the tree knows its length and its size")
	must(t.last == previous && t.head(previous).next == node.None, "the chain ends on the last leaf")
	must(t.top() == 0 || t.head(t.root).used > 1, "an inner root has two children")
	return leaves
}

func TestAgainstModel(t *testing.T) {
	changes := map[trace.BTreeChange]bool{}
	for _, fanout := range []int{3, 4, 5, 8, MaxFanout} {
		for seed := range uint64(3) {
			t.Run(fmt.Sprintf("fanout=%d/seed=%d", fanout, seed), func(t *testing.T) {
				tree := New(&node.Store{}, fanout)
				for _, fact := range indextest.Run(t, seed, tree.items, tree, func() { tree.check(t) }) {
					if changed, ok := fact.(trace.BTreeChanged); ok {
						changes[changed.Change] = true
					}
				}
			})
		}
	}
	assert.Len(t, changes, int(trace.RootDropped)+1, "every kind of change was met")
}

func loaded(fanout, count int, score func(i int) int) (*Tree, []node.Ref) {
	tree, items := New(&node.Store{}, fanout), make([]node.Ref, count)
	for i := range items {
		items[i] = tree.Insert(nil, float64(score(i)))
	}
	return tree, items
}

func ascending(i int) int  { return i }
func descending(i int) int { return -i }

func TestAFullLeafSplits30And31(t *testing.T) {
	for score, want := range map[float64][]int{10.5: {31, 31}, 50.5: {30, 32}} {
		tree, _ := loaded(MaxFanout, 61, ascending)
		tree.Insert(nil, score)
		assert.Equal(t, want, tree.check(t))
	}
}

func TestOrderedLoadsFillLeaves(t *testing.T) {
	up, _ := loaded(MaxFanout, 130, ascending)
	down, _ := loaded(MaxFanout, 130, descending)
	assert.Equal(t, []int{61, 61, 8}, up.check(t))
	assert.Equal(t, []int{8, 61, 61}, down.check(t))
}

func TestRemovalFreesButNeverMerges(t *testing.T) {
	tree, items := loaded(4, 12, ascending)
	for _, i := range []int{1, 2, 3, 5, 6, 7} {
		tree.Delete(items[i])
	}
	assert.Equal(t, []int{1, 1, 4}, tree.check(t))
	tree.Delete(items[0])
	tree.Delete(items[4])
	assert.Equal(t, []int{4}, tree.check(t))
	assert.Zero(t, tree.top())
}

func TestAMillionMembersTakeFourLevels(t *testing.T) {
	tree, _ := loaded(MaxFanout, 1_000_000, ascending)
	assert.Len(t, tree.path, 4)
}

func TestThreeSlotsStayLogarithmic(t *testing.T) {
	inwards := func(i int) int { return (i%2*2 - 1) * (5000 - i) }
	for _, score := range []func(int) int{ascending, descending, inwards} {
		tree, _ := loaded(3, 1<<12, score)
		assert.LessOrEqual(t, len(tree.path), 12)
	}
}

func TestALargeTreeFindsWhatItHolds(t *testing.T) {
	scores := rand.New(rand.NewPCG(1, 2)).Perm(3 * cachedItems)
	tree, items := loaded(MaxFanout, len(scores), func(i int) int { return scores[i] })
	tree.check(t)
	for i, item := range items {
		indextest.Must(t, tree.Rank(item) == scores[i]+1, "a rank counts the smaller scores")
	}
}
