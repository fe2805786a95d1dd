package conformance

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"zset-playground/zset/engine"
)

// clients is how many connections a session has.
const clients = 3

// step is one command from one of them.
type step struct {
	client int
	args   []string
}

// generator makes one session: commands for an empty server. Each has a temper of its own.
type generator struct {
	*rand.Rand
	spread    int  // how many different members and scores there are
	oddness   int  // one member in so many is unusual
	large     bool // whether list elements may be kilobytes long
	lastCount int
	region    region
	lifetimes int
	// The times in the ids of a stream start at firstEntry, and have come lastEntry further.
	firstEntry, lastEntry int
}

func newGenerator(seed, session uint64) *generator {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, session))}
	g.spread = []int{6, 12, 12, 40, 300, 1500}[g.IntN(6)]
	g.oddness = []int{5, 30, 100_000}[g.IntN(3)]
	g.large = g.oneIn(3)
	g.region = g.newRegion()
	g.firstEntry = int(session%2) * aheadOfClocks
	return g
}

func (g *generator) session(length int) []step {
	steps := []step{{0, g.limits()}}
	for client := range clients {
		steps = append(steps, step{client, []string{"HELLO", g.pick("2", "3")}})
	}
	types := [][][]part{sortedSetTemplates, sortedSetTemplates, sortedSetTemplates, stringTemplates, hashTemplates, listTemplates, setTemplates, geoTemplates,
		streamTemplates, bitmapTemplates, hyperLogLogTemplates, sortTemplates}
	main := append(types, blockingTemplates)[g.IntN(len(types)+1)]
	return g.fill(steps, length, main, types)
}

// fill adds steps up to a length, most of them from one family.
func (g *generator) fill(steps []step, length int, main [][]part, types [][][]part) []step {
	transactions := g.oneIn(3)
	for len(steps) < length {
		templates := main
		switch luck := g.IntN(100); {
		case luck < 2:
			templates = serverTemplates
		case luck < 4:
			templates = blockingTemplates
		case luck < 14:
			templates = keyTemplates
		case luck < 26:
			templates = types[g.IntN(len(types))]
		case luck < 38 && transactions:
			templates = transactionTemplates
		}
		args := g.expand(nil, templates[g.IntN(len(templates))])
		for g.oneIn(10) {
			args = g.damage(args)
		}
		if comparable(args) {
			steps = append(steps, step{max(g.IntN(clients+2)-2, 0), args})
		}
	}
	return steps
}

// limits sets every setting that commands may change: to its default, or so that both encodings are met soon.
func (g *generator) limits() []string {
	values := strings.Fields("128 64 512 64 512 128 64 -2 yes")
	if !g.oneIn(3) {
		values = g.expand(nil, parseTemplate("(0|4|16|128) (3|64|100) (0|4|16) (3|64) (16|20) (0|4|16) (3|64) (-1|0|1|4|8|16) (yes|no)"))
	}
	args := []string{"CONFIG", "SET"}
	for i, name := range strings.Fields(`zset-max-listpack-entries zset-max-listpack-value hash-max-listpack-entries
		hash-max-listpack-value set-max-intset-entries set-max-listpack-entries set-max-listpack-value list-max-listpack-size rdbcompression`) {
		args = append(args, name, values[i])
	}
	return args
}

func (g *generator) expand(args []string, parts []part) []string {
	for _, p := range parts {
		times := 1
		switch {
		case p.bracket == '[':
			times = g.IntN(2)
		case p.bracket == '{' && g.oneIn(12):
			times = 1 + g.IntN(g.spread/2)
		case p.bracket == '{':
			times = 1 + g.IntN(4)
		case strings.HasPrefix(p.word, "#"):
			g.lastCount = 1 + g.IntN(3)
			args = append(args, strconv.Itoa(g.lastCount))
			fallthrough
		case strings.HasPrefix(p.word, "@"):
			times = g.lastCount
		}
		for range times {
			if _, kind, drawn := strings.Cut(p.word, "$"); drawn {
				args = append(args, g.draw(kind))
			} else if p.bracket != 0 {
				args = g.expand(args, p.choices[g.IntN(len(p.choices))])
			} else if g.oneIn(4) {
				args = append(args, strings.ToLower(p.word))
			} else {
				args = append(args, p.word)
			}
		}
	}
	return args
}

// damage makes one of the mistakes that people make.
func (g *generator) damage(args []string) []string {
	if len(args) == 1 {
		return append(args, g.pick(junk...))
	}
	at, other := 1+g.IntN(len(args)-1), 1+g.IntN(len(args)-1)
	switch g.IntN(8) {
	case 0:
		return args[:at]
	case 1:
		return slices.Delete(args, at, at+1)
	case 2:
		return slices.Insert(args, at+1, g.pick(junk...))
	case 3:
		return append(args, args[at:]...)
	case 4:
		args[at], args[other] = args[other], args[at]
	default:
		args[at] = g.pick(junk...)
	}
	return args
}

func toBytes(args []string) [][]byte {
	raw := make([][]byte, len(args))
	for i, arg := range args {
		raw[i] = []byte(arg)
	}
	return raw
}

// nameOf is the command's name in the engine's table, such as "config|get", or "" if it has none.
func nameOf(args []string) string {
	if command := engine.Lookup([]byte(args[0])); command != nil {
		if command = command.Resolve(toBytes(args)); command != nil {
			return command.Name
		}
	}
	return ""
}

func TestTheGeneratorCoversEveryCommand(t *testing.T) {
	seen := map[string]bool{}
	for session := range uint64(300) {
		seen[nameOf(newGenerator(1, session).expand(nil, pubSubTemplates[int(session)%len(pubSubTemplates)]))] = true
		for _, s := range newGenerator(1, session).session(400) {
			seen[nameOf(s.args)] = true
		}
	}
	for _, command := range engine.Commands() {
		if command.Family == engine.FamilyScripting {
			continue // scripts have a corpus of their own
		}
		assert.True(t, seen[command.Name] || len(command.Subcommands) > 0, command.Name)
		for _, subcommand := range command.Subcommands {
			assert.True(t, seen[subcommand.Name], subcommand.Name)
		}
	}
}
