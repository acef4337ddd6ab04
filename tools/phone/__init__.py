"""Tools for judging the screens as they look on a phone."""
