//! C++ that was written for an older standard, or for GCC's `-fpermissive`. No one set of flags
//! takes both that and today's, so a file that fails is tried again as an older dialect.

use super::plan::Compilation;
use crate::error::Result;
use crate::process;
use crate::zig::Zig;

/// A member named with its class, a pointer cast to a small integer, and names in templates that
/// are looked up late.
const PERMISSIVE: &[&str] = &["-fms-extensions", "-fdelayed-template-parsing"];
const OLDER_STANDARDS: &[&str] = &["-std=gnu++14", "-std=gnu++98"];

pub fn compile(zig: &Zig, planned: &Compilation) -> Result<()> {
    let mut command = planned.command(zig);
    let first = process::hold_errors(&mut command)?;
    let is_hopeless = String::from_utf8_lossy(&first.stderr).contains("file not found");
    if !first.status.success()
        && !is_hopeless
        && let Some(source) = planned.source()
    {
        let chosen = planned.arguments.iter().rfind(|flag| flag.starts_with("-std="));
        for standard in chosen.map_or(OLDER_STANDARDS.to_vec(), |flag| vec![flag]) {
            let mut older = planned.command(zig);
            let output = process::hold_errors(older.args(PERMISSIVE).arg(standard))?;
            if output.status.success() {
                eprintln!("note: {source} is old C++, and was compiled leniently as {standard}");
                return process::release_errors(&older, &output);
            }
        }
    }
    process::release_errors(&command, &first)
}
