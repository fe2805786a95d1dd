package main

import (
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "zset-playground/"

// layers lists the packages from the bottom up. A package imports only from the layers below its own.
var layers = [][]string{
	{"zset/ascii", "zset/luawire", "zset/splitmix", "zset/collector", "zset/syntax", "zset/trace"},
	{"zset/node", "zset/listpack", "zset/intset", "zset/geohash", "zset/score", "zset/glob"},
	{"zset/index"},
	{"zset/dict", "zset/skiplist", "zset/btree", "zset/rbtree", "zset/ziplist", "zset/quicklist", "zset/longdouble", "zset/resp"},
	{"visualize/story"},
	{"visualize/set", "visualize/dict", "visualize/descent"},
	{"visualize/tree"},
	{"visualize/*"},
	{"visualize/structure", "visualize/storage"},
	{"visualize"},
	{"zset"},
	{"zset/rdb", "wasm/wire"},
	{"zset/engine/core"},
	{"zset/engine/fields", "zset/engine/sortedsets"},
	{"zset/engine/strings", "zset/engine/hashes", "zset/engine/lists", "zset/engine/sets"},
	{"zset/engine/*"},
	{"zset/engine"},
	{"zset/cli/chars"},
	{"zset/cli/table", "zset/cli/print"},
	{"zset/cli/hints"},
	{"zset/cli/read"},
	{"zset/cli/advise", "zset/cli/complete"},
	{"wasm/record", "wasm/survey"},
	{"wasm/workspace"},
	{"wasm"},
}

// imports maps each package that is linked into the wasm to those that it imports.
func imports(t *testing.T) map[string][]string {
	list := exec.Command("go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, ".")
	list.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm")
	out, err := list.Output()
	require.NoError(t, err)
	packages := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		words := strings.Fields(line)
		packages[words[0]] = words[1:]
	}
	require.Contains(t, packages, module+"zset/skiplist")
	return packages
}

// layerOf is the first layer with a pattern that matches.
// layerOf is the layer that names a package, or else the first whose pattern matches it.
func layerOf(name string) int {
	if named := slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, strings.TrimPrefix(name, module)) }); named >= 0 {
		return named
	}
	return slices.IndexFunc(layers, func(layer []string) bool {
		return slices.ContainsFunc(layer, func(pattern string) bool {
			matches, _ := path.Match(module+pattern, name)
			return matches
		})
	})
}

func TestImportsRunOneWay(t *testing.T) {
	for path, imported := range imports(t) {
		if !strings.HasPrefix(path, module) {
			continue
		}
		require.NotEqual(t, -1, layerOf(path), "%s has no layer", path)
		for _, other := range imported {
			if strings.HasPrefix(other, module) {
				assert.Less(t, layerOf(other), layerOf(path), "%s imports %s", path, other)
				if pictures := module + "visualize"; strings.HasPrefix(path, pictures) && !strings.HasPrefix(other, pictures) {
					assert.Equal(t, module+"zset/trace", other, "a picture knows only the trace")
				}
			}
		}
	}
}

func TestHeavyPackagesStayOutOfTheWasm(t *testing.T) {
	linked := imports(t)
	for _, heavy := range []string{"fmt", "encoding/json", "regexp", "math/big", "time", "os"} {
		_, found := linked[heavy]
		assert.False(t, found, heavy)
	}
}
