"""The solvers that make the files in `bot/ai/data`. Play never imports them."""
