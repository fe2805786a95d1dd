package trace

// Rows is a copy of some members in order, whatever holds them: all of a small set, or those near the action.
type Rows struct {
	Encoding    string
	Length      int
	Rows        []Row // in order
	Member      int   // the rank of the member that the operation is about, or 0
	First, Last int   // the ranks that a query's bounds hold, whatever its LIMIT; Last is First-1 if they hold none
}

// Row is one member of Rows.
type Row struct {
	Rank   int
	Member string
	Score  string
	Value  float64
}
