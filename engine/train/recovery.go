package train

import (
	"fmt"

	"github.com/lacuna/lacuna/engine/internal/empty"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tables"
)

func (r *run) recovery(bank Treebank) (err error) {
	settings := empty.DefaultSettings()
	r.Settings = append(r.Settings, fmt.Sprintf("empty-node recovery: %+v", settings))
	r.Models.Empties, err = r.once("empties", fingerprint([][]*syntax.Node{bank.Train, bank.Extra, bank.Constructed}, settings), func() tables.Set {
		return empty.Train(empty.Corpus{Main: bank.Train, Extra: bank.Extra, Constructed: bank.Constructed}, settings, r.say).Tables()
	})
	return err
}
