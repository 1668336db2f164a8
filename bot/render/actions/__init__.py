"""What each button, menu and form does, as a type that rendering and routing share."""
