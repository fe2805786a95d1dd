package complete_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/clitest"
	"zset-playground/zset/cli/complete"
)

func offered(c clitest.Console, text string) string {
	var texts []string
	for _, item := range complete.Complete(c.Engine, 0, text).Items {
		texts = append(texts, item.Text)
	}
	return strings.Join(texts, " ")
}

func TestCompletion(t *testing.T) {
	c := clitest.NewConsole()
	c.Run(t, "ZADD board 1 ana 2 'an apple' 3 张三\nHSET bag name x\nSADD tags red\nSET 'b c' 1")
	for text, want := range map[string]string{
		"zrevra": "ZREVRANGE ZREVRANGEBYLEX ZREVRANGEBYSCORE ZREVRANK", "zrank": "ZRANK", "3 zinc": "ZINCRBY", "redis> zca": "ZCARD",
		"PING\nzca": "ZCARD", "help zca": "ZCARD", ":fi": ":fill", ":index ": "skiplist btree rbtree", ":rank ": "header node", ":fill bo": "board",
		"config re": "RESETSTAT REWRITE", "config set zset-max-l": "zset-max-listpack-entries zset-max-listpack-value",
		"ZCARD b": `"b c" bag board`, "OBJECT ENCODING t": "tags", `ZCARD "b `: `"b c"`, "ZCARD x": "",
		"ZSCORE board ": `ana "an apple" 张三`, "ZSCORE board 张": "张三", "ZREM board ana “an a": `"an apple"`, "HGET bag ": "name", "SREM tags r": "red",
		"ZADD board ": "NX XX GT LT CH INCR", "ZADD board ch nx ": "GT LT INCR", "ZADD board 1 ana ": "", "ZADD board 1 ana 2 张": "张三",
		"ZRANGE board 0 1 w": "WITHSCORES", "ZRANGE board 0 1 LIMIT ": "", "ZCOUNT board -": "-inf", "ZADD q <": "<now> <now_ms>",
		"ZUNION 2 board t": "tags", "ZUNION 1 board ": "WEIGHTS AGGREGATE WITHSCORES", "ZUNION 1 board AGGREGATE m": "MIN MAX", "ZMPOP 1 board ": "MIN MAX",
		"SET k v ": "NX XX GET EX PX EXAT PXAT KEEPTTL", "# z": "", "ZCARD board # b": "", "nope ": "", "ZCARD board ": "",
	} {
		assert.Equal(t, want, offered(c, text), "%q", text)
	}
	assert.Equal(t, "“an a", complete.Complete(c.Engine, 0, "ZREM board “an a").Word)
}

func TestGreyHints(t *testing.T) {
	for text, want := range map[string]string{
		// As redis-cli 8.8.0 shows them.
		"zadd ":                 "key [NX|XX] [GT|LT] [CH] [INCR] score member [score member ...]",
		"zadd k n":              "",
		"zadd k ch nx ":         "[GT|LT] [INCR] score member [score member ...]",
		"zadd k 1 ":             "member [score member ...]",
		"zadd k 1 a ":           "[score member ...]",
		"zadd k 1 a 2 ":         "member [score member ...]",
		"zrange k 0 1 limit 1 ": "count [BYSCORE|BYLEX] [REV] [WITHSCORES]",
		"zrange k 0 1 rev ":     "[BYSCORE|BYLEX] [LIMIT offset count] [WITHSCORES]",
		"bzpopmin a ":           "[key ...] timeout",
		"zrandmember k 1 ":      "[WITHSCORES]",
		"zcard k x ":            "",
		`zadd k "a `:            "",
		// Here we know more than it does.
		"zcard":                   " key",
		"zadd k 1":                " member [score member ...]",
		"3 zscore k ":             "member",
		"zunion 2 a b weights 1 ": "[weight ...] [AGGREGATE SUM|MIN|MAX|COUNT] [WITHSCORES]",
		"zinter 1 a aggregate ":   "SUM|MIN|MAX|COUNT [WEIGHTS weight [weight ...]] [WITHSCORES]",
		"set k v ex ":             "seconds [NX|XX] [GET]",
		"object ":                 "ENCODING|REFCOUNT|FREQ|IDLETIME|HELP",
		"config set":              " parameter value [parameter value ...]",
		":fill k ":                "count [longitude latitude]",
	} {
		assert.Equal(t, want, complete.Complete(clitest.NewConsole().Engine, 0, text).Grey, "%q", text)
	}
}

func TestCompletionReachesIntoABigSet(t *testing.T) {
	c := clitest.NewConsole()
	for i := range 20_000 {
		c.Client.Do(chars.Words("ZADD big " + strconv.Itoa(i) + " player:" + strconv.Itoa(i)))
	}
	assert.Len(t, complete.Complete(c.Engine, 0, "ZRANK big p").Items, 50)
	assert.Contains(t, offered(c, "ZRANK big player:1999"), "player:19999")
}
