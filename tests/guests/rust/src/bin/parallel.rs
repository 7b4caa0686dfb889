//! Uses `std::thread`, rayon and the main-thread queue.

use std::io::{ErrorKind, Result};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use brinebox_sdk::main_thread;
use rayon::prelude::*;

static DONE: AtomicBool = AtomicBool::new(false);

fn main() -> Result<()> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(4).build().unwrap();
    println!("{} threads", pool.broadcast(|_| thread::current().id()).len());
    println!("{}", pool.install(|| (1..=1_000_000u64).into_par_iter().sum::<u64>()));

    let unheard = thread::spawn(|| {
        main_thread::run_timeout(Duration::from_millis(10), || panic!("withdrawn"))
    });
    assert_eq!(unheard.join().unwrap().unwrap_err().kind(), ErrorKind::TimedOut);

    let worker = thread::spawn(|| {
        let borrowed = String::from("borrowed");
        let answer =
            main_thread::run(|| format!("{borrowed} on main: {}", main_thread::is_current()))?;
        println!("{answer}; worker on main: {}", main_thread::is_current());
        let posted = Instant::now();
        main_thread::post(|| println!("posted"))?;
        main_thread::post_after(Duration::from_millis(50), move || {
            println!("delayed: {}", posted.elapsed() >= Duration::from_millis(50));
            DONE.store(true, Ordering::Relaxed);
        })
    });
    while !DONE.load(Ordering::Relaxed) {
        thread::sleep(Duration::from_millis(5));
    }
    worker.join().unwrap()
}
