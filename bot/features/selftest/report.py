"""What a self-test has found. It is for the operator, in English like the log, and names nobody."""

from typing import Literal

from msgspec import Struct

Outcome = Literal["passed", "failed", "skipped"]
REST = "The rest"  # A line of this name says that the test ended early.


class Line(Struct, frozen=True):
    name: str
    outcome: Outcome
    detail: str = ""

    def __str__(self) -> str:
        word = self.outcome.upper() if self.outcome == "failed" else self.outcome
        return f"{word:8}{self.name}" + (f": {self.detail}" if self.detail else "")


STOPPED = Line(REST, "skipped", "the test was stopped")


class Progress(Struct):
    lines: list[Line] = []
    notices: list[str] = []  # These are for the terminal alone, since they hold the code.
    finished: bool = False
    refusal: str = ""

    def passed(self, name: str, detail: str = "") -> None:
        self._add(Line(name, "passed", detail))

    def failed(self, name: str, why: str, advice: str = "") -> None:
        self._add(Line(name, "failed", f"{why.removesuffix('.')}. {advice}".strip()))

    def skipped(self, name: str, why: str) -> None:
        self._add(Line(name, "skipped", why))

    def stopped(self) -> None:
        self._add(STOPPED)

    def has_failed(self, name: str) -> bool:
        return any(line.name == name and line.outcome == "failed" for line in self.lines)

    def _add(self, line: Line) -> None:
        """A name has one line. Its first failure stands, whatever follows."""
        earlier = next((n for n, each in enumerate(self.lines) if each.name == line.name), None)
        if earlier is None:
            self.lines.append(line)
        elif line.outcome == "failed" and not self.has_failed(line.name):
            self.lines[earlier] = line
