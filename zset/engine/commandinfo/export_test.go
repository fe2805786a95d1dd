package commandinfo

// RequiredWords is how many words a syntax cannot do without, by the tree that COMMAND DOCS gives.
func RequiredWords(items []string) int { return requiredWords(parametersOf(items)) }

func requiredWords(parameters []parameter) (words int) {
	for _, p := range parameters {
		if !p.optional && p.token != "" && p.kind != "pure-token" {
			words++
		}
		switch {
		case p.optional:
		case p.kind == "oneof":
			words += requiredWords(p.parts[:1]) // the first is the shortest
		case p.kind == "block":
			words += requiredWords(p.parts)
		default:
			words++
		}
	}
	return words
}
