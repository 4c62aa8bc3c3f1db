"""One Python program in, one C++ text out. docs/compiler.md leads through the stages."""
