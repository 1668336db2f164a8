"""What play keeps, how it is read, and the working copy that one press changes."""
