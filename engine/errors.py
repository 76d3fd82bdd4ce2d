"""Messages for the user, and the failures that the user can act on."""

import json
from numbers import Real
from typing import Any


class Message:
    """An English template in `str.format`'s syntax, kept apart from its arguments so that it can be translated.

    The template is a literal, which `make translations` finds. An argument is a message, a number, or anything else
    as text, so that it can be sent to another process. Text is never translated, nor read as a template.
    """

    def __init__(self, template: str, *arguments: object) -> None:
        self.template = template
        self.arguments = tuple(each if isinstance(each, Message | Real) else str(each) for each in arguments)

    def __str__(self) -> str:
        return self.template.format(*self.arguments) if self.arguments else self.template

    def to_json(self) -> str:
        """One line, which `from_json` reads."""
        return json.dumps(self, default=lambda message: {message.template: message.arguments})

    @staticmethod
    def from_json(line: str) -> "Message":
        message: Message = json.loads(line, object_pairs_hook=lambda pairs: Message(pairs[0][0], *pairs[0][1]))
        return message


class NaqharaError(Message, Exception):
    """A fault of the input or the environment, whose one-line message is shown as it is. Anything else is our bug."""

    def __reduce__(self) -> tuple[Any, ...]:
        # An exception is otherwise rebuilt from what it was first given, which may be a library's unpicklable error.
        return Exception.__new__, (type(self),), vars(self)


class CancelledError(NaqharaError):
    """Raised by a progress callback to stop the work that calls it."""

    def __init__(self) -> None:
        super().__init__("Cancelled.")


NO_GPU = Message("No such GPU was found, so the CPU is used.")
GPU_FAILED = Message("The GPU failed, so the CPU is used.")
