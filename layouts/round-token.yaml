# A round counter, alike on both sides. It reads name, and any of color, image, icon and value.
size: 25x25mm
cut: circle
safe: 1.5mm
front: {id: front, use: piece-face, with: {shape: circle}}
back: {id: back, use: piece-face, with: {shape: circle}}
