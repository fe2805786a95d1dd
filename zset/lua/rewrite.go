package lua

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"
)

const maxSyntaxDepth = 500

// chunk is compiled source.
type chunk struct {
	*glua.LFunction
	hasMinusZero bool // among its constants
}

// compile makes a function of source. The operators reach it as upvalues, under names that no script can spell.
func (m *machine) compile(L *glua.LState, source, name string) (chunk, error) {
	if len(source) > MaxSource {
		return chunk{}, fmt.Errorf("%s: the source exceeds the limit of %d MiB", name, MaxSource>>20)
	}
	block, err := parse.Parse(strings.NewReader(source), name)
	if syntax, ok := errors.AsType[*parse.Error](err); ok {
		line, near := syntax.Pos.Line, syntax.Token
		if line == parse.EOF {
			line, near = 1+strings.Count(source, "\n"), "<eof>"
		}
		return chunk{}, fmt.Errorf("%s:%d: %s near '%s'", name, line, syntax.Message, near)
	} else if err != nil {
		return chunk{}, err
	}
	r := rewriter{anything: map[string]bool{"self": true}}
	if r.block(block); r.fault != "" {
		return chunk{}, fmt.Errorf("%s:%s", name, r.fault)
	}
	r.hastenSums(source)
	names := make([]string, len(operators))
	for i, operator := range operators {
		names[i] = operator.name
	}
	body := &ast.FunctionExpr{ParList: &ast.ParList{HasVargs: true}, Stmts: block}
	proto, err := glua.Compile([]ast.Stmt{
		&ast.LocalAssignStmt{Names: names, Exprs: []ast.Expr{&ast.Comma3Expr{}}},
		&ast.ReturnStmt{Exprs: []ast.Expr{body}},
	}, name)
	if fault, ok := errors.AsType[*glua.CompileError](err); ok {
		return chunk{}, fmt.Errorf("%s:%d: %s", name, fault.Line, fault.Message)
	}
	proto.FunctionPrototypes[0].IsVarArg &^= glua.VarArgNeedsArg // a chunk has no table called arg
	m.link(proto)
	function := call{machine: m, L: L}.apply(L.NewFunctionFromProto(proto), m.operators...).(*glua.LFunction)
	return chunk{function, hasMinusZero(proto)}, nil
}

// rewriter changes a syntax tree in place, wherever gopher-lua would not do as Lua 5.1 does.
type rewriter struct {
	depth    int
	fault    string
	sums     []*ast.ArithmeticOpExpr // whose left side is a name or is calculated
	anything map[string]bool         // names that, somewhere, may hold more than numbers
}

func (r *rewriter) refuse(at ast.PositionHolder, why string) {
	if r.fault == "" {
		r.fault = strconv.Itoa(at.Line()) + ": " + why
	}
}

func (r *rewriter) enter(at ast.PositionHolder) bool {
	if r.depth++; r.depth > maxSyntaxDepth {
		r.refuse(at, "chunk has too many syntax levels")
	}
	return r.fault == ""
}

func (r *rewriter) block(statements []ast.Stmt) {
	for i, statement := range statements {
		if r.enter(statement) {
			statements[i] = r.statement(statement)
		}
		r.depth--
	}
}

func (r *rewriter) statement(statement ast.Stmt) ast.Stmt {
	switch s := statement.(type) {
	case *ast.AssignStmt:
		for place, target := range s.Lhs {
			if name, ok := target.(*ast.IdentExpr); ok {
				r.bind(name.Value, s.Rhs, place)
			}
		}
		r.list(s.Lhs)
		if r.list(s.Rhs); len(s.Lhs) > 1 {
			return assignInTurn(s)
		}
	case *ast.LocalAssignStmt:
		r.bindAll(s.Names, s.Exprs)
		// gopher-lua takes "local f = function" for "local function f", which alone has a last line, and in which f is itself.
		if r.list(s.Exprs); len(s.Exprs) == 1 && is[*ast.FunctionExpr](s.Exprs[0]) && s.LastLine() == 0 {
			s.Exprs = append(s.Exprs, placed(&ast.NilExpr{}, s))
		}
	case *ast.FuncCallStmt:
		r.each(&s.Expr)
	case *ast.DoBlockStmt:
		r.block(s.Stmts)
	case *ast.WhileStmt:
		r.each(&s.Condition)
		r.block(s.Stmts)
	case *ast.RepeatStmt:
		r.each(&s.Condition)
		r.block(s.Stmts)
	case *ast.IfStmt:
		r.each(&s.Condition)
		r.block(s.Then)
		r.block(s.Else)
	case *ast.NumberForStmt:
		for _, bound := range []*ast.Expr{&s.Init, &s.Limit, &s.Step} {
			if r.each(bound); *bound != nil && !is[*ast.NumberExpr](*bound) {
				*bound = operation("(bound)", s, *bound)
			}
		}
		r.block(s.Stmts)
	case *ast.GenericForStmt:
		r.bindAll(s.Names, nil)
		// gopher-lua would leave stale values for those that are missing.
		for r.list(s.Exprs); len(s.Exprs) < 3 && !isOpenEnded(s.Exprs[len(s.Exprs)-1]); {
			s.Exprs = append(s.Exprs, placed(&ast.NilExpr{}, s))
		}
		r.block(s.Stmts)
	case *ast.FuncDefStmt:
		r.expression(s.Func)
	case *ast.ReturnStmt:
		r.list(s.Exprs)
	case *ast.GotoStmt, *ast.LabelStmt:
		r.refuse(s, "Lua 5.1 has no goto")
	}
	return statement
}

func (r *rewriter) list(expressions []ast.Expr) {
	for i := range expressions {
		r.each(&expressions[i])
	}
}

func (r *rewriter) each(places ...*ast.Expr) {
	for _, place := range places {
		if *place != nil {
			if r.enter(*place) {
				*place = r.expression(*place)
			}
			r.depth--
		}
	}
}

func (r *rewriter) expression(expression ast.Expr) ast.Expr {
	switch e := expression.(type) {
	case *ast.NumberExpr: // gopher-lua reads 0010 as octal
		value, ok := parseNumber(e.Value)
		if !ok {
			r.refuse(e, "malformed number near '"+e.Value+"'")
		}
		return numeral(value, e)
	case *ast.AttrGetExpr:
		r.each(&e.Object, &e.Key)
	case *ast.TableExpr:
		for _, field := range e.Fields {
			r.each(&field.Key, &field.Value)
		}
	case *ast.FuncCallExpr:
		r.each(&e.Func, &e.Receiver)
		r.list(e.Args)
	case *ast.LogicalOpExpr:
		r.each(&e.Lhs, &e.Rhs)
	case *ast.RelationalOpExpr:
		r.each(&e.Lhs, &e.Rhs)
		e.Lhs, e.Rhs = signless(e.Lhs), signless(e.Rhs)
	case *ast.StringConcatOpExpr:
		parts := []ast.Expr{e.Lhs, e.Rhs}
		for len(parts) < 32 && is[*ast.StringConcatOpExpr](parts[len(parts)-1]) {
			rest := parts[len(parts)-1].(*ast.StringConcatOpExpr)
			parts = append(parts[:len(parts)-1], rest.Lhs, rest.Rhs)
		}
		r.list(parts)
		return operation("(..)", e, parts...)
	case *ast.ArithmeticOpExpr:
		return r.arithmetic(e)
	case *ast.UnaryMinusOpExpr:
		r.each(&e.Expr)
		if value, ok := constant(e.Expr); ok {
			return numeral(-value, e)
		}
		return operation("(minus)", e, e.Expr)
	case *ast.UnaryNotOpExpr:
		r.each(&e.Expr)
	case *ast.UnaryLenOpExpr:
		r.each(&e.Expr)
		return operation("(#)", e, e.Expr)
	case *ast.FunctionExpr:
		r.bindAll(e.ParList.Names, nil)
		r.block(e.Stmts)
	}
	return expression
}

func is[Node ast.Expr](expression ast.Expr) bool {
	_, ok := expression.(Node)
	return ok
}

func isOpenEnded(expression ast.Expr) bool {
	switch e := expression.(type) {
	case *ast.FuncCallExpr:
		return !e.AdjustRet
	case *ast.Comma3Expr:
		return !e.AdjustRet
	}
	return false
}

func placed[Node ast.PositionHolder](node Node, at ast.PositionHolder) Node {
	node.SetLine(at.Line())
	node.SetLastLine(at.LastLine())
	return node
}

// operation calls one of the operators with one value for each operand.
func operation(name string, at ast.PositionHolder, operands ...ast.Expr) ast.Expr {
	switch last := operands[len(operands)-1].(type) {
	case *ast.FuncCallExpr:
		last.AdjustRet = true
	case *ast.Comma3Expr:
		last.AdjustRet = true
	}
	return placed(&ast.FuncCallExpr{Func: placed(&ast.IdentExpr{Value: name}, at), Args: operands, AdjustRet: true}, at)
}

// assignInTurn works out everything in a, b = b, a before it assigns anything, which gopher-lua does not.
func assignInTurn(s *ast.AssignStmt) ast.Stmt {
	targets, values := placed(&ast.LocalAssignStmt{}, s), placed(&ast.LocalAssignStmt{Exprs: s.Rhs}, s)
	hold := func(in *ast.LocalAssignStmt) ast.Expr {
		name := "(" + strconv.Itoa(len(targets.Names)+len(values.Names)) + ")"
		in.Names = append(in.Names, name)
		return placed(&ast.IdentExpr{Value: name}, s)
	}
	var statements []ast.Stmt
	for _, target := range s.Lhs {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			targets.Exprs = append(targets.Exprs, field.Object, field.Key)
			field.Object, field.Key = hold(targets), hold(targets)
		}
		statements = append(statements, placed(&ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{hold(values)}}, s))
	}
	if statements = append(statements, values); targets.Names != nil {
		statements = append(statements, targets)
	}
	slices.Reverse(statements)
	return placed(&ast.DoBlockStmt{Stmts: statements}, s)
}
