"""Uses redis-py with its default settings, then with RESP3."""

import sys

import redis

for key, options in ("py2", {}), ("py3", {"protocol": 3}):
    r = redis.Redis(port=int(sys.argv[1]), **options)
    print(r.zadd(key, {"ana": 1.5, "张三": 2}))

    pipeline = r.pipeline(transaction=False)
    for i in range(5000):
        pipeline.zadd(key, {f"m{i}": 10 + i})
    print(sum(pipeline.execute()))

    def double(transaction):
        score = transaction.zscore(key, "ana")
        transaction.multi()
        transaction.zadd(key, {"ana": score * 2}).zrank(key, "ana")

    print(r.transaction(double, key))
    print([(member.decode(), score) for member, score in r.zrange(key, 0, 1, withscores=True)])
    print(len(set(member for member, _ in r.zscan_iter(key))))
