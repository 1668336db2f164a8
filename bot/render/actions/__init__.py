"""Defines the actions. An action says what a button, menu or form does, and is stored in that control's id."""
