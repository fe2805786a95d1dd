// Package conformance holds only tests. They compare the engine with real Redis.
//
// "make conformance" runs those that need a server. It uses the redis-server 8.8.0 that REDIS_SERVER
// names and the 6.2.6 that REDIS_6_SERVER names, and installs from conda-forge any that is not named.
// Flags for go test: -seed and -commands choose other random commands, and -update records
// testdata/corpus.jsonl and the ziplist's testdata again, which "make test" replays without a server.
package conformance
