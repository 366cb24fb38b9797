"""The two seas, and what stands around each."""
