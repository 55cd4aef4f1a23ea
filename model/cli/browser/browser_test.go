//go:build browser

package browser

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// export builds the program, and gives the address of its page for a deck.
func export(t *testing.T, deck string) string {
	page := filepath.Join(t.TempDir(), "lecture.html")
	run := exec.Command("go", "run", ".", "present", deck, "--export", page)
	run.Dir = "../../.."
	if said, err := run.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, said)
	}
	return "file://" + filepath.ToSlash(page)
}

// launch starts the Chromium that is on the PATH, and fails if there is none.
func launch(t *testing.T) context.Context {
	program, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatal(err)
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 { // as which Chromium does not start with its sandbox
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stop := context.WithTimeout(context.Background(), 5*time.Minute)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return ctx
}

// tab is one test's own page.
type tab struct {
	*testing.T
	ctx context.Context
}

// newTab fails its test if the page makes any request but for itself, or if anything reaches the console.
func newTab(browser context.Context, t *testing.T, address string) tab {
	ctx, closeTab := chromedp.NewContext(browser)
	var mutex sync.Mutex
	var requests, messages []string
	err := chromedp.Listen(ctx, func(event any) {
		mutex.Lock()
		defer mutex.Unlock()
		switch event := event.(type) {
		case *network.EventRequestWillBeSent:
			requests = append(requests, event.Request.URL)
		case *log.EventEntryAdded:
			messages = append(messages, event.Entry.Text)
		case *runtime.EventConsoleAPICalled:
			messages = append(messages, "a call of the console")
		case *runtime.EventExceptionThrown:
			messages = append(messages, event.ExceptionDetails.Exception.Description)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		closeTab()
		mutex.Lock()
		defer mutex.Unlock()
		if !slices.Equal(slices.Compact(requests), []string{address}) || messages != nil {
			t.Errorf("the requests were %q, and the console has %q", requests, messages)
		}
	})
	return tab{t, ctx}
}

func (t tab) do(actions ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	if err := chromedp.Do(t.ctx, actions...); err != nil {
		t.Fatal(err)
	}
}

func (t tab) click(selector string) { t.do(chromedp.Click(chromedp.CSS(selector))) }
func (t tab) press(key string)      { t.do(chromedp.KeyEvent(key)) }

func value[T any](t tab, expression string) T {
	t.Helper()
	result, err := chromedp.Run(t.ctx, chromedp.Evaluate[T](expression))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// visible is a script for the elements that match a selector and can be seen.
func visible(selector string) string {
	return `[...document.querySelectorAll("` + selector + `")].filter(e => e.checkVisibility())`
}

func (t tab) count(selector string) int { return value[int](t, visible(selector)+".length") }
func (t tab) text() string              { return value[string](t, "document.querySelector('main').innerText") }
func (t tab) hash() string              { return value[string](t, "location.hash") }
