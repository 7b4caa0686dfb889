use std::fs;

/// Under `/home`, a file is a save: the player keeps it, and replaces it whole or not at all.
const PATH: &str = "/home/best-score.txt";

pub struct BestScore {
    score: u32,
    saved: u32,
}

impl BestScore {
    pub fn load() -> Self {
        let text = fs::read_to_string(PATH).unwrap_or_default();
        let score = text.trim().parse().unwrap_or(0);
        Self { score, saved: score }
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    pub fn offer(&mut self, score: u32) {
        self.score = self.score.max(score);
    }

    /// A failure is not worth ending the game for.
    pub fn save(&mut self) {
        if self.score > self.saved {
            match fs::write(PATH, format!("{}\n", self.score)) {
                Ok(()) => self.saved = self.score,
                Err(error) => eprintln!("cannot save the best score: {error}"),
            }
        }
    }
}
