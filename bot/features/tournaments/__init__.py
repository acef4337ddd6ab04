"""Tournaments. Each is a record of its own, and its heats are tables that it has arranged."""

from bot.coordinator.core.feature import Feature

from . import (
    champions,
    changing,
    entering,
    exporting,
    hosting,
    moderating,
    presenting,
    samples,
    series,
    stepping,
    upkeep,
)

feature = Feature(
    *(hosting.feature, entering.feature, stepping.feature, presenting.feature),
    *(moderating.feature, exporting.feature, upkeep.feature, samples.feature),
    *(changing.feature, series.feature, champions.feature),
    rows=[champions.ROWS],
    needs=["chips", "moderation", "operator", "privacy", "records", "scores"],
    after=["moderation", "operator"],
)
