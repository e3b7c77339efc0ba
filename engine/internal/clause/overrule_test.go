package clause

import (
	"reflect"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func TestTheDecodersRecordEndsInItsClauses(t *testing.T) {
	from := func(start int) syntax.Span { return syntax.Span{Start: start, End: 9} }
	got := AsDecoded(
		[]syntax.Candidate{{Span: from(3), Confidence: -2}, {Span: from(0), Confidence: 5}, {Span: from(1), Confidence: 1, Taken: true}, {Span: from(2), Confidence: -1}},
		[]syntax.Clause{{Span: from(0)}, {Span: from(2)}, {Span: from(4)}})
	want := []syntax.Candidate{
		{Span: from(0), Confidence: 5, Taken: true, Outcome: takenByBoth},
		{Span: from(1), Confidence: 1, Outcome: struckByParser},
		{Span: from(2), Confidence: -1, Taken: true, Outcome: takenByParser},
		{Span: from(3), Confidence: -2, Outcome: struckByBoth},
		{Span: from(4), Taken: true, Outcome: takenUnasked, Unproposed: true},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}
