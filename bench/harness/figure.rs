//! One line of the table: a sample for each round, a peer's from the same rounds, and a target.

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Seconds,
    Bytes,
    FramesPerSecond,
    ShareOfCore,
    Count,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Comparison {
    Ratio,
    Difference,
}

pub struct Peer {
    pub name: &'static str,
    pub samples: Vec<f64>,
    pub comparison: Comparison,
}

#[derive(Clone, Copy)]
pub enum Target {
    AtMost(f64),
    AtLeast(f64),
}

pub struct Figure {
    pub work: String,
    pub unit: Unit,
    pub samples: Vec<f64>,
    pub peer: Option<Peer>,
    pub target: Option<Target>,
}

#[derive(Clone, Copy)]
pub struct Spread {
    pub lowest: f64,
    pub median: f64,
    pub highest: f64,
}

impl Spread {
    pub fn of(samples: &[f64]) -> Self {
        let mut sorted = samples.to_vec();
        sorted.sort_by(f64::total_cmp);
        let last = sorted.len() - 1;
        let median = sorted[last / 2].midpoint(sorted[last.div_ceil(2)]);
        Self { lowest: sorted[0], median, highest: sorted[last] }
    }
}

impl Figure {
    pub fn new(work: impl Into<String>, unit: Unit, samples: Vec<f64>) -> Self {
        Self { work: work.into(), unit, samples, peer: None, target: None }
    }

    pub fn over(self, name: &'static str, samples: Vec<f64>) -> Self {
        Self { peer: Some(Peer { name, samples, comparison: Comparison::Ratio }), ..self }
    }

    pub fn minus(self, name: &'static str, samples: Vec<f64>) -> Self {
        Self { peer: Some(Peer { name, samples, comparison: Comparison::Difference }), ..self }
    }

    pub fn at_most(self, bound: f64) -> Self {
        Self { target: Some(Target::AtMost(bound)), ..self }
    }

    pub fn at_least(self, bound: f64) -> Self {
        Self { target: Some(Target::AtLeast(bound)), ..self }
    }

    pub fn comparison(&self) -> Option<Comparison> {
        self.peer.as_ref().map(|peer| peer.comparison)
    }

    /// Each round is compared by itself, so that a slow spell of the machine falls on both sides.
    pub fn result(&self) -> Spread {
        let Some(peer) = &self.peer else { return Spread::of(&self.samples) };
        let compare = |(ours, theirs): (&f64, &f64)| match peer.comparison {
            Comparison::Ratio => ours / theirs,
            Comparison::Difference => ours - theirs,
        };
        Spread::of(&self.samples.iter().zip(&peer.samples).map(compare).collect::<Vec<_>>())
    }

    pub fn is_met(&self) -> Option<bool> {
        self.target.map(|target| match target {
            Target::AtMost(bound) => self.result().median <= bound,
            Target::AtLeast(bound) => self.result().median >= bound,
        })
    }
}
