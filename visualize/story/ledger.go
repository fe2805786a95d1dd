package story

// SpansShown is how many spans a row of the ledger names one by one.
const SpansShown = 6

// Equation is a ledger row of a total that the engine reported, and the operands that led to it.
// Negative operands are subtracted.
func Equation(name SumName, total int, operands ...int) *Sum {
	sum := &Sum{Name: name, Total: Number(total)}
	for i, operand := range operands {
		switch {
		case i == 0:
			sum.Terms = append(sum.Terms, Term{Value: Number(operand)})
		case operand < 0:
			sum.Terms = append(sum.Terms, Term{Sign: "−", Value: Number(-operand)})
		default:
			sum.Terms = append(sum.Terms, Term{Sign: "+", Value: Number(operand)})
		}
	}
	return sum
}

// Difference is an Equation of a first operand less the others, any of which may be 0.
func Difference(name SumName, total int, operands ...int) *Sum {
	sum := Equation(name, total, operands...)
	for i := 1; i < len(sum.Terms); i++ {
		sum.Terms[i].Sign = "−"
	}
	return sum
}

// SpanSum adds up spans that were followed. The oldest of a long row become one subtotal.
func SpanSum(name SumName, spans []int) *Sum {
	total := 0
	for _, span := range spans {
		total += span
	}
	merged := len(spans) > SpansShown
	if merged {
		spans = append([]int{total}, spans[len(spans)-SpansShown+1:]...)
		for _, span := range spans[1:] {
			spans[0] -= span
		}
	}
	sum := Equation(name, total, spans...)
	for i := range sum.Terms {
		sum.Terms[i].Span = i > 0 || !merged
	}
	return sum
}

// With is the rows and one more. Steps share ledgers, so a row is never appended in place.
func With(rows []Sum, row *Sum) []Sum { return append(rows[:len(rows):len(rows)], *row) }

// Tally makes one row the whole ledger.
func (t *Teller) Tally(name SumName, total int, operands ...int) {
	t.Ledger = With(nil, Equation(name, total, operands...))
}
