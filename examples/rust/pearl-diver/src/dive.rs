//! The rules: one attempt at one level. Distances are in pixels, and times in seconds.

use std::f32::consts::TAU;

use crate::level::{Level, Tile};
use crate::vector::Vector;
use crate::{HEIGHT, TICK, WIDTH};

pub const FULL_AIR: f32 = 30.0;
pub const LOW_AIR: f32 = 8.0;
pub const PEARL_POINTS: u32 = 100;
const POINTS_PER_SECOND_OF_AIR: f32 = 20.0;
const AIR_IN_A_BUBBLE: f32 = 8.0;
const AIR_LOST_TO_A_STING: f32 = 6.0;
const SECONDS_BETWEEN_BUBBLES: f32 = 4.0;
const ENGINE: f32 = 260.0;
const DRAG: f32 = 3.2;
/// How long a dive goes on once it is won or lost.
const AFTERGLOW: f32 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Cleared,
    OutOfAir,
}

/// What there is to hear and see.
#[derive(Clone, Copy, PartialEq)]
pub enum Happening {
    Pearl,
    Air,
    Hurt,
    LowAir,
    End(Outcome),
}

impl Happening {
    pub fn sound(self) -> &'static str {
        match self {
            Self::Pearl => "pearl",
            Self::Air => "air",
            Self::Hurt => "hurt",
            Self::LowAir => "warning",
            Self::End(Outcome::Cleared) => "cleared",
            Self::End(Outcome::OutOfAir) => "drowned",
        }
    }
}

pub struct Submarine {
    pub at: Vector,
    pub velocity: Vector,
    pub thrust: Vector,
    pub faces_left: bool,
    /// It cannot be hurt again until then.
    pub safe_until: f32,
}

pub struct Creature {
    pub kind: Tile,
    pub at: Vector,
    pub faces_left: bool,
    home: Vector,
}

pub struct Dive {
    pub level: Level,
    pub time: f32,
    pub submarine: Submarine,
    pub creatures: Vec<Creature>,
    pub pearls: Vec<Vector>,
    pub bubbles: Vec<Vector>,
    pub air: f32,
    pub score: u32,
    /// With the time at which it came.
    pub outcome: Option<(Outcome, f32)>,
}

impl Dive {
    pub fn new(level: Level, score: u32) -> Self {
        let creatures =
            [Tile::Jellyfish, Tile::Snapper, Tile::Urchin].into_iter().flat_map(|kind| {
                level.places(kind).map(move |at| Creature { kind, at, faces_left: false, home: at })
            });
        Self {
            time: 0.0,
            submarine: Submarine {
                at: level.start,
                velocity: Vector::default(),
                thrust: Vector::default(),
                faces_left: level.start.x > WIDTH as f32 / 2.0,
                safe_until: 0.0,
            },
            creatures: creatures.collect(),
            pearls: level.places(Tile::Pearl).collect(),
            bubbles: Vec::new(),
            air: FULL_AIR,
            score,
            outcome: None,
            level,
        }
    }

    pub fn settled_outcome(&self) -> Option<Outcome> {
        self.outcome.filter(|&(_, since)| self.time > since + AFTERGLOW).map(|(outcome, _)| outcome)
    }

    pub fn air_bonus(&self) -> u32 {
        (self.air.ceil() * POINTS_PER_SECOND_OF_AIR) as u32
    }

    /// Gives what happened, and where.
    pub fn tick(&mut self, thrust: Vector) -> Vec<(Happening, Vector)> {
        self.time += TICK;
        self.creatures.iter_mut().for_each(|creature| creature.swim(self.time, &self.level));
        self.bubbles.iter_mut().for_each(|at| *at += Vector::new((at.y / 6.0).sin(), -2.5) * 0.1);
        self.bubbles.retain(|&at| at.y > -5.0 && !self.level.is_rock(at));
        if self.time % SECONDS_BETWEEN_BUBBLES < TICK {
            self.bubbles.extend(self.level.places(Tile::Vent));
        }
        if self.outcome.is_some() {
            self.submarine.sail(Vector::default(), &self.level);
            return Vec::new();
        }
        self.submarine.sail(thrust.limited(), &self.level);
        self.touch_things()
    }

    fn touch_things(&mut self) -> Vec<(Happening, Vector)> {
        let mut happenings = Vec::new();
        let (here, air_before) = (self.submarine.at, self.air);
        let is_within = |at: Vector, reach: f32| (at - here).length() < reach;
        for at in self.pearls.extract_if(.., |&mut at| is_within(at, 11.0)) {
            self.score += PEARL_POINTS;
            happenings.push((Happening::Pearl, at));
        }
        for at in self.bubbles.extract_if(.., |&mut at| is_within(at, 12.0)) {
            self.air += AIR_IN_A_BUBBLE;
            happenings.push((Happening::Air, at));
        }
        if self.time >= self.submarine.safe_until
            && let Some(creature) = self.creatures.iter().find(|other| is_within(other.at, 9.5))
        {
            self.air -= AIR_LOST_TO_A_STING;
            self.submarine.safe_until = self.time + 1.5;
            self.submarine.velocity = (here - creature.at).limited() * 110.0;
            happenings.push((Happening::Hurt, here));
        }

        self.air = (self.air - TICK).clamp(0.0, FULL_AIR);
        if self.air < LOW_AIR && self.air.floor() < air_before.floor() {
            happenings.push((Happening::LowAir, here));
        }
        if self.pearls.is_empty() {
            self.score += self.air_bonus();
            self.outcome = Some((Outcome::Cleared, self.time));
        } else if self.air == 0.0 {
            self.outcome = Some((Outcome::OutOfAir, self.time));
        }
        happenings.extend(self.outcome.map(|(outcome, _)| (Happening::End(outcome), here)));
        happenings
    }
}

impl Submarine {
    fn sail(&mut self, thrust: Vector, level: &Level) {
        self.thrust = thrust;
        if thrust.x.abs() > 0.3 {
            self.faces_left = thrust.x < 0.0;
        }
        self.velocity += (thrust * ENGINE - self.velocity * DRAG) * TICK;
        self.at += self.velocity * TICK;

        // Each point of the hull that is in rock pushes back, so that it slides along walls.
        for point in 0..12 {
            let outward = Vector::from_angle(point as f32 / 12.0 * TAU);
            if level.is_rock(self.at + Vector::new(outward.x * 7.0, outward.y * 5.0)) {
                self.at += outward * -0.6;
                self.velocity += outward * -self.velocity.dot(outward).max(0.0);
            }
        }
        self.at.x = self.at.x.clamp(8.0, WIDTH as f32 - 8.0);
        self.at.y = self.at.y.clamp(18.0, HEIGHT as f32 - 6.0);
    }
}

impl Creature {
    fn swim(&mut self, time: f32, level: &Level) {
        match self.kind {
            Tile::Jellyfish => self.at.y = self.home.y + 16.0 * (1.1 * time + self.home.x).sin(),
            Tile::Snapper => {
                let ahead = Vector::new(if self.faces_left { -1.0 } else { 1.0 }, 0.0);
                let nose = self.at + ahead * 12.0;
                self.faces_left ^= level.is_rock(nose) || !(0.0..WIDTH as f32).contains(&nose.x);
                self.at += ahead * (34.0 * TICK);
            }
            _ => {}
        }
    }
}
