use std::collections::HashSet;

use brinebox_gl::consts::*;
use brinebox_gl::table::COMMANDS;
use brinebox_gl::wire::{DATA_STAGED, MAX_NAMES, MAX_STAGED_BYTES, header};

use crate::arbitrary::{Cliff, play};
use crate::harness::{Gl, command, encode};

#[test]
fn no_stream_of_commands_crashes_the_driver_or_passes_the_budget() {
    let rounds = std::env::var("BRINEBOX_TEST_SEEDS").map_or(0, |seeds| seeds.parse().unwrap());
    let (mut cliff, mut succeeded) = (Cliff::new(), HashSet::new());
    for seed in 0..rounds.max(60) {
        println!("seed {seed}");
        let mut random = fastrand::Rng::with_seed(seed);
        succeeded.extend(play(&mut |below| random.usize(..below), &mut cliff, 400));
    }
    let never: Vec<_> =
        COMMANDS.iter().map(|it| it.name).filter(|it| !succeeded.contains(it)).collect();
    assert!(
        never.len() < COMMANDS.len() / 8,
        "too many commands never got past their checks: {never:?}"
    );
}

#[test]
fn a_malformed_stream_loses_the_context_with_a_sentence() {
    let words =
        |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    let [flush, stage] = ["Flush", "Stage"].map(|name| command(name).opcode);
    let streams = [
        words(&[0]),
        words(&[header(4000, 1)]),
        words(&[header(flush, 0)]),
        words(&[header(flush, 2)]),
        words(&[header(flush, 2), 0]),
        words(&[header(stage, 4), 100, 100, 0]),
        words(&[header(stage, 3), 100, DATA_STAGED + 1]),
        encode(command("Stage"), &[MAX_STAGED_BYTES + 1], Some(&[0])),
        encode(command("CreateBuffer"), &[MAX_NAMES], None),
        encode(command("CreateBuffer"), &[1], None).repeat(2),
        encode(command("Finish"), &[], None).repeat(2),
        encode(command("BufferData"), &[ARRAY_BUFFER, 4096, STATIC_DRAW], Some(&[0; 4])),
        encode(command("Uniform4fv"), &[0], Some(&[0; 12])),
        encode(command("ReadPixels"), &[0, 0, 4096, 4096, RGBA, UNSIGNED_BYTE], None),
    ];
    for stream in streams {
        let lost = Gl::new().run(&stream).expect_err(&format!("{stream:x?}"));
        assert!(lost.0.starts_with("the game sent"), "{lost:?}");
    }
}

#[test]
fn staged_data_is_used_once() {
    let mut gl = Gl::new();
    gl.buffer(ARRAY_BUFFER, 1, &[0; 6]);
    gl.send("Stage", &[5], &[1, 2, 3]);
    gl.send("Stage", &[5], &[4, 5]);
    for offset in [0, 1] {
        let words = [header(command("BufferSubData").opcode, 4), ARRAY_BUFFER, offset, DATA_STAGED];
        assert_eq!(gl.run(words.map(u32::to_le_bytes).as_flattened()).unwrap().0, NO_ERROR);
    }
    assert_eq!(gl.call("GetBufferSubData", &[ARRAY_BUFFER, 0, 6]), [1, 2, 3, 4, 5, 0]);
}
