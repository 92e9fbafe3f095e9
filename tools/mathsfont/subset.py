"""Writes templates/scripts/formula.woff, the part of STIX Two Math that a formula can need.

Run it from the top of the repository, with fontTools, after adding a symbol to render/formula/symbols.txt.
"""

import copy
import subprocess
import unicodedata
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

# ASCII, accents, Greek capitals, the radical, and the italic, bold, script and blackboard alphabets.
RANGES = (
    "20-7E,A0,A8,AF,B4,2C6-2DC,300-30C,391-3A9,20D7,2102-2134,221A,"
    "1D400-1D467,1D49C-1D4CF,1D538-1D56B,1D6A8-1D6C0,1D6FC-1D71B,1D7CE-1D7E1"
)
PRIME = 0x2032
WIDE_ACCENTS = {0x2C6: 0x302, 0x2DC: 0x303}

module = subprocess.check_output(["go", "list", "-m", "-f", "{{.Dir}}", "codeberg.org/go-fonts/stix"], text=True)
font = TTFont(Path(module.strip(), "stix2mathregular", "STIXTwoMath-Regular.otf"), recalcTimestamp=False)

# The plain prime is raised already, and Chromium does not take the form for scripts, so that becomes the only one.
glyph_of = dict(font.getBestCmap())
script_prime = glyph_of[PRIME] + ".ssty"
for table in font["cmap"].tables:
    if PRIME in table.cmap:
        table.cmap[PRIME] = script_prime

# Chromium widens only the hat and the tilde that stand alone, so they borrow the wide forms of the combining ones.
variants = font["MATH"].table.MathVariants
wide = dict(zip(variants.HorizGlyphCoverage.glyphs, variants.HorizGlyphConstruction))
for alone, combining in WIDE_ACCENTS.items():
    forms = wide[glyph_of[alone]] = copy.deepcopy(wide[glyph_of[combining]])
    forms.MathGlyphVariantRecord[0].VariantGlyph = glyph_of[alone]
variants.HorizGlyphCoverage.glyphs = sorted(wide, key=font.getGlyphID)
variants.HorizGlyphConstruction = [wide[glyph] for glyph in variants.HorizGlyphCoverage.glyphs]

symbols = Path("render/formula/symbols.txt").read_text(encoding="utf-8")
struck = "".join(unicodedata.normalize("NFC", char + "\u0338")[0] for char in symbols)
subsetter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, desubroutinize=True, name_IDs=[0, 1, 2, 13, 14]))
subsetter.populate(unicodes=subset.parse_unicodes(RANGES), text=symbols + struck)
subsetter.subset(font)
font.flavor = "woff"
font.save("templates/scripts/formula.woff")
