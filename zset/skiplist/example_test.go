package skiplist_test

import (
	"fmt"

	"zset-playground/zset/node"
	"zset-playground/zset/skiplist"
	"zset-playground/zset/trace"
)

// This builds the list in the package's diagram, and watches the search for li.
func Example() {
	heights := []int{2, 1, 3, 1, 2}
	nodes, dice := &node.Store{}, skiplist.NewDice(1, "board", &heights)
	list := skiplist.New(nodes, &dice, &trace.Chance{In: 1, Of: 4})
	refs := map[string]node.Ref{}
	for i, member := range []string{"ivy", "omar", "zoe", "li", "ken"} {
		refs[member] = list.Insert([]byte(member), float64(10*i))
	}

	recorder := &trace.Recorder{}
	list.Record(recorder)
	rank := list.Rank(refs["li"])
	for _, fact := range recorder.Facts {
		if step, ok := fact.(trace.Compared); ok && step.Taken {
			fmt.Printf("level %d: right to %s\n", step.Level+1, nodes.At(node.Ref(step.With)).Member())
		} else if ok {
			fmt.Printf("level %d: down\n", step.Level+1)
		}
	}
	fmt.Println("rank", rank)
	// Output:
	// level 3: right to zoe
	// level 3: down
	// level 2: down
	// level 1: right to li
	// rank 4
}
