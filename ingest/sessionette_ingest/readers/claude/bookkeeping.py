"""The types of the records that are not part of a conversation."""

# Known, and of no use to the archive. Anything else is counted as an unknown type.
IGNORED_TYPES = frozenset(
    """agent-name agent-setting api-request api-request-blob api-request-route api-request-shape
    atis-latch attribution-snapshot bridge-session call-started content-replacement
    file-history-delta file-history-snapshot fork-context-ref frame-link history-suppression mode
    permission-mode session-owner tag tools-used""".split()
)

ALL_TYPES = IGNORED_TYPES | frozenset(
    """ai-title continued-in cost-state custom-title last-prompt pr-link queue-operation relocated
    summary worktree-state""".split()
)
