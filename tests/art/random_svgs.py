"""Seeded SVGs that mix all that our reader draws with some that it does not, and how it and resvg draw them.

Run as a module with two numbers, it tries that range of seeds and prints those that differ.
"""

import base64
import io
import random
import sys

import resvg_py
from PIL import Image, ImageChops, ImageFilter

from kitgen.art.bitmaps import read_bitmap
from kitgen.art.svg.links import SvgFile
from kitgen.art.svg.reader import read_shapes
from kitgen.model.face import Face, Path, flattened
from kitgen.model.sizes import Size
from tests.writers.rendering import render

SCALE = 6
COLORS = ["red", "#00f", "#0a06", "rgb(250,200,0)", "black", "white", "currentColor", "hsl(180,100%,30%)"]
ASPECTS = ["none", "xMinYMax", "xMaxYMid slice", "xMidYMid meet"]
UNITS = ["userSpaceOnUse", "objectBoundingBox"]
TRANSFORMS = ["rotate(25 20 20)", "scale(.7 1.1)", "translate(5,-3)", "skewX(20)", "matrix(-1 0 0 1 40 0)"]
SETTINGS = {
    "fill": [*COLORS, "none", "url(#gradient)", "url(#gradient)", "url(#borrowed)", "url(#pattern)"],
    "stroke": [*COLORS, *COLORS, "none", "url(#gradient)"],
    "color": ["purple", "green"],
    "stroke-width": ["3", "5", "8%", "1mm", "0"],
    "stroke-linejoin": ["miter", "round", "bevel"],
    "stroke-linecap": ["butt", "round", "square"],
    "stroke-miterlimit": ["1", "2", "20"],
    "stroke-dasharray": ["none", "9", "12 7 9"],
    "stroke-dashoffset": ["4", "-13"],
    "fill-rule": ["evenodd", "nonzero"],
    "clip-rule": ["evenodd", "nonzero"],
    "opacity": [".5", "1"],
    "fill-opacity": [".4"],
    "stroke-opacity": [".6"],
    "paint-order": ["stroke", "markers fill"],
    "transform": TRANSFORMS,
    "clip-path": ["url(#clip)"],
    "mask": ["url(#mask)"],
    "class": ["a", "b", "a b"],
    "overflow": ["visible", "hidden"],
}
RARE_SETTINGS = {
    "display": ["none"],
    "visibility": ["hidden", "visible"],
    "systemLanguage": ["de", "en-GB, fr"],
    "requiredExtensions": ["x"],
    "transform-origin": ["center"],
    "filter": ["blur(2)"],
    "style": ["mix-blend-mode:multiply", "fill:teal", "stroke:navy;stroke-width:4"],
}
REFERENCES = ("clip-path", "mask", "class", "fill", "stroke")


def _png():
    file = io.BytesIO()
    picture = Image.new("RGB", (40, 80), "red")
    picture.paste(Image.linear_gradient("L").resize((40, 80)))
    picture.save(file, "PNG")
    return "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()


class _Writer:
    def __init__(self, seed):
        self.chance = random.Random(seed)

    def some(self, options, likelihood=0.5):
        chosen = [name for name in options if self.chance.random() < likelihood]
        return "".join(f' {name}="{self.chance.choice(options[name])}"' for name in chosen)

    def settings(self, without=()):
        usual = {name: values for name, values in SETTINGS.items() if name not in without}
        return self.some(usual, 0.13) + self.some(RARE_SETTINGS, 0.012)

    def points(self, count):
        return " ".join(str(self.chance.randint(2, 38)) for _ in range(2 * count))

    def shape(self, settings):
        x, y, width, height = (self.chance.randint(6, 24) for _ in range(4))
        radii = self.some({"rx": ["4", "30"], "ry": ["7", "10%"]}, 0.3)
        return self.chance.choice(
            [
                f'<rect x="{x}" y="{y}" width="{width}" height="{height * 3}%"{radii}{settings}/>',
                f'<circle cx="{x}" cy="{y}" r="{width}"{settings}/>',
                f'<ellipse cx="{x}" cy="{y}" rx="{width}" ry="{height}"{settings}/>',
                f'<line x1="{x}" y1="{y}" x2="{width}" y2="35"{settings}/>',
                f'<path d="M{x} {y}h0M{width} 30zM5 5L{self.points(1)}"{settings}/>',
                f'<polygon points="{self.points(5)}"{settings}/>',
                f'<polyline points="{self.points(4)}"{settings}/>',
                f'<path d="M{x} {y}q15 -9 {width} 9A9 14 20 1 0 5 35z"{settings}/>',
                f'<path d="M3 3H37V37H3zM{self.points(3)}z"{settings}/>',
            ]
        )

    def element(self, depth=0):
        kind = self.chance.choice(["shape"] * 6 + ["use", "image"] + ["g", "g", "switch", "svg"] * (depth < 2))
        frame = self.some({"x": ["5", "-10%"], "y": ["8"], "width": ["25", "50%"], "height": ["30"]}, 0.7)
        if kind == "use":
            frame = frame.replace("%", "")  # resvg measures a symbol's percentages against the symbol itself
        aspect = self.some({"preserveAspectRatio": ASPECTS})
        if kind == "shape":
            return self.shape(self.settings())
        if kind == "use":
            return f'<use href="#{self.chance.choice(["symbol", "part"])}"{frame}{self.settings()}/>'
        if kind == "image":
            return f'<image href="{_png()}"{frame}{aspect}{self.settings()}/>'
        own = frame + aspect + self.some({"viewBox": ["0 0 40 40", "5 5 30 20"]}) if kind == "svg" else ""
        return f"<{kind}{own}{self.settings()}>{self.element(depth + 1)}{self.element(depth + 1)}</{kind}>"

    def gradient(self):
        tag = self.chance.choice(["linearGradient", "radialGradient"])
        places = {"x1": ["20%"], "y2": ["70%"], "cx": ["30%"], "r": ["70%"], "fr": ["10%"], "gradientUnits": UNITS}
        own = self.some(places | {"gradientTransform": ["rotate(20)", "scale(1 .6)"]}, 0.4)
        own += self.some({"spreadMethod": ["reflect"], "fx": ["40%"]}, 0.08)
        offsets = sorted(self.chance.sample(["0", ".2", ".55", ".8", "1"], self.chance.randint(1, 3)))
        paint = {"stop-color": COLORS, "stop-opacity": ["0", ".5", "1", "1"]}
        stops = "".join(f'<stop offset="{offset}"{self.some(paint, 0.8)}/>' for offset in offsets)
        # It has a transform of its own, since resvg fails to borrow one.
        borrowed = (
            f'<radialGradient id="borrowed" href="#gradient" gradientTransform="scale(.9)"{self.some(places, 0.2)}/>'
        )
        return f'<{tag} id="gradient"{own}>{stops}</{tag}>{borrowed}'

    def region(self, units):
        """The settings and content of a clip path or a mask."""
        if self.chance.random() < 0.2:
            return f' {units}="objectBoundingBox"><circle cx=".4" cy=".5" r=".5" fill="white"/>'
        own = {"clip-rule": ["evenodd"], "fill-rule": ["evenodd"], "transform": TRANSFORMS}
        shapes = [self.shape(' fill="white"' + self.some(own)) for _ in range(self.chance.choice([1, 1, 2]))]
        return f"{self.some(own, 0.15)}>{''.join(shapes)}"

    def document(self):
        mask = self.some({"maskUnits": UNITS[:1], "x": ["20%"], "height": ["70%"], "mask-type": ["alpha"]})
        symbol = self.some({"viewBox": ["0 0 40 40"], "preserveAspectRatio": ASPECTS, "x": ["4"], "width": ["9"]}, 0.4)
        tile = self.some({"x": ["4"], "viewBox": ["0 0 40 40"], "patternTransform": ["translate(3 2)"]})
        return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"{self.some({"stroke": ["navy"]})}
            stroke-width="3"{self.some({"opacity": [".6"], "fill": COLORS, "color": ["teal"]}, 0.2)}>
            <style>.a {{ fill: orange }} g > .b {{ stroke: green }} g .a.b {{ opacity: .5 }}</style>
            <defs>{self.gradient()}<g id="part">{self.shape(self.settings())}</g></defs>
            <clipPath id="clip"{self.region("clipPathUnits")}</clipPath>
            <mask id="mask"{mask}{self.region("maskContentUnits")}</mask>
            <pattern id="pattern" patternUnits="userSpaceOnUse" width="20" height="20"{tile}>
                {self.shape(self.settings(without=REFERENCES))}</pattern>
            <symbol id="symbol"{symbol}{self.settings()}>{self.shape(self.settings())}</symbol>
            {self.element()}{self.element()}</svg>"""


def random_svg(seed):
    return _Writer(seed).document()


def read_ours(text):
    return read_shapes(SvgFile(text.encode(), "a.svg", lambda data: read_bitmap(data, "a.png", None)))


def by_resvg(text):
    png = resvg_py.svg_to_bytes(
        text, width=40 * SCALE, background="white", skip_system_fonts=True, dpi=96, languages=["en"]
    )
    return Image.open(io.BytesIO(png)).convert("RGB")


def differing_pixels(one, other):
    """Two renderers never agree on the pixels along an edge, so a difference counts only where it is 3 pixels wide."""
    red, green, blue = ImageChops.difference(one, other).split()
    marked = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda level: 255 * (level > 24))
    return marked.filter(ImageFilter.BoxBlur(1)).histogram()[255]


def difference(text):
    """None for a picture that our reader leaves to resvg."""
    svg = read_ours(text)
    if svg.inexact:
        return None
    differing = differing_pixels(render(Face(Size(40, 40), tuple(svg.ops)), SCALE), by_resvg(text))
    # Where the first and last dash of a loop meet at a corner, resvg joins them and PDFium does not.
    has_dashes = any(isinstance(op, Path) and op.stroke and op.stroke.dash for op, _ in flattened(svg.ops))
    return max(0, differing - 100) if has_dashes else differing


if __name__ == "__main__":
    found = {seed: difference(random_svg(seed)) for seed in range(int(sys.argv[1]), int(sys.argv[2]))}
    print(f"{sum(pixels is not None for pixels in found.values())} drawn by our reader. Differing pixels, by seed:")
    print({seed: pixels for seed, pixels in found.items() if pixels})
