package story

const (
	tieBytesBefore = 5
	tieBytesAfter  = 2
)

// ShowTie adds to a step the first byte at which two members differ, if one does.
func (o *Options) ShowTie(step *Step, left, right string) {
	if left == right {
		return
	}
	differs := 0
	for differs < min(len(left), len(right)) && left[differs] == right[differs] {
		differs++
	}
	skipped, end := max(differs-tieBytesBefore, 0), differs+1+tieBytesAfter
	step.Add(&TieView{
		Left: o.Brief(left), Right: o.Brief(right), Skipped: skipped, Differs: differs - skipped, Less: left < right,
		LeftBytes: Hex(left[skipped:min(end, len(left))]), RightBytes: Hex(right[skipped:min(end, len(right))]),
	})
}
