"""Connects the MCP server and the skill to the agents that are installed, and takes that back."""
