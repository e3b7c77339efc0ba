package shrink

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
)

var order = binary.LittleEndian

// The runtime's record of the program is a pcHeader, a moduledata and a _func for each function, all in its symtab.go.
const (
	headerMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"
	// firstFunction is the number of the code section's first function. An address is that number above a 16-bit counter.
	firstFunction     = 0x1000
	writtenInAssembly = 1 << 2
	stackMapTable     = 1
	noData            = ^uint32(0)
	// findfunctab has this many bytes for each function, in buckets that begin with where to start searching.
	finderBytes, bucketBytes = 320, 20
)

// neededData are the kinds of a function's data that do more than adorn a traceback:
// the pointers among its arguments and locals, its stack objects, and its open-coded defers.
var neededData = []int{0, 1, 2, 4}

type span struct{ Address, Length, Capacity uint64 }

type moduleData struct {
	Header                                        uint64
	Names, Units, Files, Counters, Records, Index span
	Finder                                        uint64
	_                                             [23]uint64
	Data, End                                     uint64
}

type record struct {
	Entry, Name, Args, DeferReturn uint32
	FrameSizes, Files, Lines       uint32
	Tables, Unit, StartLine        uint32
	ID, Flag, _, Kinds             uint8
}

// A symbol is what the runtime knows of one function.
type symbol struct {
	record
	name string
	// frameSizes and stackMaps have a value for each value of the counter.
	frameSizes, stackMaps []int32
	data                  []uint32
}

type symbolTable struct {
	memory  []byte
	module  moduleData
	symbols []*symbol
}

func (t *symbolTable) bytes(s span) []byte { return t.memory[s.Address:][:s.Length] }

func readSymbols(memory []byte) (*symbolTable, error) {
	t := &symbolTable{memory: memory}
	if !t.findModule() {
		return nil, errNotGoWasm
	}
	records, counters, names := t.bytes(t.module.Records), t.bytes(t.module.Counters), t.bytes(t.module.Names)
	// The index ends with an entry that marks the end of the code.
	for i := range int(t.module.Index.Length) - 1 {
		s, rest := new(symbol), records[order.Uint32(records[8*i+4:]):]
		size, err := binary.Decode(rest, order, &s.record)
		if err != nil {
			return nil, errNotGoWasm
		}
		name, _, _ := bytes.Cut(names[s.Name:], []byte{0})
		s.name, s.frameSizes = string(name), readValues(counters, s.FrameSizes)
		if s.Tables > stackMapTable {
			s.stackMaps = readValues(counters, order.Uint32(rest[size+4*stackMapTable:]))
		}
		for kind := range int(s.Kinds) {
			s.data = append(s.data, order.Uint32(rest[size+4*(int(s.Tables)+kind):]))
		}
		t.symbols = append(t.symbols, s)
	}
	return t, nil
}

// findModule looks for a pcHeader, and for the moduledata that points to it and to its names.
func (t *symbolTable) findModule() bool {
	const headerBytes, namesField = 72, 32
	for at := 0; at+headerBytes <= len(t.memory); at += 8 {
		if string(t.memory[at:][:len(headerMagic)]) != headerMagic {
			continue
		}
		names := uint64(at) + order.Uint64(t.memory[at+namesField:])
		if found := bytes.Index(t.memory, order.AppendUint64(order.AppendUint64(nil, uint64(at)), names)); found >= 0 {
			m := &t.module
			_, err := binary.Decode(t.memory[found:], order, m)
			return err == nil && m.Records.Address == m.Index.Address && m.Records.Address < m.Data && m.Data < m.Finder && m.Finder < m.End
		}
	}
	return false
}

// readValues reads a table of pairs: how much the value changes, and for how many counts it then holds.
func readValues(counters []byte, offset uint32) (values []int32) {
	if offset == 0 {
		return nil
	}
	r := reader{rest: counters[offset:]}
	for value := int32(-1); !r.failed && (values == nil || !bytes.HasPrefix(r.rest, []byte{0})); {
		change := int32(r.number())
		value += -(change & 1) ^ change>>1
		values = append(values, slices.Repeat([]int32{value}, r.number())...)
	}
	return values
}

// writeValues is the reverse of readValues. The last value holds to a round count, so that more tables are alike.
func writeValues(values []int32) (table []byte) {
	const roundCount = 127
	last := int32(-1)
	for len(values) > 0 {
		value := values[0]
		run := slices.IndexFunc(values, func(v int32) bool { return v != value })
		table = binary.AppendVarint(table, int64(value-last))
		if run < 0 {
			return append(appendNumber(table, max(len(values), roundCount)), 0)
		}
		table, values, last = appendNumber(table, run), values[run:], value
	}
	return nil
}

// A pool holds each of its items once.
type pool struct {
	bytes   []byte
	offsets map[string]uint32
}

// newPool keeps offset 0 for an item that is empty.
func newPool() *pool { return &pool{[]byte{0}, map[string]uint32{"": 0}} }

func (p *pool) add(item []byte) uint32 {
	offset, found := p.offsets[string(item)]
	if !found {
		offset = uint32(len(p.bytes))
		p.bytes, p.offsets[string(item)] = append(p.bytes, item...), offset
	}
	return offset
}

// write puts the tables back where they were, each followed by zeros.
func (t *symbolTable) write() {
	m := t.module
	names, frames, data := newPool(), newPool(), newPool()
	oldData, extents := t.bytes(span{m.Data, m.Finder - m.Data, 0}), t.dataOffsets()
	index := slices.Clone(t.memory[m.Index.Address:][:8*m.Index.Length])
	var records []byte
	for _, s := range t.symbols {
		frames.add(writeValues(s.frameSizes))
	}
	for i, s := range t.symbols {
		order.PutUint32(index[8*i+4:], uint32(len(index)+len(records)))
		kept := [...]uint32{noData, noData, noData, noData, noData}
		r := record{
			Entry: s.Entry, Name: names.add([]byte(withoutTypeArguments(s.name) + "\x00")), Args: s.Args, DeferReturn: s.DeferReturn,
			FrameSizes: frames.add(writeValues(s.frameSizes)), Tables: stackMapTable + 1, ID: s.ID, Flag: s.Flag, Kinds: 3,
		}
		for _, kind := range neededData {
			if kind < len(s.data) && s.data[kind] != noData {
				at, _ := slices.BinarySearch(extents, s.data[kind])
				kept[kind], r.Kinds = data.add(oldData[extents[at]:extents[at+1]]), max(r.Kinds, uint8(kind+1))
			}
		}
		records, _ = binary.Append(records, order, r) // A struct of numbers cannot fail.
		for _, word := range append([]uint32{0, frames.add(writeValues(s.stackMaps))}, kept[:r.Kinds]...) {
			records = order.AppendUint32(records, word)
		}
	}
	replace(t.bytes(m.Names), names.bytes)
	replace(t.bytes(m.Counters), frames.bytes)
	replace(t.bytes(m.Records), append(index, records...))
	replace(oldData, data.bytes)
	clear(t.memory[m.Units.Address:m.Files.Address])
	clear(t.bytes(m.Files))
	t.coarsenFinder()
}

func replace(old, content []byte) {
	clear(old[len(content):])
	copy(old, content)
}

// dataOffsets returns where each item of the functions' data starts, in order, and then where the last ends.
func (t *symbolTable) dataOffsets() []uint32 {
	offsets := []uint32{uint32(t.module.Finder - t.module.Data)}
	for _, s := range t.symbols {
		offsets = append(offsets, s.data...)
	}
	slices.Sort(offsets)
	return slices.Compact(offsets)
}

// withoutTypeArguments gives a name as the runtime would print it.
func withoutTypeArguments(name string) string {
	first, last := strings.IndexByte(name, '['), strings.LastIndexByte(name, ']')
	if first < 0 || last < first {
		return name
	}
	return name[:first] + "[...]" + name[last+1:]
}

// coarsenFinder has the runtime start its search for a function a little early, so that neighbours' buckets are alike.
func (t *symbolTable) coarsenFinder() {
	const stride = 32
	finder := t.memory[t.module.Finder:min(t.module.End, uint64(len(t.memory)))]
	for bucket := range slices.Chunk(finder, bucketBytes) {
		if len(bucket) >= 4 {
			start := order.Uint32(bucket)
			replace(bucket, order.AppendUint32(nil, start-start%stride))
		}
	}
}
