"""The teacher: a pretrained encoder, fine-tuned to parse, whose trees the small network learns from."""
