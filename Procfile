worker: python -m adapters.cli run
