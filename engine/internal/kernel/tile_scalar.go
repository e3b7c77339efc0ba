//go:build purego || !amd64

package kernel

func (t *tile) run(int) int { return t.runScalar() }
