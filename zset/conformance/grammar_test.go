package conformance

import "strings"

// A template spells the forms of a command:
//
//	[a|b c]  a, or b and c, or nothing      {a b}  once or more
//	(a|b)    a or b                         $name  drawn by generator.draw
//	#$z      a count, then that many keys   @$w    as many as the last count
type part struct {
	word    string
	bracket byte
	choices [][]part
}

func parseTemplate(template string) []part {
	for _, mark := range "[](){}|" {
		template = strings.ReplaceAll(template, string(mark), " "+string(mark)+" ")
	}
	choices, _ := parseChoices(strings.Fields(template))
	return choices[0]
}

func parseChoices(tokens []string) (choices [][]part, rest []string) {
	choices = [][]part{nil}
	for len(tokens) > 0 {
		token, last := tokens[0], &choices[len(choices)-1]
		switch tokens = tokens[1:]; token {
		case "]", ")", "}":
			return choices, tokens
		case "|":
			choices = append(choices, nil)
		case "[", "(", "{":
			group := part{bracket: token[0]}
			group.choices, tokens = parseChoices(tokens)
			*last = append(*last, group)
		default:
			*last = append(*last, part{word: token})
		}
	}
	return choices, nil
}

// family is templates with weights: a line that starts with "*" counts once more for each star.
func family(text string) (templates [][]part) {
	for line := range strings.Lines(strings.TrimSpace(text)) {
		template := strings.TrimLeft(line, "*")
		for range 1 + len(line) - len(template) {
			templates = append(templates, parseTemplate(template))
		}
	}
	return templates
}
