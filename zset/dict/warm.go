package dict

import "zset-playground/zset/node"

// In a large table nearly every read of a bucket or a node misses the processor's caches. Lookups wait
// for those one after another. Reading many chains side by side first lets the waits overlap.

// WarmBatch is the most hashes that Warm takes.
const WarmBatch = 64

// cachedBuckets is the size up to which a table is taken to be in the caches already.
const cachedBuckets = 1 << 14

// Warm reads the chains that some hashes lead to, and changes nothing.
func (t *Table) Warm(hashes []uint32) {
	var heads [WarmBatch]node.Ref
	for which := 0; which < 2 && len(t.buckets[which]) > cachedBuckets; which++ {
		for i, hash := range hashes {
			heads[i] = *t.bucket(which, hash)
		}
		t.warmChains(heads[:len(hashes)])
	}
}

func (t *Table) warmChains(heads []node.Ref) {
	var room [WarmBatch]node.Ref
	for refs := room[:copy(room[:], heads)]; len(refs) > 0; {
		unfinished := 0
		for _, ref := range refs {
			if refs[unfinished] = ref; ref != node.None {
				unfinished++
			}
		}
		refs = refs[:unfinished]
		for i, ref := range refs {
			refs[i] = t.nodes.At(ref).Chain
		}
	}
}
