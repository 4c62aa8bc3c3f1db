"""From the typed program to C++, with only the runtime that it uses."""
