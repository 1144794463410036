"""The one way to declare keys. A declaration reads values, words their mistakes and describes itself to editors."""
