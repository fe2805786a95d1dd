package visualize

import (
	"slices"
	"strings"

	"zset-playground/zset/trace"
)

// algebra is a union, intersection or difference as a table that fills in step by step.
type algebra struct {
	trace.Combining
	rows     []AlgebraRow
	operands [][]string // of each row's formula
	input    int        // being read, or -1
	steps    int
}

const algebraStepsInFull = 6

func (d *director) combining(f trace.Combining) {
	d.scene = scene{op: trace.Began{Key: f.Inputs[0].Key}, program: choose(f.Union, UnionSets, choose(f.Diff, DiffSets, InterSets))}
	a := &d.algebra
	*a = algebra{Combining: f, input: -1, operands: make([][]string, len(f.Members))}
	for _, member := range f.Members[:min(len(f.Members), max(d.Fit.Rows, 1))] {
		row := AlgebraRow{Member: d.Label(member.Member), Role: Plain}
		for _, score := range member.Scores {
			row.Cells = append(row.Cells, AlgebraCell{score, Plain})
		}
		a.rows = append(a.rows, row)
	}
	phrase := choose(f.Union, SayUnion, choose(f.Diff, SayDiff, SayInter))
	d.shootAlgebra(1, phrase, number(len(f.Inputs)+f.MoreInputs), d.brief(f.Inputs[0].Key))
}

func (d *director) merged(f trace.Merged) {
	a := &d.algebra
	if f.Member >= len(a.rows) {
		return
	}
	row, input := &a.rows[f.Member], a.Inputs[f.Input]
	row.Cells = slices.Clone(row.Cells)
	cell := &row.Cells[f.Input]
	cell.Role, row.Role, row.Score, a.input = Current, Current, choose(f.Out || a.CountOnly, "", f.Score), f.Input
	if cell.Score != "" && a.Aggregate != "" {
		operand := choose(a.Aggregate == "COUNT", input.Weight, cell.Score+choose(input.Weight == "1", "", "×"+input.Weight))
		a.operands[f.Member] = append(a.operands[f.Member], operand)
	}
	row.Formula = choose(f.Out, "", a.formula(a.operands[f.Member]))
	phrase, line := SayMergeScore, 4
	switch {
	case f.Out:
		phrase, line = choose(a.Diff, SayFoundInOther, SayAbsentFromOther), 3
	case a.Union && len(a.operands[f.Member]) == 1:
		phrase, line = SayFirstSeen, 3
	case a.Union:
	case f.Input == 0:
		phrase, line = SayCandidate, 2
	case a.Diff:
		phrase = SayStaysInDiff
	case a.CountOnly:
		phrase = SayAlsoThere
	}
	a.steps++
	d.show("member", shorten(row.Member), "input", d.brief(input.Key))
	d.shootAlgebra(line, phrase, shorten(row.Member), d.brief(input.Key), f.Score, a.Aggregate).Quick = a.steps > algebraStepsInFull
	row.Cells = slices.Clone(row.Cells)
	row.Cells[f.Input].Role, row.Role = choose(f.Out, Leaving, Visited), choose(f.Out, Faded, Visited)
}

func (a *algebra) formula(operands []string) string {
	if len(operands) > 1 && (a.Aggregate == "MIN" || a.Aggregate == "MAX") {
		return choose(a.Aggregate == "MIN", "min", "max") + "(" + strings.Join(operands, ", ") + ")"
	}
	return strings.Join(operands, " + ")
}

// combined puts the rows that made it in the result's order, above those that did not.
func (d *director) combined(f trace.Combined) {
	a := &d.algebra
	var sorted []AlgebraRow
	for i, index := range f.Order {
		if index < len(a.rows) {
			row := &a.rows[index]
			row.Role, row.Score = Picked, f.Scores[i]
			row.Formula += choose(a.MoreInputs > 0 && row.Formula != "", " …", "")
			sorted = append(sorted, *row)
		}
	}
	for _, row := range a.rows {
		if row.Role != Picked {
			row.Role, row.Score = choose(a.CountOnly && row.Role == Visited && a.MoreInputs == 0, Picked, Faded), ""
			sorted = append(sorted, row)
		}
	}
	a.rows, a.input, d.variables = sorted, -1, nil
	d.ledger = []Sum{equation(SumCount, f.Length)}
	d.shootAlgebra(5, choose(a.CountOnly, SayCountedCommon, SayCombined), number(f.Length))
}

func (d *director) shootAlgebra(line int, phrase Phrase, values ...string) *Frame {
	a := &d.algebra
	view := &AlgebraView{
		MoreInputs: a.MoreInputs, Aggregate: a.Aggregate, Rows: slices.Clone(a.rows), Partial: a.Partial || len(a.rows) < len(a.Members),
	}
	for i, input := range a.Inputs {
		weight := choose(a.Aggregate == "", "", input.Weight)
		view.Inputs = append(view.Inputs, AlgebraInput{d.Label(input.Key), input.Length, weight, choose(i == a.input, Current, Plain)})
	}
	frame := d.caption(line, phrase, values)
	frame.Algebra, frame.Status = view, Status{Type: "zset"}
	return frame
}
