"""Requests and their routing, the one way to change a table, clocks and deadlines."""
