"""What is run by hand: benchmarks, long fault runs and screenshots."""
