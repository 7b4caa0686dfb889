//! Compilers and project templates for Brinebox games.
