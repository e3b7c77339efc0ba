// Package browser drives the built site in real Chromium, for tests and for the benchmark.
// A test package calls [Main] from its TestMain, and each test starts from [Open].
package browser

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"slices"

	"github.com/chromedp/chromedp"
)

// ErrNotInstalled means that there is no browser to start.
var ErrNotInstalled = errors.New("no Chromium or Chrome is on PATH, and LACUNA_CHROMIUM is not set")

func findChromium() (string, error) {
	if setting := os.Getenv("LACUNA_CHROMIUM"); setting != "" {
		return exec.LookPath(setting)
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", ErrNotInstalled
}

// Launch starts a headless browser with an empty profile, and returns its chromedp context.
func Launch() (ctx context.Context, stop func(), err error) {
	path, err := findChromium()
	if err != nil {
		return nil, nil, err
	}
	// The defaults switch off background networking and sync, and the sandbox only for root.
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path),
		chromedp.StartTimeout(patience),
		chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		// A frame in a process of its own would be out of the tab's reach.
		chromedp.Flag("disable-site-isolation-trials", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	})
	ctx, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stopBrowser := chromedp.NewContext(ctx)
	stop = func() {
		stopBrowser()
		stopAllocator()
	}
	if err := chromedp.Do(ctx); err != nil {
		stop()
		return nil, nil, err
	}
	return ctx, stop, nil
}
