"""Plain exhaustive search on core's moves. It prunes nothing, and uses none of the solver."""

from diplomat.core.play import apply, legal_moves


def successors(position):
    return [apply(position, move) for move in legal_moves(position)]


def is_winnable(start, most_positions):
    """True or False, or None if it would take more positions than that."""
    seen, stack = {start[1:]}, [start]  # [1:] leaves out the rules, which are slow to hash
    for _ in range(most_positions):
        position = stack.pop()
        if position.is_won:
            return True
        # Trying foundation moves first finds wins sooner. Every move is still tried.
        for after in sorted(successors(position), key=lambda after: sum(after.foundations)):
            if after[1:] not in seen:
                seen.add(after[1:])
                stack.append(after)
        if not stack:
            return False
    return None


def every_verdict(start, most_positions):
    """For each position that can be reached, whether it can be won. None if there are too many."""
    parents, stack = {start: []}, [start]
    while stack:
        position = stack.pop()
        for after in successors(position):
            if after not in parents:
                stack.append(after)
            parents.setdefault(after, []).append(position)
        if len(parents) > most_positions:
            return None
    verdicts = dict.fromkeys(parents, False)
    stack = [position for position in parents if position.is_won]
    while stack:
        position = stack.pop()
        if not verdicts[position]:
            verdicts[position] = True
            stack += parents[position]
    return verdicts
