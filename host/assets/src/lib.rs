//! Where a Brinebox game's module and assets come from.
