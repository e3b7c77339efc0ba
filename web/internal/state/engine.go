package state

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/wire"
	"github.com/lacuna/lacuna/web/internal/wording"
)

// A job is the one request that the engine is working on. Nothing is queued behind it:
// the next is chosen when it is answered, so work that typing has made stale is never sent.
type job struct {
	request wire.Request
	// done takes the answer, and must ignore it if it has gone stale.
	done func(wire.Response)
}

// Busy reports whether the engine owes an answer.
func (s *State) Busy() bool { return s.job != nil }

// ask gives the engine, if it is free, the most urgent job.
func (s *State) ask() {
	if s.job != nil {
		return
	}
	if s.job = s.nextJob(); s.job == nil {
		return
	}
	s.job.request.ID = s.newID()
	request, _ := json.Marshal(s.job.request) // Strings, integers and booleans always marshal.
	s.host.Send(s.job.request.ID, string(request))
}

// Receive takes the engine's answer, a wire.Response, to the last request.
func (s *State) Receive(message string) {
	var response wire.Response
	if err := json.Unmarshal([]byte(message), &response); err != nil {
		response = wire.Response{Error: "the engine's answer could not be read: " + err.Error()}
	}
	finished := s.job
	if finished == nil || response.ID != 0 && response.ID != finished.request.ID {
		return
	}
	s.job = nil
	finished.done(response)
	s.conclude()
}

func (s *State) nextJob() *job {
	if prose, found := s.unsplit(); found {
		return s.splitJob(prose)
	}
	var first *Item
	for i, it := range s.Items {
		watched := s.visible[it.ID] || s.Slide != nil && s.Slide.Index == i
		if it.Need != "" && watched {
			return s.analysisJob(it)
		}
		if card := s.cards[it.ID]; card != nil && it.Need == "" && it.Ready() {
			if j := card.job(it); j != nil {
				return j
			}
		}
		if it.Need != "" && first == nil {
			first = it
		}
	}
	if first == nil {
		return nil
	}
	return s.analysisJob(first)
}

func (s *State) splitJob(prose string) *job {
	return &job{wire.Request{Task: wire.Split, Text: prose}, func(r wire.Response) {
		if current, _ := s.unsplit(); current != prose {
			return
		}
		if r.Error != "" {
			s.TextProblem = "The text could not be split into sentences: " + r.Error + "."
			return
		}
		var sentences []string
		for _, sentence := range r.Sentences {
			sentences = append(sentences, sentence.Text)
		}
		s.splits[prose] = sentences
		s.settle()
	}}
}

// request asks for a task on the item's words, under its constraints.
func (it *Item) request(task wire.Task) wire.Request {
	sentence := syntax.Sentence{Text: it.Source}
	if it.Ready() {
		sentence = syntax.Sentence{Text: it.Analysis.Text, Mark: it.Analysis.Mark, Tokens: it.Analysis.Tokens}
	}
	request := wire.Request{Task: task, Sentence: &sentence, Constraints: it.Constraints}
	switch task {
	case wire.Recover:
		sentence.Tree = it.Analysis.Tree
	case wire.Reparse:
		sentence.Tree, request.Before = it.Analysis.Tree, it.Reparse.Before
	}
	return request
}

func (s *State) analysisJob(it *Item) *job {
	return &job{it.request(it.Need), func(r wire.Response) {
		if !slices.Contains(s.Items, it) {
			return
		}
		next := *it
		next.Need, next.Reparse = "", nil
		if r.Error != "" || len(r.Sentences) == 0 {
			next.Problem = "Not analysed: " + r.Error + "."
			if it.Outdated {
				next.Analysis = syntax.Sentence{}
			}
		} else {
			next.Analysis, next.Outdated, next.Problem = r.Sentences[0], false, ""
			s.afterAnalysis(it, &next, r)
		}
		s.replace(next)
		if card := s.cards[it.ID]; card != nil {
			card.follow(it, &next)
		}
	}}
}

func (s *State) afterAnalysis(it, next *Item, r wire.Response) {
	switch it.Need {
	case wire.Recover:
		added := len(next.Analysis.Empties) - len(it.Analysis.Empties)
		s.tell(recovered(added))
		if added <= 0 {
			next.Analysis = it.Analysis
			return
		}
		*next = it.corrected(next.Analysis.Tree)
		next.previous, s.edited = it.previous, true
		s.writeBack(it, next)
	case wire.Reparse:
		next.Folded, next.Answers, next.Draft, next.Coindexed = nil, nil, "", [2]int{}
		next.Corrected = len(next.Constraints) > 0 || r.Kept > 0
		if next.Corrected {
			next.Analysis.Doubt = 0
		}
		if len(r.Dropped) > 0 {
			s.Notice = Notice{
				Text: "Parsed again. What no longer fits was dropped: " + strings.Join(r.Dropped, "; ") + ".",
				Undo: Event{Action: TakeBack, Card: it.ID},
			}
		}
	}
}

func recovered(added int) string {
	if added <= 0 {
		return "The model found no empty node to add."
	}
	return "The model added " + wording.Count(added, "empty node") + "."
}
