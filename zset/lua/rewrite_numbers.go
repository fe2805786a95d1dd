package lua

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/gopher-lua/ast"
)

// arithmetic works out constants as Lua does. It leaves to gopher-lua, which is far quicker than a call,
// what gives -0 only from an operand that is -0. See zero.go.
func (r *rewriter) arithmetic(e *ast.ArithmeticOpExpr) ast.Expr {
	isSum, divides := e.Operator == "+" || e.Operator == "-", e.Operator == "/" || e.Operator == "%"
	if isSum && (is[*ast.IdentExpr](e.Lhs) || isCalculated(e.Lhs)) {
		r.sums = append(r.sums, e)
	}
	r.each(&e.Lhs, &e.Rhs)
	a, hasA := constant(e.Lhs)
	b, hasB := constant(e.Rhs)
	if hasA && hasB {
		if value := calculate(a, e.Operator, b); !math.IsNaN(value) && !(divides && b == 0) {
			return numeral(value, e)
		}
		return operation("("+e.Operator+")", e, e.Lhs, e.Rhs)
	}
	if (isSum || e.Operator == "%") && b != 0 {
		e.Lhs = signless(e.Lhs)
	} else if isSum && a != 0 {
		e.Rhs = signless(e.Rhs)
	}
	if isSum || e.Operator == "*" && max(a, b) >= 1 {
		return e
	}
	return operation("("+e.Operator+")", e, e.Lhs, e.Rhs)
}

// signless gives a product or a quotient back to gopher-lua, for a place in which 0 and -0 come to the same.
func signless(expression ast.Expr) ast.Expr {
	if e, ok := expression.(*ast.FuncCallExpr); ok {
		callee, _ := e.Func.(*ast.IdentExpr)
		if callee != nil && (callee.Value == "(*)" || callee.Value == "(/)") && !(is[*ast.NumberExpr](e.Args[0]) && is[*ast.NumberExpr](e.Args[1])) {
			return placed(&ast.ArithmeticOpExpr{Operator: callee.Value[1:2], Lhs: e.Args[0], Rhs: e.Args[1]}, e)
		}
	}
	return expression
}

func constant(expression ast.Expr) (float64, bool) {
	if e, ok := expression.(*ast.NumberExpr); ok {
		return parseNumber(e.Value)
	}
	return 0, false
}

func numeral(value float64, at ast.PositionHolder) ast.Expr {
	return placed(&ast.NumberExpr{Value: strconv.FormatFloat(value, 'e', -1, 64)}, at)
}

// isCalculated says that an expression, not yet rewritten, gives a number unless a metamethod steps in.
func isCalculated(e ast.Expr) bool {
	return is[*ast.NumberExpr](e) || is[*ast.ArithmeticOpExpr](e) || is[*ast.UnaryMinusOpExpr](e)
}

// bind notes that a name gets one of some values, or with none, anything.
func (r *rewriter) bind(name string, values []ast.Expr, place int) {
	if place >= len(values) || !isCalculated(values[place]) {
		r.anything[name] = true
	}
}

func (r *rewriter) bindAll(names []string, values []ast.Expr) {
	for place, name := range names {
		r.bind(name, values, place)
	}
}

// hastenSums comes last, and is for the product in sum + a*b. Its sign matters if sum is -0, and then zero.go
// has stepped in, or if sum is no number: the string "-0", or a table whose metamethod can see it.
func (r *rewriter) hastenSums(source string) {
	waysToMetatables := []string{"metatable", "_G", "load"}
	if slices.ContainsFunc(waysToMetatables, func(word string) bool { return strings.Contains(source, word) }) {
		return
	}
	for _, sum := range r.sums {
		if name, isName := sum.Lhs.(*ast.IdentExpr); !isName || !r.anything[name.Value] {
			sum.Rhs = signless(sum.Rhs)
		}
	}
}
