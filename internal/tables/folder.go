package tables

import (
	"io/fs"
	"os"
	"path/filepath"
)

// ReadFolder makes a table of each file.
func ReadFolder(folder fs.FS) (set Set, err error) {
	files, err := fs.ReadDir(folder, ".")
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		data, err := fs.ReadFile(folder, file.Name())
		if err != nil {
			return nil, err
		}
		set.PutBytes(file.Name(), data)
	}
	return set, nil
}

// WriteFolder makes a file of each table.
func (s Set) WriteFolder(folder string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for _, table := range s {
		if err := os.WriteFile(filepath.Join(folder, table.Name), table.Data, 0o666); err != nil {
			return err
		}
	}
	return nil
}
