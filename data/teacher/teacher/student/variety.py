"""More sentences for the teacher to label, made from those that there are."""

import torch
from torch import Tensor
from transformers import PreTrainedModel

from ..answers import Lesson
from ..device import DEVICE
from ..model import READING_BATCH
from ..pieces import Pieces
from ..sentences import END, LONGEST, MASKED, Sentences, runs
from .words import sometimes

SUBSTITUTES = 24
PASSES = 5
"""Each masks every fifth word."""
RARITY, COMMON = 0.25, 1000
"""A substitute's chance is divided by this power of its count, up to COMMON, since the student knows rare words least."""
NO_STOP_SHARE, NO_COMMAS_SHARE = 0.08, 0.04
SURE, POSSIBLE = 0.9, 0.2


@torch.no_grad()
def substitutes(model: PreTrainedModel, sentences: Sentences, pieces: Pieces, spellings: list[str]) -> Tensor:
    """For each row, words that a masked language model draws for its place. Only a word of letters gives way, to one of one piece."""
    is_plain = torch.tensor([word.isascii() and word.isalpha() for word in spellings], device=DEVICE)
    is_capital = torch.tensor([word.istitle() for word in spellings], device=DEVICE)
    # A form with no space before it is a whole word only at the start of a sentence.
    forms = (torch.stack([is_plain & is_capital, is_plain], 1).flatten() & (pieces.counts == 1)).nonzero()[:, 0]
    handicaps = RARITY * sentences.words.bincount(minlength=len(spellings))[forms // 2].clamp(5, COMMON).log()
    encoder, head = model.base_model, model.get_submodule("lm_head")

    found = sentences.words[:, None].repeat(1, SUBSTITUTES)
    for numbers in pieces.groups(sentences, READING_BATCH):
        block = sentences.block(numbers)
        turns = torch.arange(block.words.shape[1], device=DEVICE) + torch.randint(PASSES, (len(numbers), 1), device=DEVICE)
        for turn in range(PASSES):
            hidden = is_plain[block.words] & (turns % PASSES == turn)
            if hidden.any():
                batch = pieces.batch(block.words.masked_fill(hidden, MASKED))
                states = encoder(input_ids=batch.pieces, attention_mask=batch.mask).last_hidden_state
                scores = head(states.take_along_dim(batch.firsts[..., None], 1)[hidden])[:, pieces.table[forms, 0]] - handicaps
                found[block.rows[hidden]] = (forms[scores.softmax(1).multinomial(SUBSTITUTES, replacement=True)] // 2).int()
    return found


def repeated(sentences: Sentences, times: int) -> Sentences:
    """Its words are rows of the sentences."""
    return Sentences(torch.arange(len(sentences.words), device=DEVICE).repeat(times), sentences.sizes.repeat(times))


def with_gaps(lesson: Lesson, wanted: Tensor) -> Tensor:
    """The numbers of the sentences that may have a gap of a class for which wanted is true."""
    chances = (lesson.answers.gap_chances * wanted[lesson.answers.gaps.long()]).sum(1)
    return lesson.sentences.sums(chances > POSSIBLE).nonzero()[:, 0]


def spliced(lesson: Lesson, count: int) -> Sentences:
    """At most count sentences of rows. In each, a phrase gives way to another with its label and the same word before it."""
    sentences, answers = lesson.sentences, lesson.answers
    sentence = torch.repeat_interleave(sentences.sizes)
    starts, ends = answers.spans.long().unbind(2)
    rows, slots = ((answers.phrase_chances[..., 0] > SURE) & (ends - starts < sentences.sizes[sentence, None] - 3)).nonzero().unbind(1)
    first, size = sentences.firsts[sentence[rows]], sentences.sizes[sentence[rows]]
    starts, ends = first + 1 + starts[rows, slots], first + 1 + ends[rows, slots]
    kinds = sentences.words[starts - 1].long() << 16 | answers.phrases[rows, slots, 0]

    shuffled = torch.randperm(len(kinds), device=DEVICE)
    hosts = shuffled[kinds[shuffled].argsort(stable=True)]
    guests = hosts.roll(1)
    widths = ends - starts
    sizes = size[hosts] - widths[hosts] + widths[guests]
    fit = ((kinds[hosts] == kinds[guests]) & (widths[guests] > 2) & (sizes <= LONGEST + 2)).nonzero()[:, 0]
    fit = fit[torch.randperm(len(fit), device=DEVICE)[:count]]
    hosts, guests = hosts[fit], guests[fit]
    firsts = torch.stack([first[hosts], starts[guests], ends[hosts]], 1)
    counts = torch.stack([(starts - first)[hosts], widths[guests], (first + size - ends)[hosts]], 1)
    return Sentences(runs(firsts.flatten(), counts.flatten()), sizes[fit])


def reworded(rows: Sentences, source: Sentences, choices: Tensor, most: float) -> Sentences:
    """Takes sentences of the source's rows. In each, up to the share most of the words are drawn from their substitutes."""
    count = len(rows.words)
    shares = (most * (0.25 + 0.75 * torch.rand(len(rows.sizes), device=DEVICE))).repeat_interleave(rows.sizes)
    drawn = choices[rows.words, torch.randint(choices.shape[1], (count,), device=DEVICE)]
    return Sentences(torch.where(sometimes(shares, count), drawn, source.words[rows.words]), rows.sizes)


def hurried(sentences: Sentences, numbers: dict[str, int]) -> Sentences:
    """Some lose their final stop or their commas."""

    def some(share: float, *marks: str) -> Tensor:
        is_mark = torch.isin(
            sentences.words, torch.tensor([numbers.get(mark, -1) for mark in marks], dtype=torch.int32, device=DEVICE)
        )
        has_words = sentences.sizes > sentences.sums(is_mark) + 2
        return is_mark & (sometimes(share, len(has_words)) & has_words).repeat_interleave(sentences.sizes)

    sentences = sentences.keep(~some(NO_COMMAS_SHARE, ","))
    return sentences.keep(~(some(NO_STOP_SHARE, ".", "?", "!") & (sentences.words.roll(-1) == END)))


def without(sentences: Sentences, banned: Sentences, spellings: list[str]) -> Sentences:
    """Leaves out those with just the words of a banned one, in any order or case, and with any figures and punctuation."""
    keys = torch.tensor([hash(word.lower()) >> 24 if word.isalpha() else 0 for word in spellings], device=DEVICE)
    is_banned = torch.isin(sentences.sums(keys[sentences.words]), banned.sums(keys[banned.words]))
    return sentences.take((~is_banned).nonzero()[:, 0])
