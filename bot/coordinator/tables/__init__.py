"""A table's life: opening, seating, setting up, turns and ending."""
