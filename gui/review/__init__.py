"""The review page: the queue, the view in which a name is decided, and the side panels."""
