"""The small network in PyTorch, so that a GPU can train it. engine/internal/parser is its definition."""
