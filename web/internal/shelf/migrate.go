package shelf

import (
	"hash/fnv"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/web/internal/lesson"
)

// Before there was a shelf, the page kept one lesson file under workKey in both stores,
// and a tab kept its changes to a link under the link's name.
const workKey, linkPrefix = "work", "link-"

// LinkName stands for a link's fragment, which may be long.
func LinkName(fragment string) string { return linkPrefix + digest(fragment) }

func digest(text string) string {
	sum := fnv.New64a()
	sum.Write([]byte(text))
	return strconv.FormatUint(sum.Sum64(), 36)
}

// Migrate moves onto the shelf what a store holds from before there was one. It returns the ID of the user's own work, if any.
func (s *Shelf) Migrate(old Store, now int64) (work ID) {
	for _, key := range old.Keys() {
		if key != workKey && !strings.HasPrefix(key, linkPrefix) {
			continue
		}
		file := old.Get(key)
		// The ID follows from the content, so tabs that hold the same work make one lesson of it.
		e := Entry{ID: ID(digest(file)), Name: unreadableName, Changed: now}
		e.Revision = Revision{1, e.ID}
		if l, err := lesson.Decode([]byte(file)); err == nil {
			e.Name, e.Sentences = l.Name(), len(l.Sentences)
		}
		if key == workKey {
			work = e.ID
		} else {
			e.Link = key
		}
		// The store may have no room for two copies.
		old.Remove(key)
		if _, _, found := s.Get(e.ID); !found && s.put(e, file) != nil {
			old.Set(key, file) // It had room for this a moment ago.
		}
	}
	return work
}
