//! Uses the SDK's file calls on `big.bin`, `other.bin` and a file that is not there.

use std::io::Result;
use std::time::Duration;

use brinebox_sdk::files;

fn pause() {
    std::thread::sleep(Duration::from_millis(2));
}

fn main() -> Result<()> {
    println!("cached: {}", files::is_cached("big.bin"));
    files::prefetch("big.bin")?;
    let mut stored = 0;
    while !files::is_cached("big.bin") {
        let progress = files::progress("big.bin")?;
        assert!(progress.stored >= stored);
        stored = progress.stored;
        pause();
    }
    println!("total: {:?}", files::progress("big.bin")?.total);

    let (mut bytes, mut waited) = ([0; 4], false);
    while files::try_read("other.bin", 6, &mut bytes)?.is_none() {
        waited = true;
        pause();
    }
    println!("waited: {waited}, read: {}", String::from_utf8_lossy(&bytes));
    let error = files::read("missing.bin").unwrap_err();
    println!("{:?}: {error}", error.kind());
    Ok(())
}
