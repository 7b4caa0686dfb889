use brinebox_tests::{noise, script, wait_until};

use super::support::{KIB, MIB, Site, ask, bytes_sent, number, sums};

#[test]
fn the_last_kibibyte_of_five_gibibytes_moves_under_two_mebibytes() {
    let (site, end) = (Site::new(), noise(1, KIB));
    site.put_sparse("huge.bin", 5 << 30, &end);
    let server = site.serve(&[]);
    let (run, stats) = site.measured(&[&server.url("")], "range huge.bin -1024 1024");
    run.prints(&sums(&[&end]));
    let sent = bytes_sent(&server, number(&stats["assets"]["requests"]));
    println!("{sent} bytes");
    assert!(sent < 2 * MIB as u64, "{}", server.log());
    let map = site.brinebox(&["cache", "show", &server.url("")]).ok().stdout;
    assert!(map.contains(&format!("▒{}▒", "·".repeat(30))), "{map}");
}

#[test]
#[ignore = "slow"]
fn a_gibibyte_is_read_in_few_requests_with_under_100_mebibytes_resident() {
    let site = Site::new();
    site.put_sparse("huge.bin", 1 << 30, b"end");
    let server = site.serve(&[]);
    let mut game = site.spawn(&["run", &server.url("")]);
    // Zeros only multiply the hash, so its expected value takes no pass over a gibibyte.
    const PRIME: u64 = 0x100_0000_01b3;
    let zeros = 0xcbf2_9ce4_8422_2325_u64.wrapping_mul(PRIME.wrapping_pow((1 << 30) - 3));
    let hash =
        b"end".iter().fold(zeros, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME));
    assert_eq!(ask(&mut game, &["sum", "huge.bin"]), format!("{} {hash:016x}", 1 << 30));
    println!("{} bytes resident", game.peak_resident());
    assert!(game.peak_resident() < 100 << 20);
    assert!(server.log().lines().count() < 40, "{}", server.log());
}

#[test]
fn reads_at_random_places_give_the_files_bytes_loose_or_packed() {
    let (site, mut random) = (Site::new(), fastrand::Rng::with_seed(4));
    let big = [noise(1, 5 * MIB), vec![0; 2 * MIB], noise(2, KIB).repeat(2048)].concat();
    site.put("big.bin", &big);
    site.put("empty", "");
    site.pack(&[]);
    site.brinebox(&["pack", "site", "-o", "game.brine"]).ok();
    let (mut words, mut expected) = ("sum empty ".to_owned(), sums(&[b""]));
    for _ in 0..60 {
        let (start, length) = (random.usize(..big.len()), random.usize(..300 * KIB));
        words += &format!("range big.bin {start} {length} ");
        expected += &(script::sum(&big[start..big.len().min(start + length)]) + "\n");
    }
    let (loose, packed) = (site.serve(&[]), site.serve_packed(&[]));
    for game in [&loose.url(""), &packed.url(""), "out", "game.brine"] {
        site.script(&[game], &words).ok().prints(&expected);
    }
}

#[test]
fn a_large_file_with_no_validator_can_be_read_after_its_first_download_was_given_up() {
    let site = Site::new();
    site.put_sparse("big.bin", 100 << 20, b"end");
    let server = site.serve(&["--fault", "no-validators", "--compress", "none"]);
    let mut game = site.spawn(&["run", &server.url("")]);
    ask(&mut game, &["stat", "big.bin"]);
    wait_until("the download to be given up", || {
        site.cached(&server.url(""), "big.bin")["stored"].as_u64() > Some(64 << 20)
    });
    assert_eq!(ask(&mut game, &["range", "big.bin", "-3", "3"]), script::sum(b"end"));
}
