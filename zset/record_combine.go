package zset

import "zset-playground/zset/trace"

const (
	inputsTracked  = 8
	membersTracked = 12
	resultsTracked = 16
)

// combineWatch follows the first few members through a combination. Its methods do nothing on nil.
type combineWatch struct {
	recorder *trace.Recorder
	inputs   []Input
	rows     map[string]int
}

func watchCombination(recorder *trace.Recorder, c *combination, op Operation, countOnly bool) *combineWatch {
	inputs := c.inputs[:min(len(c.inputs), inputsTracked)]
	w := &combineWatch{recorder: recorder, inputs: inputs, rows: map[string]int{}}
	fact := trace.Combining{Union: op == Union, Diff: op == Diff, CountOnly: countOnly, MoreInputs: len(c.inputs) - len(inputs)}
	if op != Diff && !countOnly {
		fact.Aggregate = [...]string{"SUM", "MIN", "MAX", "COUNT"}[c.aggregate]
	}
	fact.Partial = op == Union && fact.MoreInputs > 0
	for i := range inputs {
		in := &inputs[i]
		fact.Inputs = append(fact.Inputs, trace.Input{Key: trace.Text([]byte(in.Name)), Length: in.length(), Weight: scoreText(in.Weight)})
		for member := range in.each {
			if _, tracked := w.rows[string(member)]; tracked {
				continue
			}
			if len(w.rows) == membersTracked {
				fact.Partial = fact.Partial || op == Union || i == 0
				break
			}
			w.rows[string(member)] = len(w.rows)
			fact.Members = append(fact.Members, track(member, inputs))
		}
	}
	recorder.Add(fact)
	return w
}

func track(member []byte, inputs []Input) trace.Tracked {
	tracked := trace.Tracked{Member: trace.Text(member), Scores: make([]string, len(inputs))}
	for i := range inputs {
		if score, found := inputs[i].peek(member); found {
			tracked.Scores[i] = scoreText(score)
		}
	}
	return tracked
}

func (w *combineWatch) merged(member []byte, input int, score float64, out bool) {
	if w != nil {
		w.report(member, input, score, out)
	}
}

func (w *combineWatch) report(member []byte, input int, score float64, out bool) {
	// Inputs without a column go unreported; Combined has the final scores.
	if row, tracked := w.rows[string(member)]; tracked && input < inputsTracked {
		w.recorder.Add(trace.Merged{Member: row, Input: input, Score: scoreText(score), Out: out})
	}
}

func (w *combineWatch) done(pairs []Pair, length int) {
	if w == nil {
		return
	}
	fact := trace.Combined{Length: length}
	for _, pair := range pairs[:min(len(pairs), resultsTracked)] {
		fact.Head, fact.Scores = append(fact.Head, track(pair.Member, w.inputs)), append(fact.Scores, scoreText(pair.Score))
	}
	w.recorder.Add(fact)
}
