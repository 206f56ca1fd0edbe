"""Writes the invented sessions that `queries/chinese*.tsv` are about, as Claude Code would."""

import csv
import json
from pathlib import Path

import click


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    """Add them to FOLDER, beside any other transcripts that they are to be found among."""
    folder.mkdir(parents=True, exist_ok=True)
    table = Path(__file__).with_suffix(".tsv").read_text("utf-8").splitlines()
    for row in csv.DictReader(table, delimiter="\t"):
        lines = (
            {
                "type": role,
                "sessionId": row["session"],
                "uuid": f"{row['session']}-{role}",
                "cwd": "/work/shop",
                "timestamp": "2026-01-01T10:00:00Z",
                "message": {"role": role, "content": [{"type": "text", "text": row[column]}]},
            }
            for role, column in (("user", "prompt"), ("assistant", "reply"))
        )
        text = "".join(f"{json.dumps(line)}\n" for line in lines)
        (folder / f"{row['session']}.jsonl").write_text(text, "utf-8")


if __name__ == "__main__":
    main()
