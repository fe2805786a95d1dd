package engine

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "rewrite docs/commands.md from the command table")

const referenceHead = `# Commands

<!-- Generated from the command table by: go test ./zset/engine -run Reference -update -->

These commands reply as Redis ` + Version + ` does, in RESP2 and RESP3. [Differences from Redis](differences.md) has the
exceptions and the limits.

Unless a row says otherwise, N is the number of elements in the key. The costs are those of a large value, such as a
skiplist. A listpack is read from one end, so most commands on it are O(N), with N at most 128 for a sorted set by default.
`

var familyTitles = map[Family]string{
	FamilySortedSet: "Sorted sets", FamilyString: "Strings", FamilyHash: "Hashes", FamilyList: "Lists", FamilySet: "Sets",
	FamilyKey: "Keys", FamilyTransaction: "Transactions", FamilyConnection: "Connections", FamilyServer: "Server",
}

func reference() string {
	var page strings.Builder
	page.WriteString(referenceHead)
	var family Family
	for _, cmd := range withSubcommands() {
		if cmd.Family != family {
			family = cmd.Family
			page.WriteString("\n## " + familyTitles[family] + "\n\n| Command | Cost |\n|---|---|\n")
		}
		if cmd.run != nil {
			page.WriteString("| `" + strings.ReplaceAll(cmd.Usage(), "|", `\|`) + "` | " + cmd.Complexity + " |\n")
		}
	}
	page.WriteString("\n## Settings\n\n| Name for `CONFIG` | Default | Can be changed |\n|---|---|---|\n")
	e := New(Options{})
	for _, s := range settings {
		value, changes := s.text(e), "yes"
		if value == "" {
			value = `""`
		}
		if s.field == nil {
			changes = "no"
		}
		page.WriteString("| `" + s.name + "` | `" + value + "` | " + changes + " |\n")
	}
	page.WriteString("\nEach `ziplist` name is the older name of a `listpack` setting.\n")
	return page.String()
}

func TestReferenceIsCurrent(t *testing.T) {
	const path = "../../docs/commands.md"
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(reference()), 0o644))
	}
	page, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Equal(t, reference(), string(page), "run: go test ./zset/engine -run Reference -update")
}
