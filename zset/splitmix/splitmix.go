// Package splitmix is SplitMix64. Saved scripts depend on its sequence, so that must never change.
package splitmix

// Source is the generator's state. Any value is a good seed.
type Source uint64

// Next draws a number.
func (s *Source) Next() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
