// Command wiretypes writes the TypeScript twins of the types declared in *wire.go files.
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"

	"zset-playground/wasm/wire"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: wiretypes OUTPUT.ts")
	}
	var files []*ast.File
	for _, root := range []string{"visualize", "wasm", "zset"} {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, "wire.go") || filepath.Base(filepath.Dir(path)) == "wire" {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
			files = append(files, file)
			return err
		})
		if err != nil {
			log.Fatal(err)
		}
	}
	if err := os.WriteFile(os.Args[1], []byte(translate(files)), 0o644); err != nil {
		log.Fatal(err)
	}
}

func translate(files []*ast.File) string {
	var declared []*ast.TypeSpec
	literals := map[string][]string{}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			switch spec := node.(type) {
			case *ast.TypeSpec:
				spec.Name.Name = typeName(file.Name.Name, spec.Name.Name)
				declared = append(declared, spec)
			case *ast.ValueSpec:
				if spec.Type != nil && len(spec.Values) == 1 {
					if literal, ok := spec.Values[0].(*ast.BasicLit); ok && literal.Kind == token.STRING {
						literals[typeOf(spec.Type)] = append(literals[typeOf(spec.Type)], literal.Value)
					}
				}
			}
		}
	}
	var out strings.Builder
	out.WriteString("// Written by cmd/wiretypes from the *wire.go files.\n")
	for _, spec := range declared {
		name := spec.Name.Name
		if structure, ok := spec.Type.(*ast.StructType); ok {
			fmt.Fprintf(&out, "\nexport interface %s%s {\n%s}\n", name, extends(structure), fields(structure))
		} else if union := literals[name]; union != nil {
			fmt.Fprintf(&out, "\nexport type %s = %s;\n", name, strings.Join(union, " | "))
		} else {
			fmt.Fprintf(&out, "\nexport type %s = %s;\n", name, typeOf(spec.Type))
		}
	}
	return out.String()
}

// typeName tells the pictures' views apart, since TypeScript has them all in one file: dict.View is DictView.
func typeName(pkg, name string) string {
	if name == "View" {
		return strings.ToUpper(pkg[:1]) + pkg[1:] + name
	}
	return name
}

// extends names the struct that is embedded first, if one is.
func extends(structure *ast.StructType) string {
	if list := structure.Fields.List; len(list) > 0 && list[0].Names == nil {
		return " extends " + typeOf(list[0].Type)
	}
	return ""
}

func fields(structure *ast.StructType) string {
	var out strings.Builder
	for _, field := range structure.Fields.List {
		for _, name := range field.Names {
			if comment := strings.TrimSpace(field.Comment.Text()); comment != "" {
				fmt.Fprintf(&out, "  /** %s */\n", comment)
			}
			fmt.Fprintf(&out, "  %s: %s;\n", wire.FieldName(name.Name), typeOf(field.Type))
		}
	}
	return out.String()
}

func typeOf(expression ast.Expr) string {
	switch name := types.ExprString(expression); name {
	case "string", "[]byte":
		return "string"
	case "bool":
		return "boolean"
	case "int", "int32", "int64", "uint32", "uint64":
		return "number"
	}
	switch e := expression.(type) {
	case *ast.StarExpr:
		return typeOf(e.X) + " | null"
	case *ast.ArrayType:
		return "Array<" + typeOf(e.Elt) + ">"
	case *ast.SelectorExpr:
		return typeName(types.ExprString(e.X), e.Sel.Name)
	}
	return types.ExprString(expression)
}
