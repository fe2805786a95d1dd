package conformance

var sortedSetTemplates = family(`
*******ZADD $z {$score $m}
****ZADD $z [NX|XX] [GT|LT] [CH] {$score $m}
**ZADD $z [NX|XX] [GT|LT] [CH] INCR $score $m
ZADD $z {(NX|XX|GT|LT|CH|INCR)} {$score $m}
**ZADD $lex {0 $m}
**ZINCRBY $z $score $m
*ZREM $z {$m}
ZCARD $z
ZSCORE $z $m
ZMSCORE $z {$m}
*(ZRANK|ZREVRANK) $z $m [WITHSCORE]
ZCOUNT $z $bound $bound
ZLEXCOUNT ($lex|$z) $word $word
*ZRANGE $z $index $index [REV] [WITHSCORES]
*ZRANGE $z 0 -1 WITHSCORES
*ZRANGE $z $bound $bound BYSCORE [REV] [LIMIT $index $index] [WITHSCORES]
*ZRANGE $lex $word $word BYLEX [REV] [LIMIT $index $index]
ZRANGE $z $index $index {(BYSCORE|BYLEX|REV|WITHSCORES|LIMIT $index $index)}
ZRANGESTORE $z $z ($index $index|$bound $bound BYSCORE [LIMIT $index $index]) [REV]
ZRANGESTORE ($z|$lex) $lex $word $word BYLEX [REV] [LIMIT $index $index]
ZREVRANGE $z $index $index [WITHSCORES]
*(ZRANGEBYSCORE|ZREVRANGEBYSCORE) $z $bound $bound [WITHSCORES] [LIMIT $index $index]
*(ZRANGEBYLEX|ZREVRANGEBYLEX) ($lex|$lex|$z) $word $word [LIMIT $index $index]
(ZREMRANGEBYRANK $z $index $index|ZREMRANGEBYSCORE $z $bound $bound|ZREMRANGEBYLEX ($lex|$z) $word $word)
(ZPOPMIN|ZPOPMAX) $z [$count]
ZMPOP #$z (MIN|MAX) [COUNT $count]
ZRANDMEMBER $z [$index [WITHSCORES]]
ZSCAN $z $cursor [MATCH $pattern] [COUNT $count]
**(ZUNION|ZINTER) #$input [WEIGHTS @$score] [AGGREGATE (SUM|MIN|MAX|COUNT)] [WITHSCORES]
*(ZUNIONSTORE|ZINTERSTORE) $z #$input [AGGREGATE (SUM|MIN|MAX|COUNT)] [WEIGHTS @$score]
(ZDIFF #$input [WITHSCORES]|ZDIFFSTORE $z #$input)
ZINTERCARD #$input [LIMIT $count]
SADD $s {$m}
*OBJECT ENCODING $z
DUMP $z
RESTORE $z (0|0|$ttl|-1) $payload [REPLACE] [ABSTTL|IDLETIME $index|FREQ $index]
`)

var stringTemplates = family(`
**SET $v $text
**SET $v $text [NX|XX] [GET] [EX $ttl|PX $ttl|EXAT $when|PXAT $whenms|KEEPTTL]
SET $v $text {(NX|XX|GET|KEEPTTL|PERSIST|EX $ttl|PX $ttl)}
(SETEX|PSETEX) $v $ttl $text
(SETNX|GETSET) $v $text
*APPEND $v $text
*(GET|STRLEN) $v
GETDEL $v
GETEX $v [EX $ttl|PX $ttl|EXAT $when|PXAT $whenms|PERSIST] [PERSIST]
(GETRANGE|SUBSTR) $v $index $index
SETRANGE $v $index $text
(MSET|MSETNX) {$v $text}
MGET {$v}
(INCR|DECR) $v
*(INCRBY|DECRBY) $v $integer
*INCRBYFLOAT $v $score
LCS $v $v [LEN] [IDX] [MINMATCHLEN $index] [WITHMATCHLEN]
**OBJECT ENCODING $v
(TTL|PEXPIRETIME) $v
`)

var hashTemplates = family(`
***(HSET|HMSET) $h {$m $text}
HSETNX $h $m $text
*HDEL $h {$m}
*(HGET|HEXISTS|HSTRLEN) $h $m
HMGET $h {$m}
**(HGETALL|HKEYS|HVALS|HLEN) $h
HINCRBY $h $m $integer
HINCRBYFLOAT $h $m $score
HRANDFIELD $h [$index [WITHVALUES]]
HSCAN $h $cursor [MATCH $pattern] [COUNT $count] [NOVALUES]
*OBJECT ENCODING $h
`)

var listTemplates = family(`
***(LPUSH|RPUSH) $l {$element}
(LPUSHX|RPUSHX) $l {$element}
**(LPOP|RPOP) $l [$count]
LMPOP #$l (LEFT|RIGHT) [COUNT $count]
(LMOVE $l $l (LEFT|RIGHT) (LEFT|RIGHT)|RPOPLPUSH $l $l)
LLEN $l
LINDEX $l $index
*LRANGE $l ($index $index|0 -1)
*LSET $l $index $element
**LINSERT $l (BEFORE|AFTER) $m $element
*LREM $l $index $m
LTRIM $l $index $index
LPOS $l $m [RANK $index] [COUNT $count] [MAXLEN $count]
***OBJECT ENCODING $l
`)

var setTemplates = family(`
**SADD $s {$m}
**SADD $s {$integer}
*SREM $s {($m|$integer)}
*(SCARD|SMEMBERS) $s
SISMEMBER $s $m
SMISMEMBER $s {($m|$integer)}
SMOVE $s $s ($m|$integer)
SPOP $s [$count]
SRANDMEMBER $s [$index]
SSCAN $s $cursor [MATCH $pattern] [COUNT $count]
*(SUNION|SINTER|SDIFF) {$s}
*(SUNIONSTORE|SINTERSTORE|SDIFFSTORE) $s {$s}
SINTERCARD #$s [LIMIT $count]
**OBJECT ENCODING $s
`)

var geoTemplates = family(`
******GEOADD $g {$lon $lat $m}
*GEOADD $g [NX|XX] [CH] [NX|XX|CH] {$lon $lat $m}
ZADD $g $score $m
ZRANGE $g 0 -1 WITHSCORES
*(GEOPOS|GEOHASH) $g [{$m}]
*GEODIST $g $m $m [$unit]
*****GEOSEARCH $g (FROMMEMBER $m|FROMLONLAT $lon $lat) (BYRADIUS $reach $unit|BYBOX $reach $reach $unit) [ASC|DESC] [COUNT $count [ANY]] [WITHCOORD] [WITHDIST] [WITHHASH]
GEOSEARCH $g {(FROMMEMBER $m|FROMLONLAT $lon $lat|BYRADIUS $reach $unit|BYBOX $reach $reach $unit|ASC|DESC|ANY|COUNT $count|STOREDIST|STORE $z)} BYRADIUS $reach $unit
**GEOSEARCHSTORE ($g|$z|$d|$d) $g (FROMMEMBER $m|FROMLONLAT $lon $lat) (BYRADIUS $reach $unit|BYBOX $reach $reach $unit) [ASC|DESC] [COUNT $count [ANY]] [STOREDIST]
*(GEORADIUS|GEORADIUS_RO) $g $lon $lat $reach $unit [WITHCOORD] [WITHDIST] [WITHHASH] [COUNT $count [ANY]] [ASC|DESC]
*(GEORADIUSBYMEMBER|GEORADIUSBYMEMBER_RO) $g $m $reach $unit [WITHCOORD] [WITHDIST] [WITHHASH] [COUNT $count [ANY]] [ASC|DESC]
*(GEORADIUS $g $lon $lat|GEORADIUSBYMEMBER $g $m|GEORADIUS_RO $g $lon $lat) $reach $unit [COUNT $count] {(STORE $z|STOREDIST $d)} [WITHHASH|ASC|DESC]
*(ZCARD|OBJECT ENCODING) ($z|$d)
ZRANGEBYSCORE $d 0 $reach
COMMAND GETKEYS (GEORADIUS $g 1 1 1 m|GEORADIUSBYMEMBER $g $m 1 m) [STORE $z] [STOREDIST $z]
`)

var blockingTemplates = family(`
*(BZPOPMIN|BZPOPMAX) {$z} $timeout
BZMPOP $timeout #$z (MIN|MAX) [COUNT $count]
(BLPOP|BRPOP) {$l} $timeout
BLMPOP $timeout #$l (LEFT|RIGHT) [COUNT $count]
(BLMOVE $l $l (LEFT|RIGHT) (LEFT|RIGHT)|BRPOPLPUSH $l $l) $timeout
*ZADD $z {$score $m}
*RPUSH $l {$m}
(DEL $z $l|RENAME $z $z|COPY $l $l|ZUNIONSTORE $z #$z)
`)

var keyTemplates = family(`
(DEL|UNLINK) {$key}
*(EXISTS|TOUCH) {$key}
*TYPE $key
KEYS $pattern
SCAN $cursor [MATCH $pattern] [COUNT $count] [TYPE (zset|STRING|hash|list|set|stream|nonsense)]
(RANDOMKEY|DBSIZE)
(RENAME|RENAMENX) ($z $z|$v $v|$l $l|$s $s|$h $h|$key $key)
COPY ($z $z|$v $v|$l $l|$s $s|$h $h|$key $key) [DB $db] [REPLACE]
**(EXPIRE $key $ttl|PEXPIRE $key $ttl|EXPIREAT $key $when|PEXPIREAT $key $whenms) [NX|XX|GT|LT] [XX|GT|LT]
**(TTL|PTTL|EXPIRETIME|PEXPIRETIME) $key
PERSIST $key
OBJECT (ENCODING|ENCODING|REFCOUNT|FREQ|IDLETIME) $key
MOVE $key $db
MEMORY USAGE $key [SAMPLES (0|0|-1)]
`)

var transactionTemplates = family(`
**MULTI
***EXEC
DISCARD
**WATCH {$key}
UNWATCH
`)

var serverTemplates = family(`
PING [$text]
ECHO $text
*HELLO [(2|3|2|3|4|x) [SETNAME $m] [AUTH (default|nobody) secret]]
SELECT $db
(FLUSHDB|FLUSHALL) [SYNC|ASYNC]
TIME
INFO [server|clients|memory|keyspace|nonsense]
CONFIG GET {($setting|zset-max-*|?ash-max-*|nonsense)}
CONFIG SET {$setting ($count|128|1k|x)}
CONFIG (RESETSTAT|REWRITE)
(CONFIG|OBJECT|MEMORY|CLIENT|COMMAND) (HELP|NOSUCHSUBCOMMAND)
SWAPDB $db $db
AUTH [default|nobody] secret
(RESET|QUIT)
CLIENT (ID|GETNAME|SETNAME $m|SETINFO (LIB-NAME|LIB-VER|x) $m|(NO-EVICT|NO-TOUCH) (ON|OFF))
CLIENT (INFO|LIST [TYPE (normal|master|x)]|UNBLOCK 0 [TIMEOUT|ERROR])
COMMAND (COUNT|LIST FILTERBY PATTERN z[a-r]*|(INFO|DOCS) (zadd|get|nonsense))
COMMAND GETKEYS (RENAME $z $z|MSET {$v $text}|BLPOP {$l} 0|PING|nonsense)
NOSUCHCOMMAND [{$text}]
`)
