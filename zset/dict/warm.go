package dict

import "zset-playground/zset/node"

// WarmBatch is the most hashes that Warm takes.
const WarmBatch = 64

// Warm reads the chains that some hashes lead to, and changes nothing. In a large table each read
// misses the processor's caches. Lookups would wait for them one after another; here they overlap.
func (t *Table) Warm(hashes []uint32) {
	const fitsCaches = 1 << 14
	var room [WarmBatch]node.Ref
	for which := 0; which < 2 && len(t.buckets[which]) > fitsCaches; which++ {
		refs := room[:len(hashes)]
		for i, hash := range hashes {
			refs[i] = *t.bucket(which, hash)
		}
		for len(refs) > 0 {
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
}
