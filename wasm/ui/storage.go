//go:build js && wasm

package main

import (
	"errors"
	"strings"
	"syscall/js"

	"github.com/lacuna/lacuna/web/page"
)

// A storage is localStorage or sessionStorage. Its prefix keeps apart the copies of Lacuna that share an origin.
type storage struct {
	name   page.Store
	prefix string
}

func (b *binding) Store(name page.Store) page.Storage {
	path := location.Get("pathname").String()
	return storage{name, "lacuna " + path[:strings.LastIndexByte(path, '/')+1] + " "}
}

// area goes through Reflect because a browser that forbids storage throws on reading
// the property, and syscall/js catches only what calls throw.
func (s storage) area() (area js.Value, err error) {
	err = attempt(func() { area = window.Get("Reflect").Call("get", window, string(s.name)) })
	if err == nil && !area.Truthy() {
		err = errors.New("it is switched off")
	}
	return area, err
}

func (s storage) Keys() (keys []string) {
	if area, err := s.area(); err == nil {
		for key := range each(window.Get("Object").Call("keys", area)) {
			if own, ok := strings.CutPrefix(key.String(), s.prefix); ok {
				keys = append(keys, own)
			}
		}
	}
	return keys
}

func (s storage) Get(key string) string {
	if area, err := s.area(); err == nil {
		if value := area.Call("getItem", s.prefix+key); !value.IsNull() {
			return value.String()
		}
	}
	return ""
}

func (s storage) Set(key, value string) error {
	area, err := s.area()
	if err != nil {
		return err
	}
	err = attempt(func() { area.Call("setItem", s.prefix+key, value) })
	if err != nil && strings.Contains(strings.ToLower(err.Error()), "quota") {
		// Some browsers quote the key, which means nothing to a user.
		return errors.New("its quota is used up")
	}
	return err
}

func (s storage) Remove(key string) {
	if area, err := s.area(); err == nil {
		area.Call("removeItem", s.prefix+key)
	}
}

// AskToPersist asks once a visit, since Firefox puts the question to the user.
func (b *binding) AskToPersist() {
	manager := window.Get("navigator").Get("storage")
	if !b.askedToPersist && manager.Truthy() && manager.Get("persist").Truthy() {
		go await(manager.Call("persist"))
	}
	b.askedToPersist = true
}

func (b *binding) listenToStorage() {
	on(window, "storage", func(js.Value) {
		b.page.CatchUp()
		b.changed()
	})
	on(window, "pagehide", func(js.Value) { b.page.Save() })
	on(window, "blur", func(js.Value) { b.page.Save() })
	on(document, "visibilitychange", func(js.Value) { b.page.Save() })
	on(window, "beforeunload", func(e js.Value) {
		if b.page.Save(); b.page.AtRisk() {
			e.Call("preventDefault")
		}
	})
}
