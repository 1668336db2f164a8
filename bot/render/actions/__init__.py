"""Defines a type for what each button, menu and form does. Rendering creates these, and routing reads them."""
