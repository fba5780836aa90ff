"""Shapes, materials and glTF export, in glTF axes: metres, +Y up, -Z forward."""
