"""The drawings: blocks, bags, shelves and travellers. They need a painter, and no widget."""
