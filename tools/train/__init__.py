"""Training the network that `hard` plays by."""
