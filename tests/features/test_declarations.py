"""What each feature declares of itself is true."""

from pathlib import Path

import grimp
import pytest

import bot.features
from bot.coordinator.core.feature import Feature, combine
from bot.coordinator.core.hooks import Hook
from bot.features import REGISTERED


@pytest.fixture(scope="module")
def imports():
    return grimp.build_graph("bot", "adapters", cache_dir=None)


def used_by(imports, package):
    return {
        name
        for name in REGISTERED
        if package != f"bot.features.{name}"
        and imports.direct_import_exists(importer=package, imported=f"bot.features.{name}", as_packages=True)
    }


def test_every_folder_is_registered():
    folders = {path.parent.name for path in Path(bot.features.__file__).parent.glob("*/__init__.py")}
    assert folders == REGISTERED.keys()


def test_a_feature_imports_just_those_that_it_needs(imports):
    assert {name: used_by(imports, f"bot.features.{name}") for name in REGISTERED} == {
        name: set(feature.needs) for name, feature in REGISTERED.items()
    }


@pytest.mark.parametrize("adapter", ["discord", "telegram", "terminal", "common"])
def test_no_adapter_imports_a_feature(imports, adapter):
    assert used_by(imports, f"adapters.{adapter}") == set()


def test_listeners_run_in_the_declared_order_and_a_missing_need_is_refused():
    hook, features = Hook(), {"a": Feature(after=["b", "absent"]), "b": Feature()}
    for name, feature in features.items():
        feature.on(hook)(name)
    assert combine(Feature(), features)[hook] == ["b", "a"]
    with pytest.raises(AssertionError, match="a needs"):
        combine(Feature(), {"a": Feature(needs=["b"])})
