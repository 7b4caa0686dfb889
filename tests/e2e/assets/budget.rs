//! The cache's budget, and pinning.

use brinebox_tests::noise;

use super::support::{KIB, MIB, Site, number, sums};

const BUDGET: [&str; 2] = ["--max-cache", "6MiB"];

#[test]
fn an_asset_larger_than_the_budget_is_read_to_its_end_and_saves_are_untouched() {
    let (site, big) = (Site::new(), noise(1, 20 * MIB));
    site.put("big.bin", &big);
    site.pack(&[]);
    for server in [site.serve(&[]), site.serve_packed(&[])] {
        let url = server.url("");
        let run = |words| site.script(&[&url, BUDGET[0], BUDGET[1]], words).ok();
        run("write save kept sum big.bin").prints(&format!("ok\n{}", sums(&[&big])));
        assert!(site.cache_size() <= 6 * MIB as u64, "{:?}", site.blobs());
        drop(server);
        run("cat save").prints("kept\n");
    }
}

#[test]
fn a_loop_of_levels_larger_than_the_cache_does_not_miss_every_time() {
    for (is_packed, size) in [(false, 240 * KIB), (true, MIB)] {
        let (site, levels) = (Site::new(), Vec::from_iter((0..36).map(|seed| noise(seed, size))));
        levels.iter().enumerate().for_each(|(at, level)| site.put(format!("{at:02}.bin"), level));
        site.pack(&[]);
        let server = if is_packed { site.serve_packed(&[]) } else { site.serve(&[]) };
        let lap: String = (0..36).map(|at| format!("sum {at:02}.bin ")).collect();
        let budget = (24 * size).to_string();
        let (run, stats) =
            site.measured(&[&server.url(""), "--max-cache", &budget], &lap.repeat(5));
        run.prints(&levels.iter().map(|level| sums(&[level])).collect::<String>().repeat(5));
        // LRU would fetch every level on every lap.
        let lap = 36 * size as u64;
        let refetched = number(&stats["assets"]["bytes_downloaded"]) - lap;
        println!("{:.2} of LRU", refetched as f64 / (4 * lap) as f64);
        assert!(refetched * 10 <= 4 * lap * 6);
    }
}

#[test]
fn a_pinned_game_is_fetched_whole_and_outlasts_others_until_unpinned() {
    let (site, level) = (Site::new(), noise(1, 8 * MIB));
    site.put("level.bin", &level);
    site.put("brinebox.toml", "id = 'quest'");
    site.pack(&[]);
    let (packed, other) = (site.serve_packed(&[]), site.serve(&[]));
    let url = packed.url("");
    assert_eq!(site.cache(&["pin", &url, BUDGET[0], BUDGET[1]])["knows_all_names"], true);
    drop(packed);
    site.script(&[&other.url("game.wasm"), BUDGET[0], BUDGET[1]], "sum level.bin").ok();
    site.cache(&["prune", "--max-cache", "0"]);
    site.script(&[&url, BUDGET[0], BUDGET[1]], "sum level.bin").ok().prints(&sums(&[&level]));
    assert_eq!(site.cache(&["list"]).as_array().unwrap().len(), 1);

    site.cache(&["unpin", "quest"]);
    assert!(number(&site.cache(&["prune", BUDGET[0], BUDGET[1]])["bytes"]) > 2 * MIB as u64);
    assert!(site.cache_size() <= 6 * MIB as u64);
    site.brinebox(&["cache", "pin", "quest"]).exits(125);
    assert!(site.cache(&["list"]).as_array().unwrap().iter().all(|game| game["pinned"] == false));
}

#[test]
fn pinning_a_loose_game_completes_the_files_that_it_has_used_and_says_so() {
    let site = Site::new();
    site.put_sparse("big.bin", 70 << 20, b"end");
    let server = site.serve(&[]);
    site.script(&[&server.url("")], "range big.bin 0 1").ok();
    assert!(site.brinebox(&["cache", "pin", &server.url("")]).ok().stdout.contains("not packed"));
    assert_eq!(site.cached(&server.url(""), "big.bin")["stored"], 70 << 20);
    site.brinebox(&["cache", "pin", "site"]).exits(125).says("need no pinning");
}
