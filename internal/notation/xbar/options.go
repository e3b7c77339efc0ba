package xbar

// Switches choose among the assumptions on which courses differ. The zero value is that of the preset [Basic].
// Saved lessons hold them under these names.
type Switches struct {
	// NP makes a determiner the specifier of NP, where otherwise it heads a DP.
	NP bool `json:"np,omitempty"`
	// IP writes I for T.
	IP bool `json:"ip,omitempty"`
	// InternalSubjects starts a subject inside the verb phrase.
	InternalSubjects bool `json:"internalSubjects,omitempty"`
	// Cyclic leaves a trace in each CP that a phrase moves through.
	Cyclic bool `json:"cyclic,omitempty"`
	// VToT raises every finite "be" and auxiliary "have". Without it they rise only past "not" or the subject.
	VToT bool `json:"vToT,omitempty"`
	// Shells gives a verb with two complements a vP above its VP.
	Shells bool `json:"shells,omitempty"`
	// HideBars leaves out the bar levels that tell nothing.
	HideBars bool `json:"hideBars,omitempty"`
	// Copies writes each trace as a struck-out copy.
	Copies bool `json:"copies,omitempty"`
	// Case writes above each argument its Case and the word that selects it.
	Case bool `json:"case,omitempty"`
}

// A Switch describes one of the Switches to the user.
type Switch struct {
	// Name is the switch's flag on the command line.
	Name, Label string
	Field       func(*Switches) *bool
}

// AllSwitches lists the switches in the order in which they are offered.
var AllSwitches = []Switch{
	{"np", "NP, not DP", func(s *Switches) *bool { return &s.NP }},
	{"ip", "IP, not TP", func(s *Switches) *bool { return &s.IP }},
	{"internal-subjects", "Subjects start inside the VP", func(s *Switches) *bool { return &s.InternalSubjects }},
	{"cyclic", "A trace in each CP on the way", func(s *Switches) *bool { return &s.Cyclic }},
	{"v-to-t", "Auxiliaries always rise to T", func(s *Switches) *bool { return &s.VToT }},
	{"shells", "VP shells", func(s *Switches) *bool { return &s.Shells }},
	{"hide-bars", "Hide bar levels that do not branch", func(s *Switches) *bool { return &s.HideBars }},
	{"copies", "Struck-out copies, not t", func(s *Switches) *bool { return &s.Copies }},
	{"case", "Case, and what selects each argument", func(s *Switches) *bool { return &s.Case }},
}

// A Preset is the set of assumptions of one kind of course.
type Preset struct {
	Name, Label string
	Switches
}

// Basic names the preset with every switch off.
const Basic = "basic"

// Presets lists the presets in the order in which they are offered.
var Presets = []Preset{
	{Basic, "First course", Switches{}},
	{"gb", "Government and Binding", Switches{NP: true, IP: true, Cyclic: true, VToT: true}},
	{"minimalist", "Minimalist", Switches{InternalSubjects: true, Cyclic: true, VToT: true, Shells: true, HideBars: true, Copies: true}},
}

// Preset returns the name of the preset whose assumptions these are, or "". Showing Case is no assumption.
func (s Switches) Preset() string {
	s.Case = false
	for _, p := range Presets {
		if p.Switches == s {
			return p.Name
		}
	}
	return ""
}

// WithPreset returns the switches of the named preset, with Case as it was. An unknown name changes nothing.
func (s Switches) WithPreset(name string) Switches {
	for _, p := range Presets {
		if p.Name == name {
			p.Case = s.Case
			return p.Switches
		}
	}
	return s
}
