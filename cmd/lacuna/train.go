package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"github.com/lacuna/lacuna/data"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/engine/train"
	"github.com/lacuna/lacuna/internal/document"
	"github.com/lacuna/lacuna/modelpack"
)

type trainCmd struct {
	From          string   `enum:"ptb,conll" default:"ptb" help:"The form of the data: ptb trains all three stages, conll the paper's clause splitter and, with --vectors, a network for clauses."`
	Train         string   `required:"" placeholder:"FILE" help:"The training data."`
	Dev           string   `required:"" placeholder:"FILE" help:"The data on which scores are reported and the decoder is tuned."`
	Extra         string   `placeholder:"FILE" help:"More trees, which may follow other conventions."`
	Constructed   bool     `default:"true" negatable:"" help:"Also learn from the built-in model-labelled trees (ptb only)."`
	Vectors       string   `placeholder:"FILE" help:"Word vectors in GloVe's text format, most frequent word first."`
	Text          string   `placeholder:"DIR" and:"taught" help:"Texts that a teacher model has labelled. The network goes on to learn from them (ptb only)."`
	Labels        string   `placeholder:"DIR" and:"taught" help:"The teacher's labels for those texts."`
	Start         string   `placeholder:"PACK" help:"Go on from this pack's network, in place of first training one on the trees alone (ptb only)."`
	Weights       string   `placeholder:"FILE" help:"New weights for the network of --start, from the student in data/teacher. Only the later stages are trained."`
	Refreshed     bool     `help:"The weights are from make refresh: keep the later stages of --start, and train only doubt."`
	Recovery      bool     `help:"Train only empty-node recovery and doubt. The other stages are those of --start (ptb only)."`
	PaperRecovery bool     `help:"Train only empty-node recovery, by its paper's own method, on --train alone. The other stages are those of --start (ptb only)."`
	Epochs        uint16   `placeholder:"N" help:"How long the network trains (default: as the shipped one)."`
	Checkpoints   string   `placeholder:"DIR" help:"Keep the state of the run here, and go on from it."`
	Out           string   `required:"" placeholder:"PACK" help:"The model pack to write."`
	Credit        []string `sep:"none" placeholder:"TEXT" help:"A credit for the pack's record. Give one for each source."`
}

func (c *trainCmd) Validate() error {
	switch {
	case c.Recovery && (c.Start == "" || c.PaperRecovery):
		return errors.New("--recovery needs --start, and does not go with --paper-recovery")
	case c.Weights != "" && (c.Start == "" || c.Recovery || c.PaperRecovery):
		return errors.New("--weights needs --start, and does not go with --recovery or --paper-recovery")
	case c.Refreshed && c.Weights == "":
		return errors.New("--refreshed needs --weights")
	case c.From == "ptb" && c.Vectors == "" && c.Start == "" && !c.PaperRecovery:
		return errors.New("training from trees needs --vectors")
	case c.PaperRecovery && (c.From == "conll" || c.Extra+c.Text != ""):
		return errors.New("--paper-recovery learns from the trees of --train alone")
	case c.From == "conll" && c.Extra != "":
		return errors.New("--extra takes trees, so it does not go with --from conll")
	case c.From == "conll" && c.Text+c.Start != "":
		return errors.New("--text and --start are for trees, so they do not go with --from conll")
	}
	return nil
}

func (c *trainCmd) Run(std streams) error {
	if err := checkWritable(c.Out); err != nil {
		return err
	}
	name := filepath.Base(c.Out)
	pack := modelpack.Pack{Record: modelpack.Record{Name: name[:len(name)-len(filepath.Ext(name))], Credits: c.Credit}}
	result, err := c.train(std, &pack.Record)
	if err != nil {
		return err
	}
	pack.Models, pack.Record.Settings = result.Models, append(pack.Record.Settings, result.Settings...)
	var content bytes.Buffer
	if err := modelpack.Write(&content, &pack); err != nil {
		return err
	}
	size := content.Len()
	if err := atomic.WriteFile(c.Out, &content); err != nil {
		return err
	}
	_, err = fmt.Fprintf(std.out, "wrote %s: %d bytes, checksum %s\n", c.Out, size, pack.Checksum())
	return err
}

// checkWritable finds out before the hours of training, not after.
func checkWritable(name string) error {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder; --out names the pack's file", name)
	}
	probe, err := os.CreateTemp(filepath.Dir(name), ".lacuna")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", name, errors.Unwrap(err))
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

func (c *trainCmd) train(std streams, record *modelpack.Record) (train.Result, error) {
	options := train.Options{Refreshed: c.Refreshed, Recovery: c.Recovery, PaperRecovery: c.PaperRecovery, Epochs: int(c.Epochs), Checkpoints: c.Checkpoints, Progress: std.err}
	if c.Vectors != "" {
		file, err := os.Open(c.Vectors)
		if err != nil {
			return train.Result{}, err
		}
		defer file.Close()
		options.Vectors = document.Decode(file)
		record.Data = append(record.Data, "vectors: "+shortPath(c.Vectors))
	}
	if c.Weights != "" {
		file, err := os.Open(c.Weights)
		if err != nil {
			return train.Result{}, err
		}
		defer file.Close()
		options.Weights = file
	}
	read := readTrees
	if c.From == "conll" {
		read = readColumns(syntax.ReadColumns)
	}
	var parts [3][]syntax.Sentence
	for i, part := range []struct{ role, file string }{{"train", c.Train}, {"dev", c.Dev}, {"extra", c.Extra}} {
		if part.file == "" {
			continue
		}
		for in, err := range readFiles(read, std.in, part.file) {
			if err != nil {
				return train.Result{}, err
			}
			parts[i] = append(parts[i], in.Sentence)
		}
		record.Data = append(record.Data, fmt.Sprintf("%s: %s, %d sentences", part.role, shortPath(part.file), len(parts[i])))
	}
	if c.From == "conll" {
		return train.FromColumns(context.Background(), parts[0], parts[1], options)
	}
	bank := train.Treebank{Train: treesOf(parts[0]), Dev: treesOf(parts[1]), Extra: treesOf(parts[2])}
	if c.Constructed && !c.PaperRecovery {
		bank.Constructed = data.Trees()
		record.Data = append(record.Data, fmt.Sprintf("constructed: Lacuna's model-labelled trees, %d sentences", len(bank.Constructed)))
	}
	if err := c.addTeaching(&bank, &options, record); err != nil {
		return train.Result{}, err
	}
	return train.FromTrees(context.Background(), bank, options)
}

func (c *trainCmd) addTeaching(bank *train.Treebank, options *train.Options, record *modelpack.Record) error {
	if c.Text != "" {
		bank.Labels, bank.Texts = os.DirFS(c.Labels), os.DirFS(c.Text)
		record.Data = append(record.Data, fmt.Sprintf("taught: %s, model-labelled", shortPath(c.Labels)))
	}
	if c.Start == "" {
		return nil
	}
	content, err := os.ReadFile(c.Start)
	if err != nil {
		return err
	}
	start, err := modelpack.Read(content)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Start, err)
	}
	options.Start = &start.Models
	kept, retrained := "the network", "empty-node recovery"
	if c.Refreshed {
		kept, retrained = "all stages", "network"
	}
	if c.Recovery || c.Refreshed {
		record.Settings = slices.DeleteFunc(start.Record.Settings, func(line string) bool { return strings.HasPrefix(line, retrained) })
	}
	record.Data = append(record.Data, "start: "+kept+" of pack "+start.Checksum())
	return nil
}

// shortPath names a file by its folder alone, so that a pack tells nothing of the machine that made it.
func shortPath(name string) string {
	return filepath.ToSlash(filepath.Join(filepath.Base(filepath.Dir(name)), filepath.Base(name)))
}

func treesOf(sentences []syntax.Sentence) (trees []*syntax.Node) {
	for _, s := range sentences {
		trees = append(trees, s.Tree)
	}
	return trees
}
