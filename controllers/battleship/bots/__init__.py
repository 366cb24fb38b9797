"""A user's bot in the window: watching it, playing against it, and asking before it is run."""
