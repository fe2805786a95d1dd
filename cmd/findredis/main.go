// Command findredis prints the path of a real redis-server for the tests, which find redis-cli
// and redis-benchmark beside it. Run it from the repository's root:
//
//	findredis VERSION VARIABLE
//
// The server is the one that the environment variable names, or else conda-forge's, which is
// installed under build/ the first time.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: findredis VERSION VARIABLE")
	}
	version, variable := os.Args[1], os.Args[2]
	program := os.Getenv(variable)
	if program == "" {
		program = install(version, variable)
	}
	banner, err := exec.Command(program, "--version").Output()
	if err != nil {
		log.Fatalf("cannot run %s: %v", program, err)
	}
	if !strings.Contains(string(banner), "Redis server v="+version+" ") {
		log.Fatalf("%s must be Redis %s, but says: %s", program, version, banner)
	}
	program, _ = exec.LookPath(program)
	fmt.Print(program)
}

func install(version, variable string) string {
	prefix, err := filepath.Abs("build/redis-" + version)
	if err != nil {
		log.Fatal(err)
	}
	program := filepath.Join(prefix, "bin", "redis-server")
	if _, err := os.Stat(program); err == nil {
		return program
	}
	output, err := exec.Command("micromamba", "create", "-y", "-p", prefix,
		"--override-channels", "-c", "conda-forge", "redis-server="+version).CombinedOutput()
	if err != nil {
		log.Fatalf("install micromamba, or set %s to the path of redis-server %s: %v\n%s", variable, version, err, output)
	}
	return program
}
