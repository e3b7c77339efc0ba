package browser

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// A Firefox is a headless one with an empty profile and a server of its own, driven through its Marionette protocol.
// Its methods end the test on any error.
type Firefox struct {
	*Server
	// Downloads is the folder that files are saved in.
	Downloads string

	t      testing.TB
	socket net.Conn
	reader *bufio.Reader
	sent   int
}

// With port 0 Firefox chooses one, and writes it into the profile. Without names it reaches loopback alone.
const firefoxSettings = `user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("browser.download.folderList", 2);
user_pref("browser.download.dir", %s);
`

// NewFirefox serves the site and starts Firefox. If there is none it skips the test, except in CI.
func NewFirefox(t testing.TB) *Firefox {
	t.Helper()
	program, profile := Tool(t, "firefox-esr"), t.TempDir()
	f := &Firefox{Server: NewServer(Site(t)), Downloads: t.TempDir(), t: t}
	t.Cleanup(f.Close)
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, firefoxSettings, Quote(f.Downloads)), 0o666))
	cmd := exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	cmd.Env = append(cmd.Environ(), "HOME="+profile)
	check(t, cmd.Start())
	t.Cleanup(func() {
		// Quitting lets its other processes finish with the profile before that is deleted.
		if f.socket != nil {
			f.exchange("Marionette:Quit", struct{}{})
			f.socket.Close()
		}
		defer time.AfterFunc(patience/3, func() { cmd.Process.Kill() }).Stop()
		cmd.Wait()
	})
	f.Until("Firefox to listen", func() bool {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err == nil {
			f.socket, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return err == nil
	})
	f.reader = bufio.NewReader(f.socket)
	_, err := f.receive()
	check(t, err)
	f.call("WebDriver:NewSession", struct{}{})
	return f
}

// Until waits for a condition.
func (f *Firefox) Until(what string, holds func() bool) {
	f.t.Helper()
	for deadline := time.Now().Add(2 * patience); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.t.Fatalf("waited in vain for %s", what)
		}
	}
}

// receive reads a message, which is its length, a colon and JSON.
func (f *Firefox) receive() ([]byte, error) {
	var length int
	f.socket.SetDeadline(time.Now().Add(2 * patience))
	if _, err := fmt.Fscanf(f.reader, "%d:", &length); err != nil {
		return nil, err
	}
	message := make([]byte, length)
	_, err := io.ReadFull(f.reader, message)
	return message, err
}

// exchange sends [0, id, command, parameters], and takes the result from [1, id, error, result].
func (f *Firefox) exchange(command string, parameters any) (json.RawMessage, error) {
	f.sent++
	request, err := json.Marshal([]any{0, f.sent, command, parameters})
	if err != nil {
		return nil, err
	}
	if _, err := fmt.Fprintf(f.socket, "%d:%s", len(request), request); err != nil {
		return nil, err
	}
	message, err := f.receive()
	if err != nil {
		return nil, err
	}
	var response [4]json.RawMessage
	if err := json.Unmarshal(message, &response); err != nil || string(response[2]) != "null" {
		return nil, fmt.Errorf("%s: %.300s", command, message)
	}
	var result struct{ Value json.RawMessage }
	err = json.Unmarshal(response[3], &result)
	return result.Value, err
}

func (f *Firefox) call(command string, parameters any) json.RawMessage {
	f.t.Helper()
	value, err := f.exchange(command, parameters)
	check(f.t, err)
	return value
}

// Visit loads the site afresh at the suffix, and waits for the engine.
func (f *Firefox) Visit(suffix string) {
	f.t.Helper()
	for _, address := range []string{"about:blank", f.URL + suffix} {
		f.call("WebDriver:Navigate", struct {
			URL string `json:"url"`
		}{address})
	}
	f.Wait(`document.documentElement.dataset.engine === "ready" && document.querySelector("#toolbar button")`)
}

// Text returns the value of a JavaScript expression as a string.
func (f *Firefox) Text(expression string) (text string) {
	f.t.Helper()
	check(f.t, json.Unmarshal(f.call("WebDriver:ExecuteScript", struct {
		Script string `json:"script"`
	}{"return String(" + expression + ")"}), &text))
	return text
}

// Wait waits until a JavaScript condition holds.
func (f *Firefox) Wait(condition string) {
	f.t.Helper()
	f.Until(condition, func() bool { return f.Text("!!("+condition+")") == "true" })
}

// element waits until the page is idle and something matches the CSS selector, and returns its reference.
func (f *Firefox) element(selector string) string {
	f.t.Helper()
	f.Wait(`!document.documentElement.hasAttribute("data-busy") && document.querySelector(` + Quote(selector) + `)`)
	var found struct {
		ID string `json:"element-6066-11e4-a52e-4f735466cecf"`
	}
	check(f.t, json.Unmarshal(f.call("WebDriver:FindElement", struct {
		Using string `json:"using"`
		Value string `json:"value"`
	}{"css selector", selector}), &found))
	return found.ID
}

type elementCommand struct {
	ID   string `json:"id"`
	Text string `json:"text,omitempty"`
}

// Click clicks the first element that matches.
func (f *Firefox) Click(selector string) {
	f.t.Helper()
	f.call("WebDriver:ElementClick", elementCommand{ID: f.element(selector)})
}

// Type focuses an element and presses the keys one by one.
func (f *Firefox) Type(selector, keys string) {
	f.t.Helper()
	f.call("WebDriver:ElementSendKeys", elementCommand{f.element(selector), keys})
}
