"""What is offered to other programs. Names may be added here, and never taken away."""

import inspect
import json
import pkgutil
import re
from importlib import import_module
from pathlib import Path

OFFERED = {
    "adapters.cli": "main",
    "bot.rules": "BadOption BadRecord Game Move Record Refusal Replay Rules SeatView Step View apply begin"
    " legal_moves make_rules parse_move read_record replay seal spell stream verify",
}

RELEASED = json.loads((Path(__file__).parent / "released_names.json").read_text("utf-8"))


def test_every_name_that_a_release_exposed_can_still_be_imported():
    for module, names in RELEASED["names"].items():
        exec(f"from {module} import {', '.join(names.split())}", {})


def test_what_a_release_offered_takes_the_same_arguments():
    for name, released in RELEASED["signatures"].items():
        parameters = inspect.signature(
            pkgutil.resolve_name(":".join(name.rsplit(".", 1)))
        ).parameters.values()
        now = [each.name + "=" * (each.default is not each.empty) for each in parameters]
        assert now[: len(released.split())] == released.split(), name
        assert all(each.endswith("=") for each in now[len(released.split()) :]), name


def test_each_package_offers_what_it_promised_and_no_more():
    for root in ("bot", "adapters"):
        found = pkgutil.iter_modules(import_module(root).__path__, f"{root}.")
        for name in (root, *(module.name for module in found)):
            package = import_module(name)
            assert package.__all__ == OFFERED.get(name, "").split()
            assert all(hasattr(package, offered) for offered in package.__all__)


def test_the_example_in_the_docs_runs(capsys):
    page = (Path(__file__).parents[1] / "docs/development.md").read_text("utf-8")
    exec(re.search(r"(?s)```python\n(.*?)```", page)[1], {})
    assert capsys.readouterr().out.startswith("['1x1', '2x1', '2x5', ")
