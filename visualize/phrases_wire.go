package visualize

// Phrase names a sentence of the narration catalogue.
type Phrase string

// Program names a listing of the pseudocode catalogue.
type Program string
