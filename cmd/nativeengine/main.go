// Command nativeengine serves the engine, compiled natively, to one connection on a unix socket,
// so that the benchmarks can time it exactly as they time Redis:
//
//	nativeengine PATH
package main

import (
	"log"
	"net"
	"os"
	"time"

	"zset-playground/zset/engine"
	"zset-playground/zset/lua"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: nativeengine PATH")
	}
	listener, err := net.Listen("unix", os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	defer listener.Close()
	connection, err := listener.Accept()
	if err != nil {
		log.Fatal(err)
	}
	e := engine.New(engine.Options{Lua: lua.New(), Now: func() int64 { return time.Now().UnixMilli() }})
	client := e.NewClient(func(reply []byte) { connection.Write(reply) }) // a failure shows at the next read
	for buffer := make([]byte, 64<<10); ; {
		n, err := connection.Read(buffer)
		if err != nil || !client.Feed(buffer[:n]) {
			return
		}
	}
}
