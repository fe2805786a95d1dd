// Command serve offers the built playground on a loopback address.
package main

import (
	"flag"
	"fmt"
	"net/http"
	"os"
	"time"
)

func main() {
	port := flag.Int("port", 8080, "port of the page; 0 picks a free one")
	dir := flag.String("dir", "dist", "folder of the built site")
	flag.Parse()
	if err := run(*dir, *port); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(dir string, port int) error {
	site, err := staticSite(dir)
	if err != nil {
		return err
	}
	listener, err := listen(port, "-port")
	if err != nil {
		return err
	}
	fmt.Printf("zset playground: http://%s/\n", listener.Addr())
	server := http.Server{Handler: site, ReadHeaderTimeout: 10 * time.Second}
	return server.Serve(listener)
}
