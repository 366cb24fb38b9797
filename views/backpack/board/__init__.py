"""The widgets of the board: the storeroom, the party, and the blocks that move between them."""
