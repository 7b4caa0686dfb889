//! Others' OpenGL programs in a window, against their native builds.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use brinebox_tests::{Player, binary, debian, finish, target_directory, write};

use crate::builds::{self, text};
use crate::figure::{Figure, Unit};
use crate::measure::{Report, interleave};
use crate::screen::Screen;

const GLMARK2_ARCHIVE: &str = "glmark2_2023.01+dfsg.orig.tar.xz";
const GLMARK2_SHA256: &str = "42348c91c96b8ae366fbf7334ebd33a2c0f7bf081a9b9a078cd9fa0218d97450";

const OPENARENA_SETTINGS: &str = "com_basegame=baseoa com_homepath=.openarena com_protocol=71 \
    cl_renderer=opengl1 sv_pure=0 vm_cgame=0 vm_game=0 vm_ui=0 net_enabled=0 cl_motd=0 \
    s_initsound=0 r_mode=3 r_fullscreen=0 timedemo=1 nextdemo=quit";
/// Of the demo, which lasts over a minute.
const SHARE_PLAYED: usize = 6;

/// All that a program printed, in words.
fn words_of(command: &mut Command) -> Vec<String> {
    let finished = finish(command).ok();
    (finished.stdout + &finished.stderr).split_whitespace().map(Into::into).collect()
}

/// The number this far from the last `word`.
fn number_near(words: &[String], word: &str, distance: isize) -> f64 {
    let place = words.iter().rposition(|it| it == word);
    let found =
        place.and_then(|place| words.get(place.checked_add_signed(distance)?)?.parse().ok());
    found.unwrap_or_else(|| panic!("no number near {word} in: {}", words.join(" ")))
}

fn compare(
    work: &str,
    game: &Path,
    native: &Path,
    arguments: &[&str],
    read: fn(&[String]) -> Report,
) -> Vec<Figure> {
    let (player, screen) = (Player::new(), Screen::start());
    let ours = [&["run", text(game), "--"], arguments].concat();
    let natively = || {
        let mut command = Command::new(native);
        screen.show(&mut command).args(arguments).env("HOME", player.path("native"));
        read(&words_of(command.current_dir(native.parent().unwrap())))
    };
    fs::create_dir(player.path("native")).unwrap();
    let [ours, theirs] =
        interleave(3, [&|| read(&words_of(&mut screen.command(&player, &ours))), &natively]);
    let figure = Figure::new(work, Unit::FramesPerSecond, ours.all("rate"));
    vec![figure.over("native", theirs.all("rate")).at_least(0.9)]
}

fn make(folder: &Path) -> Command {
    let mut make = Command::new("make");
    let jobs = std::thread::available_parallelism().map_or(1, usize::from);
    make.current_dir(folder).arg(format!("--jobs={jobs}"));
    make
}

pub fn glmark2() -> Vec<Figure> {
    let folder = builds::folder().join("glmark2");
    if !folder.join("source/meson.build").exists() {
        fs::create_dir_all(folder.join("source")).unwrap();
        let mut tar = Command::new("tar");
        tar.args(["--no-same-owner", "--strip-components=1", "-xf"]);
        tar.arg(debian::download(GLMARK2_ARCHIVE, GLMARK2_SHA256));
        finish(tar.current_dir(folder.join("source"))).ok();
    }
    let mut build = make(&folder);
    build.arg("--file").arg(builds::source("guests/glmark2/Makefile"));
    finish(build.arg(format!("BRINEBOX={}", binary().display()))).ok();

    let read = |words: &[String]| {
        let scenes = words.iter().filter(|word| *word == "FPS:").count();
        Report::of("rate", number_near(words, "Score:", 1)).and("sum", scenes as f64)
    };
    let native = Path::new("/usr/bin/glmark2-es2");
    compare("glmark2, in a window", &folder.join("game"), native, &["-b", ":duration=0.25"], read)
}

/// Makes `to` a copy of a folder that takes no room.
fn link_tree(from: &Path, to: &Path) {
    finish(Command::new("cp").args(["--archive", "--link", "--force"]).arg(from.join(".")).arg(to))
        .ok();
}

/// The game and the native program, each with the demo `short`.
fn prepare_openarena() -> [PathBuf; 2] {
    let corpus = target_directory().join("corpus");
    let [game, native] = ["openarena", "openarena-native"].map(|name| builds::folder().join(name));
    link_tree(&corpus.join("games/openarena"), &game);
    let program = native.join("ioquake3.native");
    if !program.exists() {
        let mut copy = Command::new("cp");
        finish(copy.arg("--archive").arg(corpus.join("sources/openarena/.")).arg(&native)).ok();
        let machine = std::env::consts::ARCH;
        finish(make(&native).arg(format!("ARCH={machine}"))).ok();
        fs::rename(program.with_extension(machine), &program).unwrap();
    }

    let mut unzip = Command::new("unzip");
    unzip.arg("-p").arg(game.join("baseoa/pak6-patch088.pk3")).arg("demos/demo088-test1.dm_71");
    let demo = unzip.output().unwrap().stdout;
    write(game.join("baseoa/demos/short.dm_71"), &demo[..demo.len() / SHARE_PLAYED]);
    link_tree(&game.join("baseoa"), &native.join("baseoa"));
    [game, program]
}

pub fn openarena() -> Vec<Figure> {
    let [game, native] = prepare_openarena();
    let settings = OPENARENA_SETTINGS.split(' ').filter_map(|setting| setting.split_once('='));
    let settings = settings.flat_map(|(name, value)| ["+set", name, value]);
    let arguments: Vec<_> = settings.chain(["+demo", "short"]).collect();
    // It prints "850 frames 10.0 seconds 85.0 fps".
    let read = |words: &[String]| {
        Report::of("rate", number_near(words, "fps", -1)).and("sum", number_near(words, "fps", -5))
    };
    compare("OpenArena timedemo, in a window", &game, &native, &arguments, read)
}
