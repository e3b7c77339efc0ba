package clause

import "github.com/lacuna/lacuna/engine/syntax"

func (c *classifier) reasons(d decision, present []uint8, influence []float64) []syntax.Reason { return nil }
