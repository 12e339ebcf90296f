"""The `pcalesson` command: the server's settings, the learner's copy, and progress reports."""
