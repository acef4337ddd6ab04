"""Each feature's tests are in a folder of its name. A test elsewhere that uses a feature says so."""

import pytest

from bot.features import REGISTERED


def needs(feature):
    """Mark a test, so that it is skipped where that feature has been taken out."""
    return pytest.mark.skipif(feature not in REGISTERED, reason=f"{feature} has been taken out")


def skip_without(feature):
    """Do the same from inside a helper, for every test that calls it."""
    if feature not in REGISTERED:
        pytest.skip(f"{feature} has been taken out")
