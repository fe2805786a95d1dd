package print_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"zset-playground/zset/cli/print"
)

func TestQuoteAndLabel(t *testing.T) {
	for _, c := range []struct{ arg, quoted, label string }{
		{"ana", "ana", "ana"},
		{"张三", "张三", "张三"},
		{"(1.5", "(1.5", "(1.5"},
		{"", `""`, `""`},
		{`""`, `"\"\""`, `"\"\""`},
		{"a b", `"a b"`, "a b"},
		{"a ", `"a "`, `"a "`},
		{`say "hi"`, `"say \"hi\""`, `say "hi"`},
		{"it's", `"it's"`, "it's"},
		{`a\n`, `"a\\n"`, `a\\n`},
		{"a\n\x00\xff", `"a\n\x00\xff"`, `a\n\x00\xff`},
		{"#", `"#"`, "#"},
		{"<now>", `"<now>"`, "<now>"},
		{"“a”", `"“a”"`, "“a”"},
		{"</script>", "</script>", "</script>"},
		{"a\u202eb", `"a\xe2\x80\xaeb"`, `a\xe2\x80\xaeb`},
		{"a\u200db", `"a\xe2\x80\x8db"`, `a\xe2\x80\x8db`},
		{"\u3164", `"\xe3\x85\xa4"`, `\xe3\x85\xa4`},
		{"a\u00a0", `"a\xc2\xa0"`, `a\xc2\xa0`},
		{"a\ufe0f", `"a\xef\xb8\x8f"`, `a\xef\xb8\x8f`},
		{"👨‍👩‍👧❤️‍🔥1️⃣", "👨‍👩‍👧❤️‍🔥1️⃣", "👨‍👩‍👧❤️‍🔥1️⃣"},
	} {
		assert.Equal(t, c.quoted, print.Quote(c.arg))
		assert.Equal(t, c.label, print.Label(c.arg))
	}
}
