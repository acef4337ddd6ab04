import pytest

from bot.coordinator import Coordinator

from .controls import attached


@pytest.fixture(autouse=True)
def record_platforms(monkeypatch):
    attach = Coordinator.attach

    def record(coordinator, platform):
        attached.setdefault(coordinator, {})[platform.name] = platform
        attach(coordinator, platform)

    monkeypatch.setattr(Coordinator, "attach", record)
    yield
    attached.clear()
