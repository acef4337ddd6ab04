"""Ratings, seasons, achievements and leaderboards."""
