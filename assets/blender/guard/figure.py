"""Shapes gathered with the bones that move them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import numpy as np

from guard.skeleton import SIDES
from modelling.materials import Material, glowing
from modelling.model import Model
from modelling.shape import Array, Span

Weights = dict[str, float]
Skin = Callable[[Array], Weights]

PLATE = Material("GuardPlate", roughness=0.45)
CLOTH = Material("GuardCloth", roughness=0.85)

WHITE = PLATE.tinted(0.64, 0.64, 0.63)
GREY = PLATE.tinted(0.25, 0.27, 0.31)
DARK = PLATE.tinted(0.085, 0.092, 0.115)
BLACK = PLATE.tinted(0.022, 0.024, 0.03)
NAVY = PLATE.tinted(0.08, 0.13, 0.27)
SUIT = CLOTH.tinted(0.075, 0.088, 0.125)
JOINT = CLOTH.tinted(0.035, 0.038, 0.048)
WEBBING = CLOTH.tinted(0.16, 0.165, 0.175)
GLOW = glowing("GuardGlow", (1, 1, 1), 2)


def rigid(bone: str) -> Skin:
    return lambda _: {bone: 1}


def mixed(first: Weights, second: Weights, share: float) -> Weights:
    return {
        bone: first.get(bone, 0) * (1 - share) + second.get(bone, 0) * share
        for bone in first | second
    }


def chain(lowest: str, *joints: tuple[Span, str]) -> Skin:
    """Hands over to each higher bone in turn, across a span of heights."""

    def weights(point: Array) -> Weights:
        result: Weights = {lowest: 1}
        for span, bone in joints:
            result = mixed(result, {bone: 1}, float(np.interp(point[1], span, (0, 1))))
        return result

    return weights


@dataclass(frozen=True)
class Figure:
    pieces: list[tuple[Skin, Model]] = field(default_factory=list)
    frame: Array = field(default_factory=lambda: np.eye(4))

    def on(self, skin: Skin | str) -> Model:
        """A model whose shapes follow a skin, or one bone."""
        model = Model(frame=self.frame)
        self.pieces.append((rigid(skin) if isinstance(skin, str) else skin, model))
        return model

    def sides(self) -> Iterator[tuple[str, "Figure"]]:
        """Views in which whatever is drawn on the right lands on the named side."""
        for side, sign in SIDES.items():
            yield side, Figure(self.pieces, np.diag([sign, 1, 1, 1.0]))

    def whole(self) -> Model:
        return Model([part for _, model in self.pieces for part in model.parts])

    def weights(self) -> list[Weights]:
        """For each point of `whole`, in order."""
        return [
            skin(point)
            for skin, model in self.pieces
            for _, shape in model.parts
            for point in shape.points
        ]
