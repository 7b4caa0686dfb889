//! Printing what a command found, for a person or as JSON.

use std::io::{self, Write};

use brinebox_core::text::{is_unprintable, printable};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

pub fn print_table<const N: usize>(
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> io::Result<()> {
    write_table(&mut io::stdout().lock(), headings, rows)
}

fn write_table<const N: usize>(
    out: &mut impl Write,
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> io::Result<()> {
    let rows = rows.into_iter().map(|row| row.map(|cell| printable(&cell).into_owned()));
    let lines: Vec<_> = std::iter::once(headings.map(str::to_owned)).chain(rows).collect();
    let widths: [usize; N] = std::array::from_fn(|column| {
        lines.iter().map(|line| line[column].width()).max().unwrap_or(0)
    });
    let pad =
        |(cell, width): (&String, usize)| format!("{cell}{}", " ".repeat(width - cell.width()));
    for line in &lines {
        let cells: Vec<_> = line.iter().zip(widths).map(pad).collect();
        writeln!(out, "{}", cells.join("  ").trim_end())?;
    }
    Ok(())
}

pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    let mut text = String::new();
    for character in serde_json::to_string_pretty(value)?.chars() {
        // JSON lets through some controls that a terminal obeys.
        if character != '\n' && is_unprintable(character) {
            text += &format!("\\u{:04x}", u32::from(character));
        } else {
            text.push(character);
        }
    }
    writeln!(io::stdout(), "{text}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_after_wide_and_combining_characters() {
        let (mut out, titles) = (Vec::new(), ["真珠採り", "cafe\u{301}"]);
        write_table(&mut out, ["TITLE", "N"], titles.map(|title| [title.into(), "1".into()]))
            .unwrap();
        assert_eq!(
            String::from_utf8(out).unwrap(),
            "TITLE     N\n真珠採り  1\ncafe\u{301}      1\n"
        );
    }
}
