//! Brinebox's development server.
