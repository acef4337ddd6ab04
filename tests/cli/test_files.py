import pytest

from adapters.cli.files import decode

NAMES = ("Zoë", "Ann™", "★Ann★", "Ñandú", "é", "小明", "ボットの設定", "Иван", "🎲")


@pytest.mark.parametrize("name", NAMES)
def test_a_short_file_reads_the_same_however_it_was_saved(name):
    for text in (f'url = "/home/{name}/a.db"', f'a= "{name}"', f'{{"players": ["{name}"]}}\n'):
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"):
            assert decode(text.encode(encoding)) == text, encoding
