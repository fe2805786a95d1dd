package core_test

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine"
	"zset-playground/zset/engine/core"
)

var update = flag.Bool("update", false, "rewrite docs/commands.md from the command table")

const referenceHead = `# Commands

<!-- Generated from the command table by: go test ./zset/engine/core -run Reference -update -->

These commands reply as Redis ` + engine.Version + ` does, in RESP2 and RESP3. [Differences from Redis](differences.md) has the
exceptions and the limits.

Unless a row says otherwise, N is the number of elements in the key. The costs are those of a large value, such as a
skiplist. A listpack is read from one end, so most commands on it are O(N), with N at most 128 for a sorted set by default.
`

var familyTitles = map[engine.Family]string{
	engine.FamilySortedSet: "Sorted sets", engine.FamilyString: "Strings", engine.FamilyHash: "Hashes", engine.FamilyList: "Lists", engine.FamilySet: "Sets",
	"scripting": "Scripts",
	"geo":       "Places",
	"stream":    "Streams", "bitmap": "Bitmaps", "hyperloglog": "HyperLogLog", "pubsub": "Publish and subscribe",
	engine.FamilyKey: "Keys", engine.FamilyTransaction: "Transactions", engine.FamilyConnection: "Connections", engine.FamilyServer: "Server",
}

func reference() string {
	var page strings.Builder
	page.WriteString(referenceHead)
	var family engine.Family
	for _, cmd := range core.WithSubcommands() {
		if cmd.Family != family {
			family = cmd.Family
			page.WriteString("\n## " + familyTitles[family] + "\n\n| Command | Cost |\n|---|---|\n")
		}
		if cmd.Run != nil {
			page.WriteString("| `" + strings.ReplaceAll(cmd.Usage(), "|", `\|`) + "` | " + cmd.Complexity.String() + " |\n")
		}
	}
	page.WriteString("\n## Settings\n\n| Name for `CONFIG` | Default | Can be changed |\n|---|---|---|\n")
	core.EachSetting(func(name, value string, changes bool) {
		if value == "" {
			value = `""`
		}
		page.WriteString("| `" + name + "` | `" + value + "` | " + map[bool]string{true: "yes", false: "no"}[changes] + " |\n")
	})
	page.WriteString("\nEach `ziplist` name is the older name of a `listpack` setting.\n")
	return page.String()
}

func TestReferenceIsCurrent(t *testing.T) {
	const path = "../../../docs/commands.md"
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(reference()), 0o644))
	}
	page, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Equal(t, reference(), string(page), "run: go test ./zset/engine/core -run Reference -update")
}
