//! Specks that change nothing: sparks, and the submarine's wake.

use std::f32::consts::TAU;

use fastrand::Rng;

use super::canvas::Canvas;
use crate::TICK;
use crate::vector::Vector;

struct Particle {
    at: Vector,
    velocity: Vector,
    colour: u32,
    seconds_left: f32,
}

pub struct Particles {
    all: Vec<Particle>,
    random: Rng,
}

impl Default for Particles {
    fn default() -> Self {
        Self { all: Vec::new(), random: Rng::with_seed(1) }
    }
}

impl Particles {
    pub fn burst(&mut self, at: Vector, count: u32, speed: f32, colour: u32) {
        for _ in 0..count {
            let velocity = Vector::from_angle(self.random.f32() * TAU) * speed * self.random.f32();
            self.all.push(Particle { at, velocity, colour, seconds_left: 0.5 + self.random.f32() });
        }
    }

    /// One particle, about so many times a second.
    pub fn trickle(&mut self, at: Vector, per_second: f32, colour: u32) {
        let count = (self.random.f32() < per_second * TICK).into();
        self.burst(at, count, 18.0, colour);
    }

    /// They slow down, and float up.
    pub fn tick(&mut self) {
        self.all.retain_mut(|particle| {
            particle.velocity += (Vector::new(0.0, -14.0) - particle.velocity) * (3.0 * TICK);
            particle.at += particle.velocity * TICK;
            particle.seconds_left -= TICK;
            particle.seconds_left > 0.0
        });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for &Particle { at, colour, seconds_left, .. } in &self.all {
            let size = if seconds_left > 1.1 { 2 } else { 1 };
            canvas.rectangle([at.x as i32, at.y as i32], [size; 2], colour, 1.5 * seconds_left);
        }
    }
}
