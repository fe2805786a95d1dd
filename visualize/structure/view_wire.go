package structure

// MemoryView is Redis's estimated bytes before and after a conversion.
type MemoryView struct {
	Before int
	After  int
}
