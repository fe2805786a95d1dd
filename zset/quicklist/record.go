package quicklist

import "zset-playground/zset/trace"

const (
	setting     = "list-max-listpack-size"
	nodesAround = 12
)

// Copy copies the node that holds the value at index, or the nearest, and in a chain the nodes around it.
// A list that is still one listpack is measured against the limit given.
func (l *List) Copy(limit Limit, index int) trace.Storage {
	storage := trace.Storage{Encoding: l.Encoding(), Length: l.count}
	if l.head == nil {
		return storage
	}
	index = max(min(index, l.count-1), 0)
	n, within := l.locate(index)
	pack := n.block.Copy(1, within)
	if storage.Pack, storage.Index = &pack, within; l.chained {
		storage.Chain, limit = l.copyChain(n, index-within), l.limit
	}
	storage.Entries, storage.Size = limit.measures(pack.Size, n.count)
	return storage
}

func (l *List) copyChain(focus *node, start int) *trace.Chain {
	chain, first := &trace.Chain{}, focus
	for n := l.head; n != nil; n, chain.Length = n.next, chain.Length+1 {
		if n == focus {
			chain.First, chain.Focus = chain.Length, chain.Length
		}
	}
	for ; first.prev != nil && chain.Focus-chain.First < nodesAround; chain.First-- {
		first = first.prev
		start -= first.count
	}
	for n := first; n != nil && len(chain.Nodes) <= 2*nodesAround; n, start = n.next, start+n.count {
		chain.Nodes = append(chain.Nodes, trace.ChainNode{Start: start, Count: n.count, Size: len(n.block)})
	}
	return chain
}

// measures has none for entries when the limit is only on bytes.
func (l Limit) measures(bytes, count int) (entries, size *trace.Measure) {
	if l >= 0 {
		entries = &trace.Measure{Setting: setting, Value: count, Limit: max(int(l), 1)}
	}
	return entries, &trace.Measure{Setting: setting, Value: bytes, Limit: l.bytes()}
}
