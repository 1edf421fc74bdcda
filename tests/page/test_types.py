from scripts._page_types import files


def test_the_pages_types_and_choices_are_those_of_the_python():
    for path, text in files().items():
        assert path.read_text(encoding="utf-8") == text, "Run python scripts/types."
