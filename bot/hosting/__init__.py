"""What a host runs: the bot itself, and the doctor."""
