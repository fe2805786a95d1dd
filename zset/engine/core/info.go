package core

import "strconv"

var infoSections = []struct {
	name, title string
	write       func(r *report, e *Engine)
}{
	{"server", "Server", (*report).server},
	{"clients", "Clients", (*report).clients},
	{"memory", "Memory", (*report).memory},
	{"persistence", "Persistence", func(r *report, _ *Engine) { r.line("loading:0") }},
	{"stats", "Stats", (*report).stats},
	{"replication", "Replication", func(r *report, _ *Engine) { r.line("role:master\r\nconnected_slaves:0") }},
	{"cluster", "Cluster", func(r *report, _ *Engine) { r.line("cluster_enabled:0") }},
	{"keyspace", "Keyspace", (*report).keyspace},
}

func info(c *Client, args [][]byte) {
	c.Engine.RemoveExpired()
	var r report
	for _, section := range infoSections {
		wanted := len(args) == 1
		for _, arg := range args[1:] {
			wanted = wanted || Is(arg, section.name) || Is(arg, "default") || Is(arg, "all") || Is(arg, "everything")
		}
		if !wanted {
			continue
		}
		if len(r) > 0 {
			r.line()
		}
		r.line("# ", section.title)
		section.write(&r, c.Engine)
	}
	c.Out.Verbatim(r)
}

// report is the text of INFO.
type report []byte

func (r *report) line(parts ...string) {
	for _, part := range parts {
		*r = append(*r, part...)
	}
	*r = append(*r, "\r\n"...)
}

func (r *report) number(name string, n int) { r.line(name, ":", strconv.Itoa(n)) }

// size gives bytes both exactly and as people read them.
func (r *report) size(name string, bytes int) {
	r.number(name, bytes)
	unit, scale := 0, 1
	for ; bytes>>10 >= scale && unit < len("KMGT"); unit++ {
		scale <<= 10
	}
	text := strconv.Itoa(bytes)
	if unit > 0 {
		text = strconv.Itoa((bytes*100 + scale/2) / scale)
		text = text[:len(text)-2] + "." + text[len(text)-2:]
	}
	r.line(name, "_human:", text, "BKMGT"[unit:unit+1])
}

func (r *report) server(e *Engine) {
	uptime := int(e.Now()-e.started) / MsPerSecond
	r.line("redis_version:" + Version + "\r\nredis_mode:standalone\r\nos:zset-playground\r\narch_bits:64")
	r.number("server_time_usec", int(e.Now())*1000)
	r.number("uptime_in_seconds", uptime)
	r.number("uptime_in_days", uptime/(24*60*60))
}

func (r *report) clients(e *Engine) {
	watching, watchedKeys, waitedKeys := 0, 0, 0
	for _, c := range e.clients {
		watching += min(len(c.watched), 1)
	}
	for i := range e.dbs {
		watchedKeys += len(e.dbs[i].watchers)
		waitedKeys += len(e.dbs[i].waiters)
	}
	r.number("connected_clients", len(e.clients))
	r.number("blocked_clients", len(e.blocked))
	r.number("watching_clients", watching)
	r.number("total_watched_keys", watchedKeys)
	r.number("total_blocking_keys", waitedKeys)
}

func (r *report) memory(e *Engine) {
	r.size("used_memory", e.used)
	r.size("maxmemory", e.MaxMemory())
	r.line("maxmemory_policy:noeviction")
}

func (r *report) stats(e *Engine) {
	r.number("total_connections_received", e.stats.connections)
	r.number("total_commands_processed", e.stats.commands)
	r.number("expired_keys", e.stats.expired)
	r.number("evicted_keys", 0)
}

func (r *report) keyspace(e *Engine) {
	for i := range e.dbs {
		if db := &e.dbs[i]; db.Objects.Len() > 0 {
			r.line("db", strconv.Itoa(i), ":keys=", strconv.Itoa(db.Objects.Len()), ",expires=", strconv.Itoa(db.expiring),
				",avg_ttl=", strconv.FormatUint(uint64(db.averageTTL(e)), 10), ",subexpiry=0")
		}
	}
}
