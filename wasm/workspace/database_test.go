package workspace

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestRedisCliRunsInTheDatabaseItNames(t *testing.T) {
	p := newPage(t)
	assert.Equal(t, "(integer) 0", p.run("SELECT 5\nredis-cli -n 2 SET k v\nDBSIZE"))
	assert.Equal(t, ":version 2\n:seed 7\nSELECT 5\nSELECT 2\nSET k v\nSELECT 5\nDBSIZE\n:end\n", p.script())
	assert.Equal(t, "(error) ERR DB index is out of range", p.run("redis-cli -n 99 SET k w"))
	assert.Equal(t, "(integer) 0", p.run("redis-cli -n 5 DBSIZE"))
	assert.Equal(t, `"v"`, p.run("$ redis-cli -n 2\n127.0.0.1:6379[2]> GET k\n\"v\""))
}
