"""The setup's messages."""
