package dict

import (
	"strconv"

	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// Cover hides the members in the chains, in practice, until the learner has picked a bucket.
func (p *Picture) Cover() { p.covered = p.t.Fit.Practice }

// poseBucket has the learner pick a bucket: in the picture if all are in it, and otherwise by number.
func (p *Picture) poseBucket(f *trace.Hashed, values ...string) {
	if !p.t.Fit.Practice {
		return
	}
	size := f.Table.Tables[f.Which].Size
	bits := strconv.FormatUint(uint64(f.Hash)&uint64(size-1)|uint64(size), 2)[1:]
	values = append(values, "count", story.Number(len(bits)), "bits", bits)
	move := p.t.Pose("bucket", sayPoseBucket, values...).Move
	if p.covered = false; len(f.Table.Tables) > 1 || size > p.t.Fit.Buckets || size > len(f.Table.Tables[0].Chains) {
		move.Number(f.Bucket, story.Saying(sayWrongBucket, values...))
		return
	}
	for index := range size {
		number := story.Number(index)
		why := story.Saying(sayWrongBucket, append(values, "given", number)...)
		move.Offer("bucket-"+number, story.Saying(sayBucketName, "bucket", number), index == f.Bucket, why)
	}
}
