package visualize

const (
	tieBytesBefore = 5
	tieBytesAfter  = 2
)

// tie shows the first byte at which two members differ, or is nil if none does.
func (d *director) tie(left, right string) *TieView {
	if left == right {
		return nil
	}
	differs := 0
	for differs < min(len(left), len(right)) && left[differs] == right[differs] {
		differs++
	}
	skipped, end := max(differs-tieBytesBefore, 0), differs+1+tieBytesAfter
	return &TieView{
		Left: d.brief(left), Right: d.brief(right), Skipped: skipped, Differs: differs - skipped, Less: left < right,
		LeftBytes: hex(left[skipped:min(end, len(left))]), RightBytes: hex(right[skipped:min(end, len(right))]),
	}
}

func (d *director) tieWithBound(member string, upper bool) *TieView {
	if bound := d.bound(upper); !bound.Infinite {
		return d.tie(member, bound.Text)
	}
	return nil
}
