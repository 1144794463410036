"""The sandboxed template language, as in `"{{ cost + 1 }}"`. The way in is `value.compile_value`.

A value that only names fields is looked up directly. Any other goes to `jinja`, which parses it, has `rewriter` refuse
or reroute each part, and runs it in the `sandbox`, with kitgen's `filters` and its rules for `comparing`. Data reaches
a template as `scalars`. A `run` counts the work, and what goes wrong is a `fault`.
"""
