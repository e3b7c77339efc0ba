package train

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"github.com/lacuna/lacuna/internal/tables"
)

func (r *run) checkpoint(name string) string { return filepath.Join(r.Checkpoints, name+".checkpoint") }

// resume gives the named checkpoint, if there is one, to use.
func resume[State any](r *run, name string, use func(State) error) error {
	if r.Checkpoints == "" {
		return nil
	}
	if err := os.MkdirAll(r.Checkpoints, 0o777); err != nil {
		return err
	}
	file, err := os.Open(r.checkpoint(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close()
	var state State
	if err = gob.NewDecoder(file).Decode(&state); err != nil {
		err = fmt.Errorf("the checkpoint is damaged: %w", err)
	} else {
		err = use(state)
	}
	if err != nil {
		return fmt.Errorf("%s: %w; remove it, or choose another folder", file.Name(), err)
	}
	return nil
}

func save[State any](r *run, name string, state State) error {
	if r.Checkpoints == "" {
		return nil
	}
	var content bytes.Buffer
	if err := gob.NewEncoder(&content).Encode(state); err != nil {
		return err
	}
	return atomic.WriteFile(r.checkpoint(name), &content)
}

// finishedVersion changes whenever an older checkpoint of a finished stage could no longer be used.
const finishedVersion = 1

// finished is the checkpoint of a stage that trains in one step.
type finished struct {
	Version int
	Source  string
	Tables  tables.Set
}

// once trains a stage, unless its checkpoint comes from the same source.
func (r *run) once(name, source string, train func() tables.Set) (tables.Set, error) {
	var f finished
	if err := resume(r, name, func(saved finished) error { f = saved; return nil }); err != nil {
		return nil, err
	}
	if f.Version == finishedVersion && f.Source == source {
		r.say(name + ": taken from the checkpoint")
		return f.Tables, nil
	}
	if err := r.ctx.Err(); err != nil {
		return nil, err
	}
	f = finished{finishedVersion, source, train()}
	return f.Tables, save(r, name, f)
}

// fingerprint identifies a stage's data and settings by how they print.
func fingerprint[Data, Settings any](data []Data, settings Settings) string {
	hash := sha256.New()
	for _, item := range data {
		fmt.Fprintln(hash, item)
	}
	fmt.Fprintln(hash, settings)
	return fmt.Sprintf("%x", hash.Sum(nil))
}
