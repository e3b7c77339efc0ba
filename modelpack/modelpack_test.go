package modelpack

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/vmihailenco/msgpack/v5"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/internal/tables"
)

func fixture(t testing.TB, number int) []byte {
	t.Helper()
	data, err := os.ReadFile(fmt.Sprintf("testdata/v%d.pack", number))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// The fixtures are a toy that knows some two hundred sentences. None is ever made again: every release must open them.
func TestEveryVersionOpensWhole(t *testing.T) {
	for number := 1; number <= version; number++ {
		t.Run(fmt.Sprint("version ", number), func(t *testing.T) { checkToy(t, fixture(t, number)) })
	}
}

func checkToy(t *testing.T, file []byte) {
	pack, err := Read(file)
	if err != nil {
		t.Fatal(err)
	}
	if want := (Record{"toy", []string{"model-labelled trees"}, []string{"tiny"}, []string{"Lacuna"}}); !reflect.DeepEqual(pack.Record, want) {
		t.Errorf("the record is %+v", pack.Record)
	}
	e, err := engine.New(pack.Models)
	if err != nil {
		t.Fatal(err)
	}
	sentences, err := e.Analyze("She wants to leave.", engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	const want = "(ROOT (S (NP-SBJ-1 (PRP She)) (VP (VBZ wants) (S (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (VB leave))))) (. .)))"
	if got := sentences[0].Tree.String(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestWritingThenReadingIsTheIdentity(t *testing.T) {
	random, weights := rand.New(rand.NewPCG(1, 1)), make([]byte, 600_001)
	for i := range weights {
		weights[i] = byte(int8(5 * random.NormFloat64()))
	}
	if blocks := compress(tables.Set{{Data: weights}})[0].Blocks; len(blocks) != 3 {
		t.Errorf("the weights are in %d blocks", len(blocks))
	}
	pack := &Pack{
		Models: engine.Models{Parser: tables.Set{{Name: "weights", Data: weights}}, Clauses: tables.Set{{Name: "a", Data: []byte("abcabcabc")}, {Name: "none", Data: []byte{}}}},
		Record: Record{Name: "näme", Credits: []string{"one", "two"}},
	}
	var file bytes.Buffer
	if err := Write(&file, pack); err != nil {
		t.Fatal(err)
	}
	if got, err := Read(file.Bytes()); err != nil || !reflect.DeepEqual(got, pack) {
		t.Errorf("the pack came back changed; %v", err)
	}
}

// sealed gives content a header with the right checksum.
func sealed(t testing.TB, number int, content []byte) []byte {
	t.Helper()
	var file bytes.Buffer
	encoder := msgpack.NewEncoder(&file)
	if encoder.EncodeArrayLen(fields) != nil || encoder.EncodeMulti(magic, number, crc32.ChecksumIEEE(content)) != nil {
		t.Fatal("cannot write a header")
	}
	return append(file.Bytes(), content...)
}

func encoded(t testing.TB, b body) []byte {
	t.Helper()
	content, err := msgpack.Marshal(b)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestBadPacksAreNamed(t *testing.T) {
	good := fixture(t, version)
	flipped := slices.Clone(good)
	flipped[len(flipped)/2] ^= 1
	for _, c := range []struct {
		data []byte
		want string
	}{
		{nil, "not a Lacuna model pack"},
		{[]byte("(S (NP a))"), "not a Lacuna model pack"},
		{good[:len(good)-1], "cut short"},
		{good[:15], "damaged"},
		{flipped, "checksum does not match"},
		{sealed(t, 3, nil), "format version 3"},
		{sealed(t, 2, encoded(t, body{Parser: []blob{{Name: "x", Size: 9, Blocks: []borrowed{{1}, {2}}}}})), "wrong number of blocks"},
		{sealed(t, 2, encoded(t, body{Parser: []blob{{Name: "x", Size: 9, Blocks: []borrowed{{1, 2, 3}}}}})), `damaged: table "x"`},
		{sealed(t, 1, encoded(t, body{Parser: []blob{{Size: 1 << 30}}})), "the limit is 256 MB"},
		{sealed(t, 1, encoded(t, body{Parser: []blob{{Name: "x", Size: 9, Deflated: []byte{1}}}})), `damaged: table "x"`},
	} {
		if _, err := Read(c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

// The fuzzer would never get past the checksum or the deflating, so it also writes behind each of them.
func FuzzRead(f *testing.F) {
	good, err := Read(fixture(f, version))
	if err != nil {
		f.Fatal(err)
	}
	f.Add(encoded(f, body{Clauses: compress(good.Models.Clauses[:1])}), uint8(0), uint16(0))
	for table := range uint8(60) {
		f.Add([]byte{0x7f}, table, uint16(1))
	}
	f.Fuzz(func(t *testing.T, data []byte, table uint8, offset uint16) {
		for _, file := range [][]byte{data, sealed(t, version, data)} {
			if pack, err := Read(file); err == nil {
				use(t, pack.Models)
			}
		}
		all := slices.Concat(good.Models.Parser, good.Models.Clauses, good.Models.Empties)
		target := &all[int(table)%len(all)]
		target.Data = slices.Clone(target.Data)
		copy(target.Data[int(offset)%(len(target.Data)+1):], data)
		parser, clauses := len(good.Models.Parser), len(good.Models.Clauses)
		use(t, engine.Models{Parser: all[:parser], Clauses: all[parser:][:clauses], Empties: all[parser+clauses:]})
	})
}

func use(t *testing.T, models engine.Models) {
	e, err := engine.New(models)
	if err != nil {
		return
	}
	s, err := e.Parse(engine.Tokenize("Who did the man we saw try to call?"), engine.Options{Explain: true})
	if err == nil && len(s.Tokens) != 10 {
		t.Errorf("10 tokens became %v", s.Tree)
	}
}
