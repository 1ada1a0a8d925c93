"""The numbers that the kernels and their front agree on."""

KING = 13
RANKS = KING + 1
MAX_ROWS = 20
MAX_CARDS = 104
MAX_FOUNDATIONS = 8
MAX_PASSES = 21
WASTE, STOCK = MAX_ROWS, MAX_ROWS + 1
PILES = MAX_ROWS + 2

# A card is 4 * rank + suit, as in core, so a set of cards is a 64-bit mask.
FACES = 64
NO_CARD = 0
CLUBS_MASK = sum(1 << 4 * rank for rank in range(1, KING + 1))
WORD = 8
"""Cards are copied this many at a time, so their arrays have as much room to spare."""

BUILD_ANY, BUILD_SUIT, BUILD_ALTERNATE, BUILD_NONE = range(4)
REFILL_NONE, REFILL_WASTE, REFILL_WASTE_OR_STOCK = range(3)

# A move is its kind, source, target and count, in five bits each.
NO_MOVE = 0
DRAW, REDEAL, TO_ROW, TO_FOUNDATION = range(1, 5)
FIELD_BITS = 5
FIELD = (1 << FIELD_BITS) - 1
MAX_MOVES = 512
MAX_STEPS = 1024
"""Of one move, the digging before it and the safe moves after it."""

# How a search stands.
PAUSED, WON, EXHAUSTED, FULL = range(4)

# The fair player and its network.
MOST_PLAN_NODES = 4096
LANES = 32
MAX_FACTS = 3 * MAX_CARDS + 200
SHARE_SLOTS = 512

# The packing game.
PACKED_ROWS = 13
PACKED_WASTE, PACKED_STOCK = PACKED_ROWS, PACKED_ROWS + 1
SIZES_BITS = 60
"""For the sizes of all the rows."""
WORK_PER_NODE = 6
"""Its steps that take about as long as one node of the search for a win."""
MOST_TRIES = 400
MOST_CHILDREN = 2 * (PACKED_ROWS + 1) * (MOST_TRIES + 1) + 1
