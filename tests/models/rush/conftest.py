import pytest


@pytest.fixture
def typing(monkeypatch):
    """Lines for input() to return, or exceptions for it to raise; then the end of input."""

    def type_in(*lines):
        waiting = list(lines)

        def read(_prompt=""):
            line = waiting.pop(0) if waiting else EOFError()
            if isinstance(line, BaseException):
                raise line
            return line

        monkeypatch.setattr("builtins.input", read)

    return type_in
