"""One ping when the next game opens."""
