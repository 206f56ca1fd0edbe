"""Keep, search and explore coding-agent transcripts."""
