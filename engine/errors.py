"""Messages for the user, and the failures that the user can act on."""


class Message:
    """An English template in `str.format`'s syntax, kept apart from its arguments so that it can be translated.

    An argument may itself be a message. Any other is shown as it is.
    """

    def __init__(self, template: str, *arguments: object) -> None:
        self.template, self.arguments = template, arguments

    def __str__(self) -> str:
        return self.template.format(*self.arguments) if self.arguments else self.template


class NaqharaError(Message, Exception):
    """A fault of the input or the environment, whose one-line message is shown as it is. Anything else is our bug."""


class CancelledError(NaqharaError):
    """Raised by a progress callback to stop the work that calls it."""

    def __init__(self) -> None:
        super().__init__("Cancelled.")
