//! `pack` runs a game to find its start-up set.

use brinebox_tests::{Finished, finish, guest, noise, write};
use serde_json::{Value, json};

use super::support::{KIB, Site, number, tree, with_custom_section};

const FILE: u64 = 100 * KIB as u64;

/// The files `a` to `d`, and a game that does as `words` say.
fn game(words: &str) -> Site {
    let site = Site::of(&guest::c("assets/start.c", &[]));
    ["a", "b", "c", "d"]
        .iter()
        .zip(0..)
        .for_each(|(name, seed)| site.put(name, noise(seed, FILE as usize)));
    direct(&site, words);
    site
}

fn direct(site: &Site, words: &str) {
    site.put(
        "brinebox.toml",
        format!("id = 'game'\nargs = {:?}", Vec::from_iter(words.split(' '))),
    );
}

fn pack(site: &Site) -> Finished {
    site.brinebox(&["pack", "site", "-o", "out", "--json"]).ok()
}

/// How many files' worth a new player fetches before the first frame, and just after it.
fn files_in_set(site: &Site, summary: &Value) -> [u64; 2] {
    let then = site.manifest()["start"]["then"].as_array().unwrap().clone();
    [number(&summary["boot_bytes"]), then.iter().map(|file| number(&file["bytes"])).sum()]
        .map(|bytes| bytes / FILE)
}

#[test]
fn the_set_has_what_follows_a_loading_screen_and_the_run_leaves_nothing_behind() {
    let site = game("save a frame sleep b frame sleep c");
    let before = tree(&site.path("site"));
    let summary = pack(&site).json();
    assert_eq!(summary["start_up"]["ending"], "showed_frame");
    assert_eq!(files_in_set(&site, &summary), [1, 1]);
    assert!(tree(&site.path("site")) == before);
    let mut left = tree(&site.home());
    left.retain(|path, _| !path.starts_with("cache/packs") && !path.ends_with("tmp/lock"));
    assert!(left.is_empty(), "{:?}", left.keys());
    let private = site.path("").into_os_string().into_encoded_bytes();
    let tells = |bytes: &Vec<u8>| bytes.windows(private.len()).any(|text| text == private);
    assert!(!tree(&site.path("out")).values().any(tells));
}

#[test]
fn a_game_is_run_again_only_when_what_it_read_or_its_module_or_settings_have_changed() {
    let site = game("a frame");
    let is_run = || pack(&site).json()["start_up"]["is_remembered"] == false;
    assert!(is_run() && !is_run());
    site.put("b", noise(9, FILE as usize));
    assert!(!is_run());
    site.put("a", noise(8, FILE as usize));
    assert!(is_run());
    direct(&site, "a b frame");
    assert!(is_run());
    site.put("game.wasm", with_custom_section(std::fs::read(site.file("game.wasm")).unwrap(), &[]));
    assert!(is_run() && !is_run());
}

#[test]
fn a_game_that_goes_by_chance_and_the_clock_packs_the_same_every_time() {
    let site = game("pick pick pick frame pick pick");
    (0..10).for_each(|number| site.put(format!("pick/{number}"), noise(10 + number, KIB)));
    let [one, other] = ["one", "other"].map(|out| {
        let mut command = site.command(&["pack", "site", "-o", out]);
        finish(command.env("BRINEBOX_HOME", site.path(format!("{out}-home")))).ok().says("running");
        tree(&site.path(out))
    });
    assert!(one == other);
}

#[test]
fn files_that_threads_read_at_once_are_packed_in_the_order_of_their_names() {
    let site = game("race frame");
    let threaded = guest::c("assets/start.c", &["-pthread", "-DTHREADS"]);
    site.put("game.wasm", std::fs::read(threaded).unwrap());
    assert_eq!(files_in_set(&site, &pack(&site).json()), [2, 0]);
    let set = [0, 1].map(|seed| noise(seed, FILE as usize)).concat();
    assert!(tree(&site.path("out/data")).values().any(|file| *file == set));
}

#[test]
fn a_game_that_fails_is_packed_all_the_same_with_the_set_that_it_had() {
    let site = game("a crash");
    assert_eq!(files_in_set(&site, &pack(&site).says("crashed before any frame").json()), [1, 0]);
    direct(&site, "a b c frame");
    pack(&site);
    direct(&site, "absent");
    assert_eq!(files_in_set(&site, &pack(&site).says("left with status 1").json()), [3, 0]);
    site.put("game.wasm", "\0asm\x01\0\0\0");
    pack(&site).says("could not be run");
}

#[test]
fn a_game_that_waits_for_input_or_ends_with_no_frame_is_no_failure() {
    for (words, ending) in
        [("a b frame await", json!("showed_frame")), ("a b", json!({"exited": 0}))]
    {
        let site = game(words);
        let packed = pack(&site);
        assert_eq!(packed.stderr.lines().count(), 1, "{}", packed.stderr);
        assert_eq!(packed.json()["start_up"]["ending"], ending);
        assert_eq!(files_in_set(&site, &packed.json()), [2, 0]);
    }
}

#[test]
#[ignore = "slow"]
fn a_game_that_hangs_is_stopped_and_what_it_read_is_kept() {
    let site = game("a b hang");
    assert_eq!(files_in_set(&site, &pack(&site).says("no frame in time").json()), [2, 0]);
}

#[test]
fn a_gl_game_is_run_on_the_driver_and_packed_without_one() {
    let site = Site::of(&guest::c("gl/frames.c", &["-lEGL", "-lGLESv2"]));
    site.put("unread", noise(1, 300 * KIB));
    site.put("brinebox.toml", "id = 'game'\nargs = ['3']");
    let mut command = site.command(&["pack", "site", "-o", "out"]);
    finish(command.env("__EGL_VENDOR_LIBRARY_FILENAMES", "/nowhere")).ok().says("OpenGL driver");
    assert_eq!(pack(&site).json()["start_up"]["ending"], "showed_frame");
}

#[test]
fn nothing_is_run_for_a_small_game_a_package_a_trace_or_an_author_who_says_so() {
    let site = game("a b frame");
    let trace = json!({"boot": {"reads": [{"path": "c", "offset": 0, "length": FILE}]}});
    write(site.path("trace.json"), trace.to_string());
    for flags in
        [&["-o", "game.brine"][..], &["-o=out", "--boot-trace=trace.json"], &["-o=out", "--no-run"]]
    {
        let packed = site.brinebox(&[&["pack", "site", "--json"], flags].concat()).ok();
        assert_eq!(packed.stderr, "");
        assert_eq!(number(&packed.json()["boot_bytes"]) / FILE, u64::from(flags[0] == "-o=out"));
    }
    ["c", "d"].iter().for_each(|name| std::fs::remove_file(site.file(name)).unwrap());
    let summary = pack(&site).json();
    assert_eq!(summary["start_up"]["source"], "all");
    assert_eq!(files_in_set(&site, &summary), [2, 0]);
}
