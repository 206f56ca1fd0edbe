"""The MCP server: the library's reading functions, as tools for an agent."""
