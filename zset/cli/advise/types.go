package advise

import (
	"slices"
	"strings"

	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/table"
	"zset-playground/zset/engine"
)

// This file has the causes that lie in using a command of the wrong family.

// twins do one job for each engine.Type. Those in the first row read a whole key.
var twins = [][6]string{
	{"GET", "HGETALL", "LRANGE 0 -1", "SMEMBERS", "ZRANGE 0 -1 WITHSCORES", "XRANGE - +"},
	{"STRLEN", "HLEN", "LLEN", "SCARD", "ZCARD", "XLEN"},
	{"", "HSET", "RPUSH", "SADD", "ZADD"},
	{"", "HDEL", "", "SREM", "ZREM"},
	{"", "HGET", "", "SISMEMBER", "ZSCORE"},
	{"INCRBY", "HINCRBY", "", "", "ZINCRBY"},
	{"", "HSCAN", "", "SSCAN", "ZSCAN"},
	{"", "HRANDFIELD", "", "SRANDMEMBER", "ZRANDMEMBER"},
	{"", "", "LPOP", "SPOP", "ZPOPMIN"},
	{"", "", "BLPOP", "", "BZPOPMIN"},
}

var twinColumns = []engine.Type{engine.TypeString, engine.TypeHash, engine.TypeList, engine.TypeSet, engine.TypeSortedSet, engine.TypeStream}

func (a *attempt) wrongType() *hints.Hint {
	for i, name := range a.cmd.Keys(a.args) {
		key, exists := a.e.Peek(a.db, name)
		overwritten := i == 0 && (strings.HasSuffix(a.cmd.Name, "store") || a.cmd.Name == "bitop")
		combinable := key.Type == engine.TypeSet && a.cmd.Name[0] == 'z' && strings.Contains(a.cmd.Syntax, "numkeys") && a.cmd.Name != "zmpop"
		if !exists || suits(key.Type, a.cmd) || overwritten || combinable {
			continue
		}
		hint := hints.New(hints.WrongType, hints.Shown(name), key.Type.String(), table.Title(a.cmd))
		if twin := a.twin(key.Type); twin != nil && a.examinable() && table.Valid(twin) {
			hint.ID, hint.Values = hints.WrongTypeUse, append(hint.Values, string(twin[0]))
			return a.offer(hint, twin)
		}
		return hint
	}
	return nil
}

// suits knows that bitmaps and HyperLogLogs are strings.
func suits(kind engine.Type, cmd *engine.Command) bool {
	return kind.Family == cmd.Family || kind == engine.TypeString && (cmd.Family == "bitmap" || cmd.Family == "hyperloglog")
}

// twin is the line as it would be for a key of another type, or nil.
func (a *attempt) twin(wanted engine.Type) [][]byte {
	column := slices.Index(twinColumns, wanted)
	if column < 0 {
		return nil
	}
	for i, row := range twins {
		for _, entry := range row {
			if name, _, _ := strings.Cut(entry, " "); name != table.Title(a.cmd) || row[column] == "" {
				continue
			}
			twin := chars.Words(row[column])
			if i == 0 && (len(twin) == 1 || len(a.args) != 4 || wanted == engine.TypeStream || a.cmd.Name == "xrange") {
				return append([][]byte{twin[0], a.args[1]}, twin[1:]...)
			}
			args := a.replacing(0, 1, twin[0])
			if len(args) == 4 && row[0] == "INCRBY" { // the hash names its field first, the sorted set its increment
				args[2], args[3] = args[3], args[2]
			}
			return args
		}
	}
	return nil
}

// relatives are the commands that take the arguments that learners give to another.
const relatives = "INCRBY=HINCRBY INCRBY=ZINCRBY INCRBY=INCRBYFLOAT INCRBY=INCR INCR=INCRBY DECR=DECRBY DECRBY=DECR " +
	"INCRBYFLOAT=HINCRBYFLOAT HINCRBY=HINCRBYFLOAT HINCRBY=INCRBY ZINCRBY=INCRBY GET=MGET GET=HGET GET=ZSCORE SET=HSET SET=MSET " +
	"SETNX=HSETNX HGET=HMGET HGET=HGETALL HGETALL=HGET ZSCORE=ZMSCORE ZCOUNT=ZCARD ZCARD=ZCOUNT ZCOUNT=ZLEXCOUNT ZRANK=ZRANGE " +
	"ZREVRANK=ZREVRANGE SISMEMBER=SMISMEMBER SMEMBERS=SISMEMBER ZRANGEBYSCORE=ZRANGEBYLEX ZREVRANGEBYSCORE=ZREVRANGEBYLEX " +
	"ZREMRANGEBYSCORE=ZREMRANGEBYLEX ZADD=SADD"

// relative finds such a command. It must suit the key's type, if the key exists.
func (a *attempt) relative() (hint *hints.Hint, exists bool) {
	if len(a.args) < 2 {
		return nil, false
	}
	key, exists := a.e.Peek(a.db, a.args[1])
	for from, to, rest := cutPair(relatives); from != ""; from, to, rest = cutPair(rest) {
		if from != table.Title(a.cmd) {
			continue
		}
		family := engine.Lookup([]byte(to)).Family
		if exists && family != key.Type.Family || !exists && to == "SADD" {
			continue
		}
		if hint = a.offerIfAccepted(hints.New(hints.OtherFamily, from, to), a.replacing(0, 1, []byte(to))); hint != nil {
			break
		}
	}
	return hint, exists && key.Type != engine.TypeString
}
