"""The `program` column of `tool_calls`."""

from sessionette_ingest.archive.derived.base import Changes, Derived
from sessionette_ingest.archive.programs import program


class Programs(Derived):
    """Names the program that each shell command ran."""

    outputs = {"tool_calls": "id, program"}

    def refresh(self, changes: Changes) -> None:
        """Do nothing, because the parsers fill the column in every row that they prepare."""

    def rebuild(self, changes: Changes) -> None:
        calls = changes.connection.execute("select id, command, program from tool_calls")
        wrong = [
            (name, call_id)
            for call_id, command, stored in calls
            if (name := program(command or "")) != stored
        ]
        changes.connection.executemany("update tool_calls set program = ? where id = ?", wrong)
