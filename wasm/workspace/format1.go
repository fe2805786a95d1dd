package workspace

import (
	"strings"

	"zset-playground/zset/cli/read"
)

// Format 1 kept lines and not what they did. It is migrated by running it as the release that wrote it did,
// which leaves a history of the present format with each line at the position that it had. That release
// drew from hash tables by chains (Engine.DrawByChains), woke waiters in the middle of a :fill, and had
// only these commands.
const format1Commands = " " +
	"append auth blmove blmpop blpop brpop brpoplpush bzmpop bzpopmax bzpopmin client client|getname client|help " +
	"client|id client|info client|list client|no-evict client|no-touch client|setinfo client|setname client|unblock " +
	"command command|count command|docs command|getkeys command|help command|info command|list config config|get " +
	"config|help config|resetstat config|rewrite config|set copy dbsize decr decrby del discard dump echo exec exists " +
	"expire expireat expiretime flushall flushdb get getdel getex getrange getset hdel hello hexists hget hgetall " +
	"hincrby hincrbyfloat hkeys hlen hmget hmset hrandfield hscan hset hsetnx hstrlen hvals incr incrby incrbyfloat info " +
	"keys lcs lindex linsert llen lmove lmpop lpop lpos lpush lpushx lrange lrem lset ltrim memory memory|help " +
	"memory|usage mget move mset msetnx multi object object|encoding object|freq object|help object|idletime " +
	"object|refcount persist pexpire pexpireat pexpiretime ping psetex pttl quit randomkey rename renamenx reset restore " +
	"rpop rpoplpush rpush rpushx sadd scan scard sdiff sdiffstore select set setex setnx setrange sinter sintercard " +
	"sinterstore sismember smembers smismember smove spop srandmember srem sscan strlen substr sunion sunionstore swapdb " +
	"time touch ttl type unlink unwatch watch zadd zcard zcount zdiff zdiffstore zincrby zinter zintercard zinterstore " +
	"zlexcount zmpop zmscore zpopmax zpopmin zrandmember zrange zrangebylex zrangebyscore zrangestore zrank zrem " +
	"zremrangebylex zremrangebyrank zremrangebyscore zrevrange zrevrangebylex zrevrangebyscore zrevrank zscan zscore " +
	"zunion zunionstore "

var format1Knows map[string]bool // made at first need

func format1Marks(line *read.Line) marks {
	if format1Knows == nil {
		format1Knows = map[string]bool{}
		for _, name := range strings.Fields(format1Commands) {
			format1Knows[name] = true
		}
	}
	if line.IsDirective() {
		return marks{format1: true, waking: true}
	}
	command := resolve(line.Args)
	return marks{format1: true, unknown: command != nil && !format1Knows[command.Name]}
}
