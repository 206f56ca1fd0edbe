"""What stands in a redacted copy for a name or a secret.

A marker's brackets are no glob and end no word, so a copy yields the same edits and commits.
"""

MARKER = r"\[(?:user|host|email|phone|redacted:[\w.-]+)\]"
