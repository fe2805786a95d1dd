package main

import (
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestServesWasmWithItsType(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"index.html", "zset.wasm"} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(name), 0o600))
	}
	site, err := staticSite(dir)
	require.NoError(t, err)

	response := httptest.NewRecorder()
	site.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/zset.wasm", nil))
	assert.Equal(t, "zset.wasm", response.Body.String())
	assert.Equal(t, "application/wasm", response.Header().Get("Content-Type"))
}

func TestAnUnbuiltSiteSaysHowToBuildIt(t *testing.T) {
	_, err := staticSite(t.TempDir())
	assert.ErrorContains(t, err, "make build")
}

func TestAPortInUseNamesTheFlag(t *testing.T) {
	first, err := listen(0, "-port")
	require.NoError(t, err)
	defer first.Close()
	address := first.Addr().(*net.TCPAddr)
	assert.True(t, address.IP.IsLoopback())

	_, err = listen(address.Port, "-port")
	assert.ErrorContains(t, err, "is in use; choose another with -port")
}
