//! Commands that no encoder would send, made up from the table.

use brinebox_gl::table::{COMMANDS, Command, Data, Kind, ObjectKind, opcode};
use brinebox_gl::{consts, wire};
use brinebox_tests::{Player, guest, write};
use fastrand::Rng;

use super::browser::Browser;
use super::{StaticHost, publish};

const NAMES: u32 = 3;
const SMALL: &[u32] = &[0, 0, 0, 1, 1, 1, 2, 3, 4];
const EXTREME: &[u32] = &[u32::MAX, i32::MAX as u32, 1 << 31, 1 << 20, 65_536, 33];
const TEXTS: &[&str] = &["", "a", "0 a\n", "void main() {}", "gl_\0\u{e9}\n", "__proto__"];

fn pick<T: Copy>(rng: &mut Rng, values: &[T]) -> T {
    values[rng.usize(..values.len())]
}

fn encode(opcode: u16, parameters: &[u32]) -> Vec<u32> {
    [&[wire::header(opcode, 1 + parameters.len() as u32)], parameters].concat()
}

fn data(rng: &mut Rng, kind: Data) -> Vec<u32> {
    let words = |words: Vec<u32>| words.into_iter().flat_map(u32::to_le_bytes).collect();
    let mut bytes: Vec<u8> = match kind {
        Data::NullableBytes | Data::Pixels { nullable: true } if rng.u8(..4) > 0 => {
            return vec![wire::DATA_NULL];
        }
        Data::Text => pick(rng, TEXTS).into(),
        Data::Array { group, .. } => words((0..group).map(|_| rng.u32(..)).collect()),
        Data::Enums(set) => words((0..rng.u8(..3)).map(|_| pick(rng, set.values)).collect()),
        _ => vec![7; pick(rng, &[0, 0, 0, 4, 8, 16])],
    };
    let length = bytes.len() as u32;
    bytes.resize(bytes.len().next_multiple_of(4), 0);
    [length]
        .into_iter()
        .chain(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes))
        .collect()
}

fn arbitrary(rng: &mut Rng, command: &Command) -> Vec<u32> {
    // A draw of billions is no fault, only slow.
    let may_be_extreme = !command.name.starts_with("Draw");
    let mut words = Vec::new();
    for parameter in command.parameters {
        match parameter.kind {
            Kind::Data(kind) => words.extend(data(rng, kind)),
            _ if may_be_extreme && rng.u8(..20) == 0 => words.push(pick(rng, EXTREME)),
            Kind::Enum(set) => words.push(pick(rng, set.values)),
            Kind::Bits(mask) => words.push(mask & rng.u32(..)),
            Kind::Float => words.push(rng.u32(..)),
            Kind::New(_) | Kind::Object(_) | Kind::Existing(_) => words.push(rng.u32(..=NAMES + 1)),
            _ => words.push(pick(rng, SMALL)),
        }
    }
    encode(command.opcode, &words)
}

/// Makes each kind's objects anew, whether or not the context has them, and binds some.
fn furnish(rng: &mut Rng) -> Vec<u32> {
    let named = |name: String| COMMANDS.iter().find(|it| it.name == name).unwrap();
    let mut words = Vec::new();
    for (kind, name) in ObjectKind::ALL.iter().flat_map(|kind| (1..=NAMES).map(move |n| (kind, n)))
    {
        let create = named(format!("Create{kind:?}"));
        let shader_type = pick(rng, &[consts::VERTEX_SHADER, consts::FRAGMENT_SHADER]);
        words.extend(encode(named(format!("Delete{kind:?}")).opcode, &[name]));
        words.extend(encode(create.opcode, &[name, shader_type][..create.parameters.len()]));
    }
    for command in COMMANDS.iter().filter(|it| it.name.starts_with("Bind")).cycle().take(40) {
        words.extend(arbitrary(rng, command));
    }
    words
}

/// Each command is tried in some batch, after others that are well formed.
fn batches(seed: u64) -> Vec<u8> {
    let (rng, mut file) = (&mut Rng::with_seed(seed), Vec::new());
    let is_safe =
        |it: &&Command| !it.reply && it.data().is_none() && !it.name.starts_with("Create");
    let fillers: Vec<_> = COMMANDS.iter().filter(is_safe).collect();
    for command in COMMANDS {
        let mut words = furnish(rng);
        for _ in 0..20 {
            let filler = pick(rng, &fillers);
            words.extend(arbitrary(rng, filler));
        }
        words.extend(encode(opcode::CollectErrors, &[0]));
        let start = words.len();
        words.extend(arbitrary(rng, command));
        match rng.u8(..40) {
            0 => words[start] = rng.u32(..),
            1 => drop(words.pop()),
            _ => {}
        }
        let swaps = rng.u8(..10) == 0;
        let header = [4 * words.len() as u32, swaps.into()];
        file.extend(header.into_iter().chain(words).flat_map(u32::to_le_bytes));
    }
    file
}

fn survives(seeds: std::ops::Range<u64>) {
    let player = Player::new();
    write(player.path("game/empty"), "");
    for seed in seeds.clone() {
        write(player.path(format!("game/{seed}")), batches(seed));
    }
    publish(&player, "game", &guest::c("web/gl_batches.c", &[]), "args = ['empty']");
    let (host, browser) = (StaticHost::start(&player), Browser::start());
    let tab = browser.open(&host.url("game/"));
    for seed in seeds {
        let output = tab.run(&seed.to_string());
        assert_eq!(tab.evaluate("heard.exit[0].status"), 0, "seed {seed}");
        assert_eq!(output.lines().count(), COMMANDS.len(), "seed {seed}");
        for (line, command) in output.lines().zip(COMMANDS) {
            let is_answer = line.starts_with("errors ") || line.contains("commands are malformed");
            assert!(is_answer, "seed {seed}, {}: {line}", command.name);
        }
        assert!(output.contains("malformed") && output.contains("errors 0x"));
    }
}

#[test]
fn arbitrary_commands_end_in_an_error_or_a_lost_context() {
    survives(0..1);
}

#[test]
#[ignore = "slow"]
fn many_more_arbitrary_commands_end_in_an_error_or_a_lost_context() {
    survives(1..20);
}
