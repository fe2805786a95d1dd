package visualize

import "zset-playground/zset/trace"

// rest shows a set as it stands: on request, after steps that were not recorded,
// or for a command that has no steps.
func (d *director) rest() {
	op, packed := &d.op, d.list == nil
	d.program, d.pack.focus, d.lighting.anchor = choose(packed, PackFields, ListFields), op.Focus, op.Focus+1
	phrase := choose(packed, SayRestPacked, SayRest)
	values := []string{number(d.length()), number(d.pack.Size), d.brief(op.Key)}
	if !packed {
		values[1] = number(d.list.level)
	}
	reply, _ := upcoming[trace.Replied](d)
	skipped, afterSkip := d.factBeforeOperation().(*trace.Skipped)
	commands, afterCommands := d.factBeforeOperation().(trace.SkippedCommands)
	expiring, expires := d.factBeforeOperation().(trace.Expiring)
	switch {
	case op.Operation == trace.Store:
		phrase = choose(packed, SayStoredPacked, SayStored)
	case afterSkip:
		phrase, values[1] = SaySkipped, number(skipped.Count)
	case afterCommands:
		phrase, values[1] = SaySkippedCommands, number(commands.Count)
	case reply.Failed:
		phrase = SayFailed
	case expires:
		phrase, values = expiryPhrase(expiring.TTL), []string{d.brief(op.Key), "", "", seconds(expiring.TTL)}
	case d.command == "ZCARD":
		phrase = choose(packed, SayLengthPacked, SayLength)
	case op.Marked:
		member, score := d.memberAt(op.Focus + 1)
		phrase, values = SayRestMember, []string{d.pair(member, score), rankLabel(op.Focus + 1)}
		if d.pack.target = op.Focus + 1; !packed {
			d.lighting.target, d.lighting.role = d.list.ranked[op.Focus+1], Target
		}
	case op.Member != "":
		phrase, values = SayRestMissing, []string{d.brief(op.Member)}
	}
	if frame := d.shoot(0, phrase, values...); !packed && op.Operation == trace.Rest {
		frame.Histogram = histogram(d.heights, d.list.length)
	}
}

func (d *director) factBeforeOperation() trace.Fact {
	offset := -1
	for _, began := d.neighbour(offset).(trace.Began); !began; _, began = d.neighbour(offset).(trace.Began) {
		offset--
	}
	return d.neighbour(offset - 1)
}

// histogram sets the towers of each height beside the 3/4, 3/16, 3/64 and so on that p = 1/4 promises.
func histogram(counts []int, length int) *HistogramView {
	view, expected := &HistogramView{}, 7500.0
	for i, count := range counts {
		view.Bars = append(view.Bars, Bar{i + 1, count, (count*10000 + length/2) / length, int(expected + 0.5)})
		expected /= 4
	}
	return view
}
