package english

import (
	"strings"
	"testing"
)

func TestThePackIsSmallAndCreditsItsSources(t *testing.T) {
	if len(data) > 5_000_000 {
		t.Errorf("the pack has %d bytes", len(data))
	}
	pack, err := Pack()
	if err != nil {
		t.Fatal(err)
	}
	for _, source := range []string{"MASC", "CRAFT", "GloVe"} {
		if !strings.Contains(strings.Join(pack.Record.Credits, "\n"), source) {
			t.Errorf("no credit for %s in %q", source, pack.Record.Credits)
		}
	}
	if len(pack.Record.Data) == 0 || len(pack.Record.Settings) == 0 {
		t.Errorf("the record is %+v", pack.Record)
	}
}
