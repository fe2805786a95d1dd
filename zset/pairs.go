package zset

// PairList gathers pairs, copying the members into shared blocks to save an allocation for each.
// The zero value is empty.
type PairList struct {
	Pairs []Pair
	block []byte
}

const largestBlock = 64 << 10

// Add appends a pair.
func (l *PairList) Add(member []byte, score float64) {
	if len(member) > cap(l.block)-len(l.block) {
		l.block = make([]byte, 0, max(len(member), min(2*cap(l.block)+256, largestBlock)))
	}
	if len(l.Pairs) == cap(l.Pairs) { // append's smaller steps would copy a long list five times over
		l.Pairs = append(make([]Pair, 0, 2*len(l.Pairs)+8), l.Pairs...)
	}
	start := len(l.block)
	l.block = append(l.block, member...)
	l.Pairs = append(l.Pairs, Pair{l.block[start:len(l.block):len(l.block)], score})
}
