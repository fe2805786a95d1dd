package visualize

import (
	"strconv"

	"zset-playground/zset/trace"
)

const (
	runesInSentence = 24
	termsShown      = 6
)

// number writes a count with its thousands apart.
func number(n int) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// rankLabel writes a rank from 1 as the stage does, from 0.
func rankLabel(rank int) string { return "#" + number(rank-1) }

func hex[Bytes string | []byte](bytes Bytes) []string {
	cells := make([]string, len(bytes))
	for i := range cells {
		cells[i] = strconv.FormatUint(0x100|uint64(bytes[i]), 16)[1:]
	}
	return cells
}

// brief is a member short enough for a sentence. It keeps both ends, where members tend to differ.
func (d *director) brief(member string) string { return shorten(d.Label(member)) }

func shorten(text string) string {
	if runes := []rune(text); len(runes) > runesInSentence {
		return string(runes[:runesInSentence/2]) + "…" + string(runes[len(runes)-runesInSentence/3:])
	}
	return text
}

func (d *director) pair(member, score string) string { return d.brief(member) + " (" + score + ")" }

// argument is empty for text that the trace may have cut, so that no command names the wrong thing.
func (d *director) argument(text string) string {
	if len(text) >= trace.MaxText {
		return ""
	}
	return d.Quote(text)
}

// equation is a ledger row of a total that the engine reported, and the operands that led to it.
// Negative operands are subtracted.
func equation(name SumName, total int, operands ...int) Sum {
	sum := Sum{Name: name, Total: number(total)}
	for i, operand := range operands {
		switch {
		case i == 0:
			sum.Terms = append(sum.Terms, Term{Value: number(operand)})
		case operand < 0:
			sum.Terms = append(sum.Terms, Term{Sign: "−", Value: number(-operand)})
		default:
			sum.Terms = append(sum.Terms, Term{Sign: "+", Value: number(operand)})
		}
	}
	return sum
}

// difference is an equation of a first operand less the others, any of which may be 0.
func difference(name SumName, total int, operands ...int) Sum {
	sum := equation(name, total, operands...)
	for i := 1; i < len(sum.Terms); i++ {
		sum.Terms[i].Sign = "−"
	}
	return sum
}

// spanSum adds up spans that were followed. The oldest of a long row become one subtotal.
func spanSum(name SumName, spans []int) Sum {
	total := 0
	for _, span := range spans {
		total += span
	}
	merged := len(spans) > termsShown
	if merged {
		spans = append([]int{total}, spans[len(spans)-termsShown+1:]...)
		for _, span := range spans[1:] {
			spans[0] -= span
		}
	}
	sum := equation(name, total, spans...)
	for i := range sum.Terms {
		sum.Terms[i].Span = i > 0 || !merged
	}
	return sum
}

// with is the rows and one more. Frames share ledgers, so a row is never appended in place.
func with(rows []Sum, row Sum) []Sum { return append(rows[:len(rows):len(rows)], row) }

func choose[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
