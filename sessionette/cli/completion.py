"""`sessionette completion`: prints the script that makes Tab complete our commands."""

import click

from sessionette.cli import common, headings


@headings.command("completion")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@common.unused_db_option
def command(shell: str) -> None:
    """Print the script that makes Tab work in your shell.

    Tab then completes commands, options, session ids, workspaces, canned queries and more. To
    switch it on, add your shell's line to its file, and open a new terminal.

    \b
    ~/.bashrc                   eval "$(sessionette completion bash)"
    ~/.zshrc, after compinit    eval "$(sessionette completion zsh)"
    ~/.config/fish/config.fish  sessionette completion fish | source
    """
    from click.shell_completion import shell_complete

    program = click.get_current_context().find_root().command
    shell_complete(program, {}, "sessionette", "_SESSIONETTE_COMPLETE", f"{shell}_source")
