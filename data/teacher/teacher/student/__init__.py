"""The small network in PyTorch, so that a GPU can teach it far more than the trainer in Go has time for."""
