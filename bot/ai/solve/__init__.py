"""The solvers that make the files in `bot/ai/hard/data`. Play never imports them."""
