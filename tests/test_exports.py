"""What is offered to other programs. Names may be added here, and never taken away."""

import pkgutil
import re
from importlib import import_module
from pathlib import Path

OFFERED = {
    "adapters.cli": "main",
    "bot.rules": "BadOption BadRecord Game Move Record Refusal Replay Rules SeatView Step View apply begin"
    " legal_moves make_rules parse_move read_record replay seal spell stream verify",
}


def test_each_package_offers_what_it_promised_and_no_more():
    for root in ("bot", "adapters"):
        found = pkgutil.iter_modules(import_module(root).__path__, f"{root}.")
        for name in (root, *(module.name for module in found)):
            package = import_module(name)
            offered = getattr(package, "__all__", [])
            assert offered == OFFERED.get(name, "").split()
            assert all(hasattr(package, each) for each in offered)


def test_the_example_in_the_docs_runs(capsys):
    page = (Path(__file__).parents[1] / "docs/development.md").read_text("utf-8")
    exec(re.search(r"(?s)```python\n(.*?)```", page)[1], {})
    assert capsys.readouterr().out.startswith("['1x1', '2x1', '2x5', ")
