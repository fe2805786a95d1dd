// Package algebra tells a union, intersection or difference as a table that fills in step by step.
package algebra

import (
	"slices"
	"strings"

	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

const stepsInFull = 6

type table struct {
	*story.Teller
	asked   trace.Combining
	rows    []*row
	input   int // being read, or -1
	steps   int
	partial bool // members that are or may be in the result have no row
}

type row struct {
	AlgebraRow
	member   string
	operands []string // of its formula
}

// New makes the narrator of set algebra.
func New(t *story.Teller) story.Narrator { return &table{Teller: t} }

func (a *table) Play(fact trace.Fact) {
	switch f := fact.(type) {
	case trace.Combining:
		a.combining(&f)
	case trace.Merged:
		if f.Member < len(a.rows) {
			a.merged(f)
		}
	case trace.Combined:
		a.combined(&f)
	}
}

func (a *table) combining(f *trace.Combining) {
	*a = table{Teller: a.Teller, asked: *f, input: -1}
	a.Begin(f.Inputs[0].Key, a.draw)
	for _, member := range f.Members[:min(len(f.Members), a.room())] {
		a.rows = append(a.rows, a.rowOf(member, story.Plain))
	}
	candidates := f.Inputs[0].Length
	if f.Union {
		candidates = len(f.Members)
	}
	a.partial = f.Partial || len(a.rows) < candidates
	phrase := sayInter
	switch a.Listing = interSets; {
	case f.Union:
		a.Listing, phrase = unionSets, sayUnion
	case f.Diff:
		a.Listing, phrase = diffSets, sayDiff
	}
	a.Say("inputs", phrase, "count", story.Number(len(f.Inputs)+f.MoreInputs), "key", a.Brief(f.Inputs[0].Key))
}

func (a *table) room() int { return max(a.Fit.Rows, 1) }

func (a *table) rowOf(member trace.Tracked, role story.Role) *row {
	cells := make([]AlgebraCell, len(member.Scores))
	for i, score := range member.Scores {
		cells[i] = AlgebraCell{score, story.Plain}
	}
	return &row{AlgebraRow: AlgebraRow{Member: a.Label(member.Member), Cells: cells, Role: role}, member: member.Member}
}

func (a *table) resultRow(member trace.Tracked, score string) *row {
	r := a.rowOf(member, story.Picked)
	for i := range r.Cells {
		if cell := &r.Cells[i]; cell.Score != "" && a.asked.Aggregate != "" {
			cell.Role, r.operands = story.Visited, append(r.operands, a.operand(cell.Score, a.asked.Inputs[i].Weight))
		}
	}
	if r.Score, r.Formula = score, a.formula(r.operands); a.asked.MoreInputs > 0 && r.Formula != "" {
		r.Formula += " …"
	}
	return r
}

func (a *table) merged(f trace.Merged) {
	r, input := a.rows[f.Member], &a.asked.Inputs[f.Input]
	cell := &r.Cells[f.Input]
	if cell.Score != "" && a.asked.Aggregate != "" {
		r.operands = append(r.operands, a.operand(cell.Score, input.Weight))
	}
	cell.Role, r.Role, r.Score, r.Formula, a.input = story.Current, story.Current, "", "", f.Input
	if !f.Out && !a.asked.CountOnly {
		r.Score, r.Formula = f.Score, a.formula(r.operands)
	}
	a.steps++
	member, key := a.Brief(r.member), a.Brief(input.Key)
	line, phrase := a.merging(f, r)
	a.Show("member", member, "input", key)
	a.Say(line, phrase, "member", member, "key", key, "score", f.Score, "aggregate", a.asked.Aggregate).Quick = a.steps > stepsInFull
	if cell.Role, r.Role = story.Visited, story.Visited; f.Out {
		cell.Role, r.Role = story.Leaving, story.Faded
	}
}

func (a *table) merging(f trace.Merged, r *row) (line string, phrase story.Phrase) {
	switch asked := &a.asked; {
	case f.Out && asked.Diff:
		return "out", sayFoundInOther
	case f.Out:
		return "out", sayAbsentFromOther
	case asked.Union && len(r.operands) == 1:
		return "first", sayFirstSeen
	case !asked.Union && f.Input == 0:
		return "members", sayCandidate
	case asked.Diff:
		return "merge", sayStaysInDiff
	case asked.CountOnly:
		return "merge", sayAlsoThere
	}
	return "merge", sayMergeScore
}

func (a *table) operand(score, weight string) string {
	switch {
	case a.asked.Aggregate == "COUNT":
		return weight
	case weight == "1":
		return score
	}
	return score + "×" + weight
}

func (a *table) formula(operands []string) string {
	switch {
	case len(operands) > 1 && a.asked.Aggregate == "MIN":
		return "min(" + strings.Join(operands, ", ") + ")"
	case len(operands) > 1 && a.asked.Aggregate == "MAX":
		return "max(" + strings.Join(operands, ", ") + ")"
	}
	return strings.Join(operands, " + ")
}

// combined shows the result from its start, and gives any room below it to members that were left out.
func (a *table) combined(f *trace.Combined) {
	var rows []*row
	for i, member := range f.Head[:min(len(f.Head), a.room())] {
		rows = append(rows, a.resultRow(member, f.Scores[i]))
	}
	for _, r := range a.rows {
		if a.asked.CountOnly && r.Role == story.Visited && a.asked.MoreInputs == 0 {
			r.Role = story.Picked
			rows = append(rows, r)
		}
	}
	a.partial = len(rows) < f.Length
	for _, r := range a.rows {
		if !a.partial && len(rows) < a.room() && !slices.ContainsFunc(rows, func(other *row) bool { return other.member == r.member }) {
			r.Role, r.Score = story.Faded, ""
			rows = append(rows, r)
		}
	}
	a.rows, a.input, a.Variables = rows, -1, nil
	phrase := sayCombined
	if a.asked.CountOnly {
		phrase = sayCountedCommon
	}
	a.Tally(story.SumCount, f.Length)
	a.Say("sort", phrase, "count", story.Number(f.Length))
}

func (a *table) draw(step *story.Step) {
	asked := &a.asked
	view := &View{MoreInputs: asked.MoreInputs, Aggregate: asked.Aggregate, Partial: a.partial}
	for _, r := range a.rows {
		view.Rows = append(view.Rows, r.AlgebraRow)
		view.Rows[len(view.Rows)-1].Cells = slices.Clone(r.Cells)
	}
	for i, input := range asked.Inputs {
		head := AlgebraInput{Key: a.Label(input.Key), Length: input.Length, Role: story.Plain}
		if asked.Aggregate != "" {
			head.Weight = input.Weight
		}
		if i == a.input {
			head.Role = story.Current
		}
		view.Inputs = append(view.Inputs, head)
	}
	step.Picture, step.Status = picture, story.Status{Type: "zset"}
	step.Add(view)
}
