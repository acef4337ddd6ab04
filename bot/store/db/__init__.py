"""The two drivers, behind one interface, and the schema."""
