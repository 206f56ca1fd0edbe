"""A model server on loopback that plays a script and keeps a ledger of what it charged."""
