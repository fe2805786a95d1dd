package story

// Run is neighbouring members, by rank from 1, that share a role.
type Run struct {
	First, Last int
	Role        Role
}

// Between is the run from one rank to another, whichever is the higher.
func Between(from, to int, role Role) Run { return Run{min(from, to), max(from, to), role} }

// Len is the number of members.
func (r Run) Len() int {
	if r.Role == "" {
		return 0
	}
	return max(r.Last-r.First+1, 0)
}

// Holds says whether a rank is in the run.
func (r Run) Holds(rank int) bool { return r.Role != "" && r.First <= rank && rank <= r.Last }

// RoleOf is the run's role if it holds all of some ranks, and otherwise Plain.
func (r Run) RoleOf(first, last int) Role {
	if r.Holds(first) && r.Holds(last) {
		return r.Role
	}
	return Plain
}

// A long run of like steps shows its first few and its last few, and one step for all between.
const (
	stepsInFull = 8
	StepsAtHead = 3
	stepsAtTail = 2
)

// Abridge calls step for the counts from+1 to to, with how many steps each call stands for.
func Abridge(from, to int, step func(count, steps int)) {
	for count := from + 1; count <= to; count++ {
		steps := 1
		if to-from > stepsInFull && count == from+StepsAtHead+1 {
			steps = to - stepsAtTail - count + 1
			count = to - stepsAtTail
		}
		step(count, steps)
	}
}
