package print_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"zset-playground/zset/cli/clitest"
	"zset-playground/zset/cli/print"
)

func printed(reply string, style print.Style) string {
	text := print.Print(nil, nil, []byte(strings.ReplaceAll(reply, "|", "\r\n")), style)
	return string(text)
}

// The expected texts are redis-cli 8.8.0's.
func TestPrintsAsRedisCli(t *testing.T) {
	for reply, want := range map[string]string{
		"+OK|": "OK", "-ERR no|": "(error) ERR no", ":-5|": "(integer) -5", "$-1|": "(nil)", "*-1|": "(nil)", "_|": "(nil)",
		",2.5|": "(double) 2.5", "#t|": "(true)", "#f|": "(false)", "*0|": "(empty array)", "~0|": "(empty set)", "%0|": "(empty hash)",
		"$0||": `""`, "$11|中\xff\"\\\n\a\v\x7f'|": `"\xe4\xb8\xad\xff\"\\\n\a\x0b\x7f'"`, "=7|txt:a\nb|": "a\nb",
		"*2|*2|$1|a|,1|*2|$1|b|,2.5|":       "1) 1) \"a\"\n   2) (double) 1\n2) 1) \"b\"\n   2) (double) 2.5",
		"~2|:0|:1|":                         "1~ (integer) 0\n2~ (integer) 1",
		"*10|_|_|_|_|_|_|_|_|*2|+a|+b|*0|":  " 1) (nil)\n 2) (nil)\n 3) (nil)\n 4) (nil)\n 5) (nil)\n 6) (nil)\n 7) (nil)\n 8) (nil)\n 9) 1) a\n    2) b\n10) (empty array)",
		"%3|+a|*1|:1|+b|*0|+d|%1|+x|:1|":    "1# a => 1) (integer) 1\n2# b => (empty array)\n3# d => 1# x => (integer) 1",
		"%1|+c|*1|*2|:1|:2|":                "1# c => \n   1) 1) (integer) 1\n      2) (integer) 2",
		"%1|+f|%1|+x|*2|:1|:2|":             "1# f => \n   1# x => \n      1) (integer) 1\n      2) (integer) 2",
		"*2|=10|txt:a|b||-WRONGTYPE wrong|": "1) a\nb\n\n2) (error) WRONGTYPE wrong",
	} {
		assert.Equal(t, want, printed(reply, print.Style{Exact: true}), "%q", reply)
	}
}

func TestReadableTextHidesNothing(t *testing.T) {
	assert.Equal(t, `"中\xff\xe2\x80\xae"`, printed("$7|中\xff\u202e|", print.Style{}))
	assert.Equal(t, `(error) ERR '中\xff"'`, printed("-ERR '中\xff\"'|", print.Style{}))
}

func TestInfoIsPrintedAsItIs(t *testing.T) {
	output := clitest.NewConsole().Run(t, "SET a 1\nINFO keyspace")[1].Output
	assert.Equal(t, "# Keyspace\ndb0:keys=1,expires=0,avg_ttl=0,subexpiry=0", output)
}

func BenchmarkPrintAMillion(b *testing.B) {
	reply := []byte("*1000000\r\n" + strings.Repeat("$13\r\nplayer:123456\r\n", 1_000_000))
	var text []byte
	for b.Loop() {
		text = print.Print(text[:0], nil, reply, print.Style{})
	}
}
