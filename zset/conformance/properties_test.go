//go:build conformance

package conformance

import (
	"fmt"
	"slices"
	"time"

	"zset-playground/zset/engine"
	"zset-playground/zset/resp"
)

// property is what must hold of two replies that even two real servers would not give alike.
// Redis's errors and nulls are always compared byte for byte.
type property struct {
	name  string
	holds func(ours, theirs resp.Value) bool
}

// groups spells out values, width at a time.
func groups(values []resp.Value, width int) (spelled []string) {
	for group := range slices.Chunk(values, width) {
		text := ""
		for _, v := range group {
			text += fmt.Sprintf("%c%q%d%v", v.Kind, v.Text, v.Int, groups(v.Items, 1))
		}
		spelled = append(spelled, text)
	}
	return spelled
}

func inAnyOrder(width int) *property {
	return &property{"by property: the same elements in any order", func(ours, theirs resp.Value) bool {
		a, b := groups(ours.Items, width), groups(theirs.Items, width)
		slices.Sort(a)
		slices.Sort(b)
		return ours.Kind == theirs.Kind && slices.Equal(a, b)
	}}
}

func sameShape(a, b resp.Value) bool {
	return a.Kind == b.Kind && slices.EqualFunc(a.Items, b.Items, sameShape)
}

func leaves(v resp.Value) (texts []string) {
	if v.Kind == resp.Bulk || v.Kind == resp.Double {
		return []string{string(v.Text)}
	}
	for _, item := range v.Items {
		texts = append(texts, leaves(item)...)
	}
	return texts
}

func randomPicks(from []engine.Item, distinct, withValues bool) *property {
	values := map[string]string{}
	for _, item := range from {
		if item.Name == nil && item.Value != nil {
			item.Name = item.Value // a set's member
		}
		values[string(item.Name)] = string(item.Value)
	}
	fair := func(reply resp.Value) bool {
		seen, width := map[string]bool{}, 1
		if withValues {
			width = 2
		}
		for pick := range slices.Chunk(leaves(reply), width) {
			value, exists := values[pick[0]]
			if !exists || distinct && seen[pick[0]] || withValues && value != pick[len(pick)-1] {
				return false
			}
			seen[pick[0]] = true
		}
		return true
	}
	return &property{"by property: as many random picks from the same elements", func(ours, theirs resp.Value) bool {
		return sameShape(ours, theirs) && fair(ours) && fair(theirs)
	}}
}

// byTheClock allows for the gap between the two clocks, which shows in a lifetime that was set
// as a date and in a date that was set as a lifetime. The unit is in milliseconds.
func byTheClock(unit int) *property {
	return &property{"by property: the same time, allowing for the clocks", func(ours, theirs resp.Value) bool {
		apart := max(ours.Int-theirs.Int, theirs.Int-ours.Int) * unit
		gap := int(time.Now().UnixMilli() - engineClock)
		return ours.Kind == theirs.Kind && (apart < timeStep/2 || max(apart-gap, gap-apart) < timeStep/2)
	}}
}

var (
	onePage = &property{"by property: a page of a scan", func(ours, theirs resp.Value) bool {
		return slices.EqualFunc(ours.Items, theirs.Items, func(a, b resp.Value) bool { return a.Kind == b.Kind })
	}}
	sameKind = &property{"by property: the same kind of reply about the server", func(ours, theirs resp.Value) bool {
		return ours.Kind == theirs.Kind
	}}
	apartFromID = &property{"by property: equal but for the client's id and the modules", func(ours, theirs resp.Value) bool {
		a, b := groups(ours.Items, 2), groups(theirs.Items, 2)
		return ours.Kind == theirs.Kind && len(a) == len(b) && slices.Equal(a[:3], b[:3]) && slices.Equal(a[4:6], b[4:6])
	}}
	anotherIndex = &property{"by property: a tree where Redis has its skiplist", func(_, theirs resp.Value) bool {
		return string(theirs.Text) == "skiplist"
	}}
	documented = &property{"not at all: the engine refuses, as its manual says", func(ours, _ resp.Value) bool {
		return ours.Kind == resp.Error
	}}
)
