package survey

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFindingsAgreeWithTheory(t *testing.T) {
	const members, halvings = 1 << 14, 14
	mean := func(total int) float64 { return float64(total) / samples }

	assert.InDelta(t, halvings-1, mean(Run(IndexPlan{Index: "rbtree", Members: members}).Rank.Visited), 1)
	tree := Run(IndexPlan{Index: "btree", Members: members})
	assert.Equal(t, 3.0, mean(tree.Rank.Visited))
	assert.InDelta(t, halvings, mean(tree.Insert.Comparisons), 1)

	// A tower has 1/(1-p) links of 8 bytes and a backward link of 4, and a search makes about log(N)/(p log(1/p)) comparisons.
	for _, of := range []int{2, 4} {
		list, p := Run(IndexPlan{Index: "skiplist", Members: members, ChanceIn: 1, ChanceOf: of}), 1/float64(of)
		assert.InEpsilon(t, 4+8/(1-p), float64(list.Rank.Bytes)/members, 0.02)
		assert.InEpsilon(t, halvings/(p*math.Log2(1/p)), mean(list.Insert.Comparisons), 0.25)
		assert.Zero(t, list.Rank.Writes)
	}
}

func TestPlansOutOfBoundsAreRefused(t *testing.T) {
	for _, plan := range []IndexPlan{{}, {Index: "avl", Members: 1}, {Index: "btree", Members: maxMembers + 1}, {Index: "skiplist", Members: 1, ChanceIn: 1, ChanceOf: 1}} {
		assert.Nil(t, Run(plan), "%+v", plan)
	}
}
