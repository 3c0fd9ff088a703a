"""Whole boards, drawn flat, with a label for every cell."""

import cages
import grounds
import ornaments
import plans
import rulings
from arrays import Dice
from fillings import Filling
from glyphs import Glyphs
from sheets import Sheet


class Drawing:
    """One board of any kind, in one style."""

    def __init__(self, glyphs: Glyphs, dice: Dice) -> None:
        plan = plans.choose(dice)
        scale = dice.weighted((50, 64, 90), (1, 0, 0) if plan.size > 9 else (4, 5, 1) if plan.size > 6 else (1, 2, 3))
        self.sheet = sheet = Sheet(plan, scale, dice.chance(0.4 if plan.is_killer() else 0.55), dice)
        face = glyphs.face(dice)
        tinted_cages = plan.is_killer() and dice.chance(0.2)
        tinted_regions = not tinted_cages and dice.chance(0.2 if plan.box or plan.is_killer() else 0.38)
        tinted_extra = bool(plan.extra) and dice.chance({"diagonals": 0.55, "windows": 0.9, "other": 1}[plan.extra])
        grounds.paint(sheet, tinted_cages, tinted_regions, tinted_extra)
        if plan.extra == "diagonals" and (not tinted_extra or dice.chance(0.1)):
            ornaments.diagonals(sheet)
        if plan.extra == "windows" and (not tinted_extra or dice.chance(0.15)):
            ornaments.window_frames(sheet)
        rulings.rule(sheet, tinted_regions)
        if dice.chance(0.07):
            ornaments.other_rules(sheet, face)
        self.sums = cages.draw(sheet, face, tinted_cages) if plan.is_killer() else None
        self.filling = Filling(sheet, glyphs, self.sums.depth if self.sums else 0)
        density = dice.choice([0, 0, 0.1, 0.4, 0.9] if self.sums else [0.3, 0.35, 0.5, 0.7, 0.9, dice.random()])
        has_lone_clues = plan.is_killer() and (plan.cages == plans.UNCAGED).mean() < 0.2
        self.labels = {
            place: self.filling.fill(place, 0.9 if has_lone_clues and plan.cages[place] == plans.UNCAGED else density)
            for place in plan.places()
        }
        if dice.chance(0.12):
            ornaments.coordinates(sheet, face)
        if dice.chance(0.03):
            ornaments.scribble(sheet)
