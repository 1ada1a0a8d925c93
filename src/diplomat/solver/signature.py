"""What tells one behaviour of the solver and the fair player from another."""

SIGNATURE = "11ff93bd"
"""A digest of their play on fixed deals, which a test works out. What they judged is stored with
it, so that the results of two versions are never mixed."""
