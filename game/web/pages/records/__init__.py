"""The ledger, and moving records to another device."""
