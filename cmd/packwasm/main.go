// Command packwasm recompiles the module that Go has linked, so that it is smaller and faster.
//
// Go writes every wasm function so that it can be stopped and resumed: arguments and spills live in
// memory, each call pushes a return address, and each jump goes through a table. Here few functions
// are ever stopped, because the collector runs only where package collector offers it a turn.
// The rest become plain wasm functions. docs/architecture.md has the rules that this sets for Go code,
// and README.md the way to port this program to another release of Go.
package main

import (
	"bytes"
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: packwasm INPUT.wasm OUTPUT.wasm")
	}
	module, err := os.ReadFile(os.Args[1])
	if err == nil {
		module, err = pack(module)
	}
	if err == nil {
		err = os.WriteFile(os.Args[2], module, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func pack(linked []byte) ([]byte, error) {
	if err := checkRelease(linked); err != nil {
		return nil, err
	}
	m := readModule(linked)
	expect(bytes.Contains(m.sections[customSection], []byte(goRelease)), "a module linked with -ldflags=-s")
	table := findFunctionTable(m.memory)
	for i, f := range m.functions {
		f.name, f.argSize = table.describe(i)
	}
	for _, f := range m.functions {
		m.lift(f)
	}
	m.adaptRuntime()
	m.speedUpShortMemory()
	m.prune()
	m.findUsed(table.methods(m.functions))
	if err := m.checkRules(); err != nil {
		return nil, err
	}
	table.keepOnly(m.functions)
	for _, f := range m.functions {
		f.planFrame()
	}
	for _, f := range m.functions {
		m.lower(f)
	}
	return m.write(), nil
}

// expect stops the build where Go's output is not what this program was written for.
func expect(holds bool, what ...any) {
	if !holds {
		log.Fatalln(append([]any{"packwasm was written for " + goRelease + ", and expects"}, what...)...)
	}
}
