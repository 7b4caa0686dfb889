//! What `std` does through wasi-libc, in a game built with nothing but cargo.

use std::hint::black_box;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};
use std::{env, fs, thread};

use brinebox_sdk::{computer, files};

fn working_directory() {
    fs::create_dir_all("/tmp/a/..b/c.").unwrap();
    let steps = [
        ("tmp/./a//..b/c./", "/tmp/a/..b/c."),
        ("../..", "/tmp/a"),
        (".", "/tmp/a"),
        ("..b/../..b/.", "/tmp/a/..b"),
        ("../../../..", "/"),
    ];
    for (step, folder) in steps {
        env::set_current_dir(step).unwrap();
        assert_eq!(env::current_dir().unwrap().as_os_str(), folder);
    }
}

fn permissions() {
    let file = fs::File::create("/tmp/options").unwrap();
    for status in [file.metadata(), fs::metadata("/tmp/options"), Path::new("/tmp").metadata()] {
        assert!(!status.unwrap().permissions().readonly());
    }
}

fn relative_paths() {
    env::set_current_dir("/tmp").unwrap();
    thread::scope(|scope| {
        for name in ["a.txt", "much longer than that", "bb", "of middling length"] {
            fs::write(name, name).unwrap();
            scope.spawn(move || {
                (0..rounds()).for_each(|_| assert_eq!(fs::read_to_string(name).unwrap(), name));
            });
        }
    });
}

/// The race is rare, and a call from a browser's thread is slow.
fn rounds() -> u32 {
    env::var("ROUNDS").map_or(300, |count| count.parse().unwrap())
}

fn overflow() {
    let small = thread::Builder::new().stack_size(128 << 10);
    small.spawn(|| black_box(&mut [1u8; 200 << 10])[0]).unwrap().join().unwrap();
}

fn players_zone() {
    let summer = computer::local_time(UNIX_EPOCH + Duration::from_secs(1_721_044_800)).unwrap();
    assert_eq!((summer.offset, summer.is_summer_time), (-9000, true));
}

fn files() {
    let mut draft = fs::File::create("/tmp/draft").unwrap();
    let mut noise = fs::File::open("/dev/urandom").unwrap().take(100);
    io::copy(&mut noise, &mut files::try_clone(&draft).unwrap()).unwrap();
    assert_eq!(draft.stream_position().unwrap(), 100);
    let before = files::free_space("/home").unwrap();
    fs::rename("/tmp/draft", "/home/save").unwrap();
    assert_eq!(files::free_space("/home").unwrap(), before - 100);
}

fn main() {
    for name in env::args().skip(1) {
        match &*name {
            "working_directory" => working_directory(),
            "permissions" => permissions(),
            "relative_paths" => relative_paths(),
            "files" => files(),
            "overflow" => overflow(),
            "players_zone" => players_zone(),
            "processors" => print!("{} ", computer::processors()),
            _ => continue,
        }
        println!("{name}");
    }
}
