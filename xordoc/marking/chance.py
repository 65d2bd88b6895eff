"""Whether a mistake gives a person's number for a reason, or a slip has landed on it by chance."""

from collections.abc import Iterator
from itertools import product
from math import floor, log10

from xordoc.marking.follow import Walk
from xordoc.marking.intervals import NOISE, middle
from xordoc.marking.mistakes.edits import worked_with
from xordoc.marking.verdicts import blank_sources, reads
from xordoc.marking.working import Key, Working

CUSTOMARY = 4  # the decimals that people keep, whatever they were asked for
NEARER = 8  # how many times nearer than the right line a mistake must come
FAR_NEARER = 40  # the same for a lapse, which has many forms, and where a slip is at work anyway
LUCK = 0.4  # units of the last decimal, within which rounding decides how near it comes
NUDGE = 0.01  # the size of a usual slip
GIVENS_PLACE = 0.1  # from here up, a round difference is more likely a given that was left out


def is_no_accident(without: Walk, with_it: Walk, wrong: list[Key], is_a_lapse: bool) -> bool:
    """Whether one more mistake brings some wrong cell's line far nearer to it.

    Blank lines leave a wide range, into which a slip can fall. And where the mistake gives a single
    cell, no plain slip may account for that cell as well.
    """
    luck = LUCK * 10.0 ** -max(with_it.decimals, CUSTOMARY)
    given = [key for key in wrong if with_it[key].holds and not without[key].holds]
    left = [key for key in wrong if not with_it[key].holds]
    has_slipped = any(_share_a_blank(with_it.working, *pair) for pair in product(given, left))
    if has_slipped and len(given) == 1:
        return False
    times = FAR_NEARER if is_a_lapse or has_slipped else NEARER
    for key in given:
        value = with_it.working.cells[key].value
        right, mistaken = (middle(walk[key].expected) for walk in (without, with_it))
        before, after = abs(right - value), max(abs(mistaken - value), luck)
        # A mistake may differ by one digit of its nature, as when λ·w is left out.
        is_natural = not is_a_lapse and _is_one_digit(abs(right - mistaken), within=NOISE)
        if len(given) == 1 and not is_natural and _one_digit_gives(without, key, before, after):
            return False
        if before > times * after:
            return True
    return False


def _one_digit_gives(walk: Walk, key: Key, gap: float, within: float) -> bool:
    """Whether one wrong digit makes such a gap, in the cell or in a blank line that it reads."""
    factors = (1, *_factors_of_blanks(walk, key))
    return any(_is_one_digit(gap / factor, within / factor) for factor in factors)


def _factors_of_blanks(walk: Walk, key: Key) -> Iterator[float]:
    """What a cell's line multiplies a slip by, for each blank line that it reads."""
    shorthand, known = walk.working.shorthand, walk.known(key.update, key)
    inputs_of_lines, written = reads(shorthand), walk.working.by_update[key.update]
    formula = worked_with(shorthand, walk.habits, key.update)[key.quantity]
    unmoved = middle(walk.expected(key.quantity, formula, known))
    for q in inputs_of_lines[key.quantity]:
        is_a_blank_line = q in inputs_of_lines and q not in written
        if is_a_blank_line:
            low, high = known[q]
            nudged = known | {q: (low + NUDGE, high + NUDGE)}
            moved = abs(middle(walk.expected(key.quantity, formula, nudged)) - unmoved)
            if moved > NOISE:
                yield moved / NUDGE


def _share_a_blank(working: Working, one: Key, other: Key) -> bool:
    """Whether a slip in a line that is not written could have moved both cells."""
    if one.update != other.update:
        return False
    written = frozenset(working.by_update[one.update])
    ours, theirs = (blank_sources(working.shorthand, key.quantity, written) for key in (one, other))
    return any(q in reads(working.shorthand) for q in ours & theirs)


def _is_one_digit(gap: float, within: float) -> bool:
    """
    >>> _is_one_digit(0.04002, 0.0001), _is_one_digit(0.0423, 0.0001), _is_one_digit(0.4, 0.0001)
    (True, False, False)
    """
    return 0 < gap < GIVENS_PLACE and abs(gap - round(gap, -floor(log10(gap)))) <= within
