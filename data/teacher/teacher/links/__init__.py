"""A second teacher, which links each *PRO* of a tree to its controller. Empty-node recovery learns from its choices."""
