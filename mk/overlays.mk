# The moments shown in docs/overlays.md.
FIGURE_OPTIONS_overlay-solver := --time liftoff:5+0.2
FIGURE_OPTIONS_overlay-steps := --time liftoff:6+0.06
