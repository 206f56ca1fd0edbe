"""Runs real coding agents against a scripted model, and checks what Sessionette makes of it."""
