package model

import (
	"flag"
	"runtime/debug"
	"testing"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) {
	_ = flag.Set("test.short", "true") // the long sweeps need -short=false
	_ = flag.Set("rapid.seed", "1")    // the command line can still give another
	flag.Parse()
	if testing.Short() {
		_ = flag.Set("rapid.checks", "40") // of which rapid makes a fifth in a short run
	}
	if flag.Lookup("test.bench").Value.String() == "" { // a benchmark must see the product's own setting
		debug.SetGCPercent(400) // the heap is small, so the collector would otherwise seldom rest
	}
	goleak.VerifyTestMain(m)
}
