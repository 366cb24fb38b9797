"""What each command of ``recess`` accepts and does."""
