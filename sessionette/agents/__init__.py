"""What runs inside an agent: the MCP server, the skill and the terminal hook."""
