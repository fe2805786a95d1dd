// Command serve offers the built playground on a loopback address. With -live it also opens a
// Redis port, whose clients are answered by the engine in the page.
package main

import (
	"flag"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"zset-playground/cmd/serve/live"
)

var (
	port      = flag.Int("port", 8080, "port of the page; 0 picks a free one")
	dir       = flag.String("dir", "dist", "folder of the built site")
	isLive    = flag.Bool("live", false, "let Redis clients reach the engine in the page")
	redisPort = flag.Int("redis-port", 6380, "port for Redis clients, with -live; 0 picks a free one")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run() error {
	site, err := staticSite(*dir)
	if err != nil {
		return err
	}
	page, err := listen(*port, "-port")
	if err != nil {
		return err
	}
	greeting := fmt.Sprintf("zset playground: http://%s/", page.Addr())
	if *isLive {
		redis, err := listen(*redisPort, "-redis-port")
		if err != nil {
			return err
		}
		relay := live.New(page, redis, func(event string) { fmt.Println(event) })
		site = relay.Handler(site, filepath.Join(*dir, "index.html"))
		greeting += fmt.Sprintf("\nOpen that page, then connect with:\nredis-cli -p %d", relay.RedisPort())
		go relay.ServeClients()
	}
	fmt.Println(greeting)
	server := http.Server{Handler: site, ReadHeaderTimeout: 10 * time.Second}
	return server.Serve(page)
}
