//! HTTP and WebSocket for Brinebox, under a browser's rules.
