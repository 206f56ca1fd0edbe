"""What the data exports of claude.ai and ChatGPT have in common."""
