"""The tools of the three extensions, and how a call of one ended."""

import re

from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.blocks import BlockConversation
from sessionette_ingest.readers.building import argument, by_tool, finish_call
from sessionette_ingest.readers.cline.tasks import edits
from sessionette_ingest.records import Kind, Status, ToolCall

_CATEGORIES = by_tool(
    {
        "shell": "execute_command",
        "read": "read_file",
        "edit": "write_to_file write_file replace_in_file apply_diff apply_patch insert_content "
        "search_and_replace search_replace edit edit_file fast_edit_file delete_file new_rule",
        "search": "search_files list_files list_code_definition_names codebase_search",
        "web": "browser_action web_fetch web_search inspect_site",
        "agent": "new_task use_subagents",
        "mcp": "use_mcp_tool access_mcp_resource",
        "other": "switch_mode fetch_instructions update_todo_list run_slash_command use_skill "
        "generate_image generate_explanation load_mcp_documentation report_bug",
    }
)
# These only carry words to the person.
TALK: dict[str, Kind] = {
    **dict.fromkeys(("attempt_completion", "ask_followup_question", "act_mode_respond"), "reply"),
    **dict.fromkeys(("plan_mode_respond", "plan_mode_response"), "reply"),
    **dict.fromkeys(("condense", "summarize_task"), "summary"),
}
NAMES = frozenset((*_CATEGORIES, *TALK))

_DECLINED = re.compile(
    r"The user denied this operation|Changes were rejected by the user|Skipping tool \["
    r"|Access to .* is blocked by the \.\w+ignore|Tool \[.*\] was interrupted and not executed"
    r'|Command execution blocked|\{"status":\s*"(?:denied"|error",\s*"type":\s*"access_denied")'
    r"|<files>\s*<file><path>.*</path><status>Denied by user"
)
_FAILED = re.compile(
    r"The tool execution failed|Tool \[\w+\] was not executed|Unable to apply diff|Error\b"
    r'|Missing value for required|<error_details>|File does not exist at|No match found|\{"status":'
    r'\s*"error"|<files>\s*(?:<file><path>.*</path>)?<error>|File: .*\nError: '
)
_INTERRUPTED = "Task was interrupted before this tool call could be completed"
_EXIT = re.compile(r"(?:Exit code:|exit code) (-?\d{1,10})")
_FEEDBACK = re.compile(r"(?:feedback|context):\s*<feedback>\n?(.*?)\n?</feedback>", re.DOTALL)


class TaskConversation(BlockConversation):
    """What the two accounts of a task share."""

    categories = _CATEGORIES
    file_actions = {
        **{tool: "edit" for tool, category in _CATEGORIES.items() if category == "edit"},
        **dict.fromkeys(("write_to_file", "write_file", "new_rule"), "write"),
        "read_file": "read",
        "delete_file": "delete",
    }
    mcp_names = r"mcp[_-]|.+0mcp0"

    def describe(self, call: ToolCall) -> None:
        super().describe(call)
        edits.describe(call, self.session.cwd)
        call.call_id = call.call_id or call.key


def finish(call: ToolCall, output: str, is_flagged: bool = False) -> None:
    """Record a result. Mostly its opening words alone say how the call ended."""
    status: Status = "ok"
    is_file_text = call.category == "read" and output.startswith("Error")
    if _DECLINED.match(output):
        status = "denied"
    elif output.startswith(_INTERRUPTED):
        status, call.files = "unknown", {}
    elif is_flagged or (_FAILED.match(output) and not is_file_text):
        status = "error"
    ending = _EXIT.search(output.partition("Output:")[0][:1000]) if call.command else None
    if call.command and output.startswith("Command is still running"):
        status, ending = "unknown", None
    finish_call(call, output, status, None, int(ending[1]) if ending else None)
    if call.category != "edit":
        return
    if status != "ok" or "unable to apply all diff parts" in output.lower():
        call.patch = {}
    elif output.startswith("No changes needed"):
        call.files, call.patch = {}, {}
    elif re.search(r'<operation>created<|"operation":\s*"created"', output[:1000]):
        call.files = dict.fromkeys(call.files, "add")


def feedback_in(output: str) -> str:
    """Return what the person typed when approving or refusing a call."""
    found = _FEEDBACK.search(output)
    return found[1] if found else argument(jsonl.loads_or_text(output), "feedback") or ""
