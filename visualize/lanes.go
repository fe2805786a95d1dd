package visualize

import (
	"slices"

	"zset-playground/visualize/story"
)

// stack is the steps that share a frame, from the top down, and which of them speaks.
type stack struct {
	steps []*story.Step
	lead  int
}

func alone(steps []*story.Step) (stacks []stack) {
	for _, step := range steps {
		stacks = append(stacks, stack{steps: []*story.Step{step}})
	}
	return stacks
}

// isLedByMeaning says that, unless another picture is asked for, a step of a structure may give way to what it holds.
func isLedByMeaning(step *story.Step) bool {
	return step.Picture == "storage" || step.Status.Encoding == "listpack"
}

// together tells each operation by its members, by its structure, or by one beside the other.
func together(members, structure []*story.Step, fit *story.Fit) (stacks []stack) {
	for len(structure) > 0 {
		operation := structure[0].Operation
		meaning, storage := take(&members, operation), take(&structure, operation)
		packed := !slices.ContainsFunc(storage, func(step *story.Step) bool { return step.Status.Encoding != "listpack" })
		converts := slices.ContainsFunc(storage, func(step *story.Step) bool { return step.Status.Converting })
		switch {
		case storage[0].Picture == "storage":
			stacks = append(stacks, otherType(meaning, storage, converts, fit)...)
		case len(meaning) == 0 || meaning[0].Follow == nil || converts || fit.Picture == story.ShowAuto && !packed:
			stacks = append(stacks, alone(storage)...)
		case fit.Lanes < 2:
			stacks = append(stacks, alone(meaning)...)
		case fit.Picture == story.ShowAuto:
			stacks = append(stacks, ledByMembers(meaning, storage)...)
		default:
			stacks = append(stacks, ledByStructure(meaning, storage)...)
		}
	}
	return stacks
}

// otherType is for a hash, set or list. Its storage comes unasked only when it is the subject.
func otherType(items, storage []*story.Step, converts bool, fit *story.Fit) (stacks []stack) {
	switch {
	case converts || storage[0].Command == "OBJECT ENCODING" && (fit.Picture == story.ShowAuto || fit.Lanes < 2):
		return alone(storage)
	case fit.Picture == story.ShowAuto || fit.Lanes < 2:
		return alone(items)
	}
	for _, step := range storage[:len(storage)-1] {
		stacks = append(stacks, stack{steps: []*story.Step{items[0], step}, lead: 1})
	}
	above, last := items[len(items)-1], storage[len(storage)-1]
	if last.Picture == above.Picture { // the key is gone
		return append(stacks, stack{steps: []*story.Step{last}})
	}
	return append(stacks, stack{steps: []*story.Step{above, last}, lead: 1})
}

// take removes the steps up to the end of an operation, and gives that operation's.
func take(steps *[]*story.Step, operation int) (taken []*story.Step) {
	for ; len(*steps) > 0 && (*steps)[0].Operation <= operation; *steps = (*steps)[1:] {
		if (*steps)[0].Operation == operation {
			taken = append(taken, (*steps)[0])
		}
	}
	return taken
}

// ledByMembers shows the structure as it was, as it is just before it changes, and as it ends.
func ledByMembers(meaning, storage []*story.Step) (stacks []stack) {
	unchanged := 0
	for unchanged+1 < len(storage) && storage[unchanged+1].Status.Length == storage[0].Status.Length {
		unchanged++
	}
	for i, step := range meaning {
		below := storage[unchanged]
		if i == len(meaning)-1 {
			below = storage[len(storage)-1]
		} else if i == 0 {
			below = storage[0]
		}
		stacks = append(stacks, stack{steps: []*story.Step{step, below}})
	}
	return stacks
}

// ledByStructure keeps the members as they were, lit like the structure, until its last step.
func ledByStructure(meaning, storage []*story.Step) (stacks []stack) {
	for i, step := range storage {
		above := *meaning[len(meaning)-1]
		if i < len(storage)-1 {
			above = *meaning[0]
			above.Views = []any{above.Follow(step.Focus)}
		}
		stacks = append(stacks, stack{steps: []*story.Step{&above, step}, lead: 1})
	}
	return stacks
}
