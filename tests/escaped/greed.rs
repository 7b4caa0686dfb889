//! Takes more than the limits allow, and goes on running until it is stopped.

use std::hint::black_box;
use std::thread;

use brinebox_core::storage::Storage;

pub fn take(what: &str, saves: &dyn Storage) -> ! {
    let write = |mebibytes: u64| {
        let (id, blob) = saves.create().unwrap();
        (0..mebibytes).for_each(|at| blob.write_at(at << 20, &vec![1; 1 << 20]).unwrap());
        (id, blob)
    };
    let (mut memory, mut files) = (Vec::new(), Vec::new());
    match what {
        "memory" => memory = vec![1_u8; 1400 << 20],
        "threads" => (0..100).for_each(|_| drop(thread::spawn(thread::park))),
        "disk" => files.push(write(32)),
        "deleted" => {
            files.push(write(32));
            saves.delete(files[0].0);
        }
        "files" => (0..500).for_each(|_| drop(write(0))),
        _ => unreachable!("there is no {what} to take"),
    }
    loop {
        black_box((&memory, &files));
    }
}
