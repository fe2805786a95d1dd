package main

func main() {}

//go:wasmexport rescued
func rescued() {
	defer func() { _ = recover() }()
	panic("on purpose")
}
