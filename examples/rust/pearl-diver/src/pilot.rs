//! The autopilot, which takes the easiest way to a pearl.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::dive::Dive;
use crate::level::{COLUMNS, ROWS, TILE, Tile, centre_of};
use crate::vector::Vector;

type Place = (usize, usize);

const AROUND: [(isize, isize); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];

pub fn steer(dive: &Dive) -> Vector {
    let submarine = &dive.submarine;
    let next = next_steps(dive);
    let mut goal = place_of(submarine.at);
    for _ in 0..2 {
        goal = next[goal.1][goal.0].unwrap_or(goal);
    }
    let heading = (centre_of(goal.0, goal.1) - submarine.at).limited();
    heading * 1.4 - submarine.velocity * 0.01
}

/// For each tile, the next on the cheapest way to a pearl: Dijkstra's search, from all pearls at once.
fn next_steps(dive: &Dive) -> [[Option<Place>; COLUMNS]; ROWS] {
    let mut next = [[None; COLUMNS]; ROWS];
    let pearls = dive.pearls.iter().map(|&pearl| place_of(pearl));
    let mut frontier: BinaryHeap<_> = pearls.map(|place| (Reverse(0), place, place)).collect();
    while let Some((Reverse(cost), (column, row), onward)) = frontier.pop() {
        if next[row][column].is_some() {
            continue;
        }
        next[row][column] = Some(onward);
        let cost = cost + risk(dive, (column, row));
        for (across, down) in AROUND {
            let from = (column.wrapping_add_signed(across), row.wrapping_add_signed(down));
            if from.0 < COLUMNS && from.1 < ROWS && !is_rock(dive, from, (0, 0)) {
                let distance = if across == 0 || down == 0 { 10 } else { 14 };
                frontier.push((Reverse(cost + distance), from, (column, row)));
            }
        }
    }
    next
}

fn risk(dive: &Dive, place: Place) -> u32 {
    let walls = AROUND.into_iter().filter(|&offset| is_rock(dive, place, offset)).count();
    let centre = centre_of(place.0, place.1);
    let nearness = dive.creatures.iter().map(|creature| 26.0 - (creature.at - centre).length());
    3 * walls as u32 + nearness.map(|nearness| 5 * nearness.max(0.0) as u32).sum::<u32>()
}

fn is_rock(dive: &Dive, (column, row): Place, (across, down): (isize, isize)) -> bool {
    dive.level.tile(column as i32 + across as i32, row as i32 + down as i32) == Tile::Rock
}

fn place_of(at: Vector) -> Place {
    (((at.x / TILE) as usize).min(COLUMNS - 1), ((at.y / TILE) as usize).min(ROWS - 1))
}
