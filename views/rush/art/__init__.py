"""How the school and all that is in it look. Nothing here knows a widget or a camera."""
