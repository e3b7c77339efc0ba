package syntax

// Decisions records how the two boosting systems reached an analysis.
type Decisions struct {
	// Starts and Ends hold every token that was weighed as an S-point or an E-point.
	Starts []Point `json:"starts,omitempty"`
	Ends   []Point `json:"ends,omitempty"`
	// Candidates are in the order in which the resolver took or struck them, or under the combined method
	// by confidence. Those taken are the sentence's clauses.
	Candidates []Candidate `json:"candidates,omitempty"`
	// Insertions run parallel to the sentence's Empties.
	Insertions []Insertion `json:"insertions,omitempty"`
}

// A Point is a token weighed as the first or last of a clause. A positive confidence accepts it.
type Point struct {
	Token      int     `json:"token"`
	Confidence float64 `json:"confidence"`
	// Brackets is how many clauses are thought to open at an accepted S-point.
	Brackets int      `json:"brackets,omitempty"`
	Reasons  []Reason `json:"reasons,omitempty"`
}

// A Candidate is a span from an S-point to an E-point.
type Candidate struct {
	Span
	Confidence float64 `json:"confidence"`
	Taken      bool    `json:"taken"`
	// Outcome says in words why it was taken or struck.
	Outcome string   `json:"outcome"`
	Reasons []Reason `json:"reasons,omitempty"`
	// Unproposed marks a clause that the combined method took from the parser alone. It has no Confidence.
	Unproposed bool `json:"unproposed,omitempty"`
}

// An Insertion is the evidence for one empty node and for its link.
// It is zero for an empty node that came with the input.
type Insertion struct {
	Margin     float64  `json:"margin"`
	Stumps     []Reason `json:"stumps,omitempty"`
	LinkMargin float64  `json:"linkMargin,omitempty"`
	LinkStumps []Reason `json:"linkStumps,omitempty"`
}

// A Reason is a feature or stump in plain words. A positive weight speaks for, a negative one against.
type Reason struct {
	Text   string  `json:"text"`
	Weight float64 `json:"weight"`
	// Subtree is the small tree that a stump looks for, with labels and children only. It is nil for a feature.
	Subtree *Node `json:"subtree,omitempty"`
}
