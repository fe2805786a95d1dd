package live

import (
	"crypto/subtle"
	"fmt"
	"net"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/coder/websocket"
)

// statusOccupied closes the socket of a second tab.
const statusOccupied websocket.StatusCode = 4409

// Handler serves the site, with the live script added to its index page, and that script's socket.
func (r *Relay) Handler(site http.Handler, indexFile string) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", site)
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) { r.serveIndex(w, indexFile) })
	mux.HandleFunc("GET /live/socket", r.attach)
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		// Another site can point a name of its own at loopback, and would then be of one origin with us.
		if !r.isOurHost(request.Host) {
			http.Error(w, "The live playground answers only at "+r.PageURL(), http.StatusForbidden)
			return
		}
		mux.ServeHTTP(w, request)
	})
}

func (r *Relay) isOurHost(host string) bool {
	_, port, _ := net.SplitHostPort(r.page.Addr().String())
	name := strings.TrimSuffix(host, ":"+port)
	return (name != host || port == "80") && (name == "127.0.0.1" || name == "localhost")
}

func (r *Relay) serveIndex(w http.ResponseWriter, indexFile string) {
	index, err := os.ReadFile(indexFile)
	if err != nil {
		http.Error(w, err.Error(), http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Security-Policy", "frame-ancestors 'none'") // or another site's frame could take the seat
	script := fmt.Sprintf(`<script type="module" src="live.js" data-token="%s" data-port="%d"></script>`, r.token, r.RedisPort())
	_, _ = w.Write([]byte(strings.Replace(string(index), "</body>", script+"\n</body>", 1)))
}

func (r *Relay) attach(w http.ResponseWriter, request *http.Request) {
	token := request.URL.Query().Get("token")
	if request.Header.Get("Origin") != "http://"+request.Host || subtle.ConstantTimeCompare([]byte(token), []byte(r.token)) != 1 {
		http.Error(w, "Only the page at "+r.PageURL()+" may attach.", http.StatusForbidden)
		return
	}
	socket, err := websocket.Accept(w, request, nil)
	if err != nil {
		return
	}
	defer func() { _ = socket.CloseNow() }()
	select {
	case r.seat <- struct{}{}:
		r.serveTab(socket)
		<-r.seat
	case <-time.After(r.limits.linger): // a tab that reloads may arrive before its old self has left
		_ = socket.Close(statusOccupied, "another tab is attached")
	}
}
