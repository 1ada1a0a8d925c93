import pytest

from diplomat.coach.deals.catalogue import listed_deals
from diplomat.core.rules import find_rules


def test_a_grade_is_listed_one_number_a_line(cli):
    assert cli("deals", "--grade", "Gentle").out.split("\n")[:-1] == listed_deals(
        find_rules(), "gentle"
    )
    hard = cli("deals", "--grade", "hard", "--game", "St Helena").out.split()
    assert hard == listed_deals(find_rules("forty-thieves"), "hard")


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["tough"], "'tough' is not a grade"), (["gentle", "-g", "colorado"], "no gentle deals")],
)
def test_a_grade_that_there_is_not_is_refused(cli, options, cause):
    ran = cli("deals", "--grade", *options)
    assert (ran.code, ran.out, cause in ran.err) == (2, "", True)
