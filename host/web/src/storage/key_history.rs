//! The keys that one URL's game has had while its author gave it no id, the newest last.

use std::io;

use brinebox_core::assets::packed::ContentHash;
use brinebox_core::storage::Durability;

use super::{Journal, Table};

pub struct KeyHistory(Journal<Vec<String>>);

impl Table for Vec<String> {
    type Change = String;

    fn apply(&mut self, key: String) {
        self.push(key);
    }

    fn snapshot(&self) -> Vec<String> {
        self.clone()
    }
}

impl KeyHistory {
    pub async fn open(url: &str) -> io::Result<Self> {
        let path = format!("brinebox/lineages/{}", ContentHash::of(url.as_bytes()));
        Journal::open(&path).await.map(Self)
    }

    pub fn keys(&self) -> &[String] {
        &self.0.table
    }

    /// Adds those that it lacks.
    pub fn extend(&mut self, keys: impl Iterator<Item = String>) -> io::Result<()> {
        let new: Vec<_> = keys.filter(|key| !self.keys().contains(key)).collect();
        self.0.commit(&new, Durability::PowerLoss)
    }
}
