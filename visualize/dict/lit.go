package dict

import (
	"slices"

	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// Lit draws a lookup's buckets, and says nothing. The member and its bucket get a role, unless that is empty.
// When paging, the hash is the index of the first bucket to show.
func Lit(t *story.Teller, f *trace.Hashed, role story.Role, paging bool) *View {
	p := &Picture{t: t, table: f.Table, hash: f.Hash}
	if paging {
		last := max(f.Table.Tables[0].Size, f.Table.Tables[len(f.Table.Tables)-1].Size) - 1
		p.hash = uint32(min(int(f.Hash)+t.Fit.Buckets/2, last))
	}
	if role == "" {
		return p.View()
	}
	p.event = f
	view := p.View()
	buckets := view.Tables[f.Which].Buckets
	bucket := &buckets[slices.IndexFunc(buckets, func(b Bucket) bool { return b.Index == f.Bucket })]
	if bucket.Role = story.Target; f.Node != 0 {
		bucket.Role, bucket.Chain[f.Depth].Role = role, role
	}
	return view
}
