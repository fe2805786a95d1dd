package dict

import (
	"strconv"

	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// View is the buckets that fit around the action.
func (p *Picture) View() *View {
	view := &View{RehashIndex: p.table.RehashIndex}
	switch event := p.event; {
	case event == nil:
	case event.Event <= trace.Dropped:
		view.Member, view.Hash = p.t.Label(event.Member), hashText(event.Hash)
	case event.Event == trace.ScannedBucket:
		size := uint64(event.Table.Tables[event.Which].Size)
		bits := func(cursor uint64) string { return strconv.FormatUint(cursor&(size-1)|size, 2)[1:] }
		view.Cursor = &ScanCursor{strconv.FormatUint(event.Cursor, 10), bits(event.Cursor), strconv.FormatUint(event.To, 10), bits(event.To)}
	}
	for which, table := range p.table.Tables {
		count := min(max(p.t.Fit.Buckets, 1), len(table.Chains))
		start := min(max(int(p.hash)&(table.Size-1)-table.First-count/2, 0), len(table.Chains)-count)
		shown := DictTable{Size: table.Size, Used: table.Used, Buckets: make([]Bucket, count)}
		for i := range shown.Buckets {
			shown.Buckets[i] = p.bucket(which, table.First+start+i, table.Chains[start+i])
		}
		view.Tables = append(view.Tables, shown)
	}
	return view
}

var bucketRoles = [...]story.Role{
	trace.LookedUp: story.Target, trace.Entered: story.Added, trace.Dropped: story.Leaving,
	trace.Resized: story.Plain, trace.Rehashed: story.Changed, trace.ScannedBucket: story.Current,
}

func (p *Picture) bucket(which, index int, chain []string) Bucket {
	bucket := Bucket{Index: index, Role: story.Plain}
	lit := p.lit && p.event != nil && p.event.Which == which && p.event.Bucket == index
	if lit {
		bucket.Role = bucketRoles[p.event.Event]
	}
	for depth, member := range chain {
		reached := lit && p.event.Event <= trace.Entered && depth < p.depth
		role := story.Plain
		switch {
		case p.picked[member]:
			role = story.Picked
		case !reached:
		case member == p.event.Member:
			role = bucket.Role
		case depth == p.depth-1:
			role = story.Current
		default:
			role = story.Visited
		}
		link := ChainLink{p.t.Label(member), role}
		if p.covered {
			link.Member = "?"
		}
		bucket.Chain = append(bucket.Chain, link)
	}
	return bucket
}
