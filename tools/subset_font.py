"""Cut Noto Sans CJK SC down to the fonts that draw Chinese labels in the lessons.

    python tools/subset_font.py NotoSansCJK-Regular.ttc
    python tools/subset_font.py NotoSansCJK-Bold.ttc

Debian's fonts-noto-cjk has the source fonts. Each result replaces the one in nbutils/plots/fonts.
"""

import argparse
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

FAMILY = "Noto Sans CJK SC"
FONTS = Path(__file__).parents[1] / "nbutils/plots/fonts"
FILE_OF_WEIGHT = {400: "NotoSansSC-subset.otf", 700: "NotoSansSC-Bold-subset.otf"}
LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x100)]
PUNCTUATION = [*range(0x2010, 0x2027), *range(0x3000, 0x3040), *range(0xFF01, 0xFF61)]


def gb2312() -> list[int]:
    """The code points of GB2312: 6,763 everyday Chinese characters, and some symbols."""
    pairs = (bytes([row, cell]) for row in range(0xA1, 0xF8) for cell in range(0xA1, 0xFF))
    characters = (pair.decode("gb2312", errors="replace") for pair in pairs)
    return [ord(character) for character in characters if "\ufffd" not in character]


def simplified_chinese(source: Path) -> TTFont:
    """Pick the simplified Chinese font out of a .ttc collection, or open a single .otf."""
    fonts = TTCollection(source).fonts if source.suffix == ".ttc" else [TTFont(source)]
    for font in fonts:
        if font["name"].getDebugName(1) == FAMILY:
            return font
    raise SystemExit(f"{source} does not hold {FAMILY}.")


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the lessons' Chinese font.")
    parser.add_argument("source", type=Path, help="the Regular or the Bold weight of Noto Sans CJK")
    font = simplified_chinese(parser.parse_args().source)
    # name_IDs keeps the copyright and licence inside the font.
    options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=gb2312() + LATIN + PUNCTUATION)
    subsetter.subset(font)
    font.recalcTimestamp = False  # the same source gives the same bytes
    target = FONTS / FILE_OF_WEIGHT[font["OS/2"].usWeightClass]
    font.save(target)
    print(f"{target}: {len(font.getBestCmap()):,} characters, {target.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
