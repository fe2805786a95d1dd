package dict

import (
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

const bucketsCopied = 32

// Copy is the buckets around the one that a hash chooses.
func (t *Table) Copy(hash uint32) trace.Table {
	copied := trace.Table{RehashIndex: -1}
	if t.rehashing() {
		copied.RehashIndex = t.rehashIndex
	}
	for which, buckets := range t.buckets[:t.newest()+1] {
		count := min(len(buckets), bucketsCopied)
		first := min(max(int(hash)&(len(buckets)-1)-count/2, 0), len(buckets)-count)
		chains := make([][]string, count)
		for i := range chains {
			t.visitChain(which, uint64(first+i), func(n *node.Node) {
				chains[i] = append(chains[i], trace.Text(n.Member()))
			})
		}
		copied.Tables = append(copied.Tables, trace.Buckets{Size: len(buckets), Used: t.used[which], First: first, Chains: chains})
	}
	return copied
}

// recordMember reports where a member is, or where it would go.
func (t *Table) recordMember(event trace.DictEvent, member []byte, hash uint32, ref node.Ref) {
	fact := trace.Hashed{Event: event, Member: trace.Text(member), Hash: hash, Node: trace.NodeID(ref)}
	for which := range t.newest() + 1 {
		fact.Which, fact.Depth = which, 0
		at := *t.bucket(which, hash)
		for ; at != ref && at != node.None; at = t.nodes.At(at).Chain {
			fact.Depth++
		}
		if at != node.None {
			break
		}
	}
	t.record(&fact)
}

func (t *Table) record(fact *trace.Hashed) {
	fact.Bucket = int(fact.Hash) & (len(t.buckets[fact.Which]) - 1)
	fact.Table = t.Copy(fact.Hash)
	t.Recorder.Add(*fact)
}
