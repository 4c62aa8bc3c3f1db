"""The program as resolve, bind and link return it, and the questions that later stages ask of it."""
