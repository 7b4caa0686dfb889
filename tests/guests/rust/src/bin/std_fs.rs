//! Uses `std::fs` as a desktop program would, in the directory that it is given.

use std::fs::{self, File, FileTimes};
use std::io::{ErrorKind, Read, Result, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

const ENOTEMPTY: i32 = 55;

fn main() -> Result<()> {
    let base = std::env::args().nth(1).unwrap_or("/".into());
    let root = Path::new(&base).join("work");
    fs::create_dir_all(root.join("deep/er"))?;
    std::env::set_current_dir(&root)?;

    fs::write("deep/a", "one")?;
    File::options().append(true).open("deep/a")?.write_all(b" two")?;
    fs::copy("deep/a", "deep/er/b")?;
    fs::rename("deep", "moved")?;
    println!("{}", fs::read_to_string("moved/er/../er/b")?);
    println!("{}", fs::canonicalize("moved/./er")?.strip_prefix(&root).unwrap().display());

    let mut file = File::options().read(true).write(true).create_new(true).open("sparse")?;
    file.seek(SeekFrom::Start(10))?;
    file.write_all(b"end")?;
    file.set_len(12)?;
    file.sync_all()?;
    file.set_times(FileTimes::new().set_modified(UNIX_EPOCH + Duration::new(5_000_000_000, 7)))?;
    println!("{:?}", fs::metadata("sparse")?.modified()?.duration_since(UNIX_EPOCH).unwrap());
    fs::remove_file("sparse")?;
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    println!("{bytes:?}");

    for number in 0..300 {
        fs::write(format!("moved/{number:0100}"), "")?;
    }
    println!("{}", fs::read_dir("moved")?.count());
    assert_eq!(File::create_new("moved/a").unwrap_err().kind(), ErrorKind::AlreadyExists);
    assert_eq!(fs::remove_dir("moved").unwrap_err().raw_os_error(), Some(ENOTEMPTY));
    std::env::set_current_dir("/")?;
    fs::remove_dir_all(&root)?;
    println!("{}", fs::exists(&root)?);
    Ok(())
}
