import torch
from transformers import GPT2Config, GPT2Model

from teacher import writer
from teacher.machine import DEVICE


def toy():
    torch.manual_seed(0)
    return GPT2Model(GPT2Config(vocab_size=50, n_embd=16, n_layer=2, n_head=2, initializer_range=0.5, bos_token_id=0, eos_token_id=0)).eval()


def test_the_writer_draws_what_the_library_finds_likeliest(monkeypatch):
    monkeypatch.setattr(writer, "LEAST_CHANCE", 1)
    model = toy().to(DEVICE)
    pieces = writer.go_on(model, torch.tensor([[0, 7, 9] + [-1] * (writer.PROMPT - 3)], device=DEVICE))[0]
    likeliest = (model(pieces[None]).last_hidden_state[0] @ model.wte.weight.T).argmax(1)
    assert pieces.tolist() == [0, 7, 9, *likeliest[2:-1].tolist()]


def test_an_unfinished_sentence_is_left_out():
    assert writer.passages(toy().to(DEVICE), [[1], []], lambda _: ['A title\n"Go." He went to', "No end"]) == 'A title\n\n"Go."\n\n'
