package main

import (
	"errors"
	"net/url"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/internal/ud"
)

func writeDependencies(in input) (string, error) {
	if len(in.Tokens) == 0 {
		return "", errors.New("the tree has no words to link")
	}
	id := strconv.Itoa(in.number)
	var comments []ud.Comment
	if in.file != stdinName {
		// An identifier may hold no space, and a slash has a meaning of its own there.
		id = url.PathEscape(strings.ReplaceAll(filepath.ToSlash(in.file), "/", ":")) + "-" + id
		if in.number == 1 {
			comments = append(comments, ud.Comment{Key: "newdoc id", Value: in.file})
		}
	}
	return ud.Write(in.Sentence, append(comments, ud.Comment{Key: "sent_id", Value: id})...), nil
}
