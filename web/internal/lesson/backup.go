package lesson

import (
	"encoding/json"
	"fmt"
)

const backupName, backupVersion = "lacuna-backup", 1

type backup struct {
	header
	Lessons []json.RawMessage `json:"lessons"`
}

// EncodeBackup makes one file of many lesson files, each of which must be valid JSON.
func EncodeBackup(files []json.RawMessage) []byte {
	data, _ := json.Marshal(backup{header{backupName, backupVersion}, files})
	return data
}

// DecodeBackup reads what EncodeBackup wrote, or gives ErrForeign.
// A lesson that cannot be read stops no other: the error then comes with those that can.
func DecodeBackup(data []byte) (lessons []Lesson, err error) {
	var b backup
	switch err := json.Unmarshal(data, &b); {
	case b.Format != backupName:
		return nil, ErrForeign
	case b.Version > backupVersion:
		return nil, ErrNewer
	case err != nil:
		return nil, ErrDamaged
	}
	for i, file := range b.Lessons {
		if l, cause := Decode(file); cause != nil {
			err = fmt.Errorf("lesson %d: %v", i+1, cause)
		} else {
			lessons = append(lessons, l)
		}
	}
	return lessons, err
}
