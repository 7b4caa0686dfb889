//! Reads an asset, and counts its runs in a save. Only the error messages and the prefetch need the SDK.

use std::{fs, io};

use brinebox_sdk::files;

fn main() -> io::Result<()> {
    files::prefetch("assets/farewell.txt")?;
    print!("{}", files::read_to_string("assets/greeting.txt")?);

    let saved = fs::read_to_string("/home/runs.txt").unwrap_or_default();
    let runs = saved.trim().parse().unwrap_or(0) + 1;
    println!("This is run {runs}.");
    fs::write("/home/runs.txt", format!("{runs}\n"))?;

    print!("{}", files::read_to_string("assets/farewell.txt")?);
    Ok(())
}
