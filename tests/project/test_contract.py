from tools import contract


def test_the_pages_routes_and_types_are_those_of_todays_operations():
    for path, text in contract.files().items():
        assert path.read_text() == text, "run `python -m tools.contract`"
