from scripts._page_types import TARGET, Declarations


def test_the_pages_types_are_those_of_the_python():
    committed = TARGET.read_text(encoding="utf-8")
    assert committed == Declarations().written(), "Run python scripts/types."
